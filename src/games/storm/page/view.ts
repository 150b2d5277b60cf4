import { BitmapSprite, Particles, SpriteBatch } from 'bulwark-engine/render';
import type { Display, View } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';
import { FIELD, MAX_SPEED_PX, type StormWorld } from '../world.ts';
import { paintRock } from './rock.ts';

export const SKY = 0x080a18;
const [BULLET_COLOR, BOMB_COLOR] = [0x3fe0ff, 0xff5fa8];
/** The slowest projectiles fade into the sky as the storm thickens, or they would hide everything. */
const THICK_STORM = 100_000;

/** Chips that fly from hits, back the way that the projectile came. */
const SPARKS = {
  capacity: 512,
  life: 18,
  speed: [1.5, 5],
  drag: 0.08,
  colors: [0xffffff, 0xffe27a, 0xff8a34],
  sizes: [2],
} as const;
const [DOWNWARDS, UPWARDS] = [{ direction: [45, 135] }, { direction: [-135, -45] }] as const;

export function createStormView(world: StormWorld, display: Display): View {
  const { Position, Velocity, Sprite } = world;
  // The two runs lie end to end, so one batch draws them both.
  const first = Position.x.length - world.bullets;
  const projectiles = new SpriteBatch({
    ...FIELD,
    columns: {
      x: Position.x.subarray(first),
      y: Position.y.subarray(first),
      frame: Sprite.frame.subarray(first),
      speedY: Velocity.y.subarray(first),
    },
    constant: ['frame', 'speedY'],
    frames: world.masks
      .slice(0, 2 * MAX_SPEED_PX)
      .map((mask, frame) => ({ mask, color: colorOf(frame, world.bullets) })),
  });
  const sparks = new Particles(SPARKS);
  const terrain = new BitmapSprite(world.terrain, { picture: paintRock(world) });
  return {
    root: new Container({ children: [projectiles, terrain, sparks] }),
    onEvent: ({ a: x, b: y, c: rising }) =>
      display.reducedMotion || sparks.burst(x, y, 1, rising ? DOWNWARDS : UPWARDS),
    reset: () => sparks.clear(),
    draw(_, lag) {
      projectiles.lag = lag;
      sparks.update(world.tick - lag);
    },
  };
}

function colorOf(frame: number, bullets: number): number {
  const faintest = 0.55 - 0.45 * Math.min(1, Math.sqrt(bullets / THICK_STORM));
  const strength = faintest + (1 - faintest) * ((frame % MAX_SPEED_PX) / (MAX_SPEED_PX - 1)) ** 2.4;
  const color = frame < MAX_SPEED_PX ? BULLET_COLOR : BOMB_COLOR;
  const blend = (shift: number): number =>
    Math.round(((SKY >> shift) & 0xff) * (1 - strength) + ((color >> shift) & 0xff) * strength) << shift;
  return blend(16) | blend(8) | blend(0);
}
