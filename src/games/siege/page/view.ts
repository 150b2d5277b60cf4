import { BitmapSprite, Camera, SpriteList, TerrainSprite } from 'bulwark-engine/render';
import type { Display, View } from 'bulwark-engine/runtime';
import { ID_LIMIT } from '../command.ts';
import { SHIELD_MASK, shieldBitmap, toolPlace } from '../tools.ts';
import { PLAYING, type SiegeWorld } from '../world.ts';
import { art } from './art.ts';
import { Backdrop } from './backdrop.ts';
import { drawCursor, drawHand, drawMatches, drawThreats } from './draw-marks.ts';
import { createShots, drawWorld, frameAt, type Moment } from './draw-world.ts';
import { Effects } from './effects.ts';
import { BOUNDS, type Frame, showBase } from './framing.ts';
import { type Hand, isCursor } from './hand.ts';
import { paintGround } from './paint-ground.ts';
import { drawShieldPicture } from './shield-picture.ts';

const SHIELD_ALPHA = { raised: 1, planned: 0.35 };
/** Above all the rows of the foes' pools, with room for tiles, beams and effects. */
const MOST_SPRITES = 6144;

/** `measure` gives the view's present size. */
export function createSiegeView(world: SiegeWorld, display: Display, hand: Hand, measure: () => Frame): View {
  const camera = new Camera({ bounds: BOUNDS, gestures: true });
  const backdrop = new Backdrop(world);
  const picture = drawShieldPicture();
  const shieldOf = (bitmap: typeof SHIELD_MASK, alpha: number): BitmapSprite =>
    Object.assign(new BitmapSprite(bitmap, { picture }), { alpha });
  const shields = world.shields.map((shield) => shieldOf(shieldBitmap(world, shield), SHIELD_ALPHA.raised));
  const planned = shieldOf(SHIELD_MASK, SHIELD_ALPHA.planned);
  const hull = new TerrainSprite(world.hull);
  const [behind, list, marks] = [1, 2, 3].map(() => new SpriteList(art().sprites, MOST_SPRITES));
  const shots = createShots(world);
  const moment: Moment = { lag: 0, mayFlash: true, hand, hitAt: new Float64Array(ID_LIMIT) };
  const effects = new Effects(world, camera, display, moment);
  camera.world.addChild(backdrop, paintGround(world.ground), hull, ...shields, planned);
  camera.world.addChild(behind, ...shots, list, effects.debris, marks, effects.labels);
  let framed: Frame | undefined;

  /** A seek keeps the player's view, and a turn of the phone starts afresh. */
  const frame = (): void => {
    const now = measure();
    if (now.width !== framed?.width || now.height !== framed.height || now.cssPxPerUnit !== framed.cssPxPerUnit)
      showBase(camera, now);
    framed = now;
  };
  frame();
  return {
    root: camera.root,
    camera,
    onEvent: (event) => effects.onEvent(event),
    reset() {
      effects.reset();
      frame();
    },
    draw(_, lag) {
      const { Position } = world;
      const isPlaying = world.play.phase === PLAYING;
      moment.lag = lag;
      moment.mayFlash = !display.reducedMotion;
      backdrop.follow(camera);
      hull.visible = world.hull.count() > 0;
      for (const [i, shield] of world.shields.entries())
        shields[i].position.set(Position.x[shield], Position.y[shield]);
      planned.visible = isPlaying && hand.isShown && hand.tool === 'shield';
      if (planned.visible) {
        const { y } = toolPlace(world, 'shield', hand.x, hand.y);
        planned.position.set(Math.round(hand.x - SHIELD_MASK.width / 2), Math.round(y - SHIELD_MASK.height / 2));
      }
      for (const batch of shots) batch.lag = lag;
      for (const each of [behind, list, marks]) each.clear();
      drawWorld(behind, list, world, moment);
      effects.draw(list, world.tick - lag);
      if (!isPlaying) return;
      drawMatches(marks, world, hand);
      if (hand.isShown) drawHand(marks, world, hand);
      if (hand.isShown && !hand.tool && !hand.tile && isCursor(hand)) drawCursor(marks, hand);
      if (hand.ring) marks.add(frameAt('ring', display.reducedMotion ? 0 : world.tick), hand.ring.x, hand.ring.y);
      drawThreats(marks, world, camera);
    },
  };
}
