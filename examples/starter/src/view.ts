// Draws the world, and never changes it. Save this file, and the game goes on as it was in its new look.
import { Bitmap } from 'bulwark-engine';
import { BitmapSprite, Camera, Particles, PixelText, TerrainSprite } from 'bulwark-engine/render';
import type { Display, View } from 'bulwark-engine/runtime';
import { createCloud, createFlower, createScenery, createSeed, createStars, PETAL_COLORS } from './art.ts';
import { THIRST_PX } from './level.ts';
import { isInBloom, isOver, pad, SPADE_RADIUS_PX } from './rules.ts';
import { type Garden, HEIGHT, WIDTH } from './world.ts';

const GROWING_TICKS = 14;
const HURRY_TICKS = 10 * 60;

function bannerOf(garden: Garden, { names }: Display): string {
  const again = names.length > 0 ? '' : '\nTap to play again';
  if (isOver(garden)) return `Time's up!\nFlowers: ${garden.round.score}${again}`;
  return isInBloom(garden) ? 'All in bloom!' : '';
}

export function createView(garden: Garden, display: Display): View {
  const { terrain, seeds, spades, round } = garden;
  // With sky to spare, so that the ground stays at the bottom of a tall screen.
  const camera = new Camera({ bounds: { y: -4000, width: WIDTH, height: 4000 + HEIGHT } });
  const plants = PETAL_COLORS.map((color) => ({ seed: createSeed(), flower: createFlower(color) }));
  const crumbs = new Particles({ speed: [0.3, 1.4], direction: [-160, -20], gravity: 0.08, sizes: [2, 1] });
  const sparks = new Particles({ life: [30, 70], speed: [0.1, 1.6], drag: 0.05, gravity: -0.004, sizes: [2, 1] });
  const ring = Bitmap.circle(SPADE_RADIUS_PX + 1);
  ring.eraseCircle(SPADE_RADIUS_PX + 1, SPADE_RADIUS_PX + 1, SPADE_RADIUS_PX);
  const cursors = spades.map(() => new BitmapSprite(ring));
  camera.world.addChild(createScenery(), createStars(), new TerrainSprite(terrain), createCloud());
  camera.world.addChild(...plants.flatMap(({ seed, flower }) => [seed, flower]), crumbs, sparks, ...cursors);

  const score = new PixelText('', { x: 8, y: 18, color: 0xffd23f });
  const clock = new PixelText('', { y: 18, align: 'right' });
  const help = new PixelText('Drag to dig. Lead water to the seeds.', { y: 5, align: 'center' });
  // The first is the shadow of the second.
  const banners = [0x2b1c2b, 0xffffff].map((color) => new PixelText('', { color, align: 'center', lineHeight: 12 }));
  for (const large of [score, clock, ...banners]) large.scale.set(2);
  camera.hud.addChild(score, clock, help, ...banners);

  function drawPlants(time: number): void {
    for (const [i, { seed, flower }] of plants.entries()) {
      seed.visible = i < seeds.count && seeds.thirst[i] > 0;
      flower.visible = i < seeds.count && seeds.thirst[i] === 0;
      for (const part of [seed, flower]) part.position.set(seeds.x[i], seeds.y[i] + 2);
      // A seed hops while it waits, and swells as it drinks.
      seed.y -= Math.sin(time / 9 + 2 * i) > 0.6 ? 1 : 0;
      seed.scale.set(2 - seeds.thirst[i] / THIRST_PX);
      flower.scale.set(2 * Math.min((garden.tick - seeds.bloomTick[i]) / GROWING_TICKS, 1));
    }
  }

  return {
    root: camera.root,
    camera,
    onEvent({ type, a: x, b: y, c }) {
      if (type === 'dug' || type === 'crumbled') crumbs.burst(x, y, 2, { tint: c, radius: SPADE_RADIUS_PX });
      if (type === 'bloomed') sparks.burst(x, y - 18, 90, { tint: PETAL_COLORS[c] });
      if (type === 'pieceLanded' && c > 200) camera.shake(2);
    },
    reset() {
      for (const particles of [crumbs, sparks]) particles.clear();
    },
    draw(_, lag) {
      camera.follow(WIDTH / 2, HEIGHT);
      drawPlants(garden.tick - lag);
      for (const particles of [crumbs, sparks]) particles.update(garden.tick - lag);
      for (const [seat, { x, y, isDown }] of spades.entries()) {
        cursors[seat].position.set(x - SPADE_RADIUS_PX - 1, y - SPADE_RADIUS_PX - 1);
        cursors[seat].alpha = isDown ? 0.9 : round.hasBegun && pad.read(garden, seat).here ? 0.4 : 0;
        cursors[seat].tint = seat === display.seat ? 0xffffff : PETAL_COLORS[seat];
      }
      score.text = `* ${round.score}`;
      clock.text = Math.ceil(round.ticksLeft / 60);
      clock.tint = round.ticksLeft < HURRY_TICKS ? 0xff8a8a : 0xffffff;
      clock.x = camera.width - 8;
      help.visible = !round.hasBegun;
      help.x = camera.width / 2;
      for (const [i, banner] of banners.entries()) {
        banner.text = bannerOf(garden, display);
        banner.position.set(camera.width / 2 - 2 * i, camera.toScreen(0, 128).y - 2 * i);
      }
    },
  };
}
