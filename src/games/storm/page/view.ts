import { Bitmap, type GameEvent } from 'bulwark-engine';
import { BitmapSprite, SpriteBatch } from 'bulwark-engine/render';
import type { Display, View } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';
import { FIELD, MAX_SPEED_PX, type StormWorld } from '../world.ts';
import { paintRock } from './rock.ts';

export const SKY = 0x080a18;
const [BULLET_COLOR, BOMB_COLOR] = [0x3fe0ff, 0xff5fa8];
/** The slowest projectiles fade into the sky as the storm thickens, or they would hide everything. */
const THICK_STORM = 100_000;

const SPARKS = 512;
const SPARK_TICKS = 18;
const SPARK_FRAMES = [0xffffff, 0xffe27a, 0xff8a34].map((color) => ({ mask: Bitmap.fromPicture(['##', '##']), color }));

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
  const sparks = new Sparks();
  const terrain = new BitmapSprite(world.terrain, { picture: paintRock(world) });
  return {
    root: new Container({ children: [projectiles, terrain, sparks.batch] }),
    onEvent: (event) => display.reducedMotion || sparks.add(event),
    reset: () => sparks.clear(),
    draw(_, lag) {
      projectiles.lag = lag;
      sparks.place(world.tick - lag);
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

/** Chips that fly from hits. They are the view's own: the rules know nothing of them. */
class Sparks {
  private readonly columns = {
    x: new Float32Array(SPARKS),
    y: new Float32Array(SPARKS),
    frame: new Uint8Array(SPARKS),
    visible: new Uint8Array(SPARKS),
  };
  readonly batch = new SpriteBatch({ ...FIELD, columns: this.columns, frames: SPARK_FRAMES });
  private readonly bornTick = new Float64Array(SPARKS).fill(Number.NaN);
  private readonly fromX = new Float32Array(SPARKS);
  private readonly fromY = new Float32Array(SPARKS);
  private readonly heading = new Int8Array(SPARKS);
  private next = 0;

  add({ tick, a: x, b: y, c: rising }: GameEvent): void {
    const spark = this.next;
    this.next = (spark + 1) % SPARKS;
    this.bornTick[spark] = tick;
    this.fromX[spark] = x;
    this.fromY[spark] = y;
    this.heading[spark] = rising ? 1 : -1;
  }

  clear(): void {
    this.bornTick.fill(Number.NaN);
  }

  place(tick: number): void {
    const { x, y, frame, visible } = this.columns;
    for (let spark = 0; spark < SPARKS; spark++) {
      const life = (tick - this.bornTick[spark]) / SPARK_TICKS;
      visible[spark] = life >= 0 && life < 1 ? 1 : 0;
      if (!visible[spark]) continue;
      // The spark's number stands in for a random direction.
      x[spark] = this.fromX[spark] + (((spark * 37) % 61) - 30) * life;
      y[spark] = this.fromY[spark] + this.heading[spark] * (14 + ((spark * 53) % 41)) * life * (2 - life);
      frame[spark] = life * SPARK_FRAMES.length;
    }
  }
}
