// What an event looks like: bursts, debris, rising points and the shaking of the camera.
import type { GameEvent } from 'bulwark-engine';
import { type Camera, type ParticleSettings, Particles, type SpriteList } from 'bulwark-engine/render';
import type { Display } from 'bulwark-engine/runtime';
import type { AnimationClip } from 'bulwark-engine/sheets';
import { ACCENT, EARTH, ENEMY, ENEMY_GLOW, ramps, SHIELD, tileColors } from '../../../../assets/siege/palette.ts';
import { FOE_NAMES } from '../foes.ts';
import { SHOCK_SPEED } from '../systems/end-game.ts';
import { HALF_TILE_PX, middleX, middleY } from '../tiles.ts';
import { TOOL_NAMES } from '../tools.ts';
import { ENDING_TICKS, FIELD } from '../tuning.ts';
import { LOST, type SiegeWorld, WON } from '../world.ts';
import { art } from './art.ts';
import { type Moment, TICK_MS } from './draw-world.ts';
import { Labels } from './labels.ts';

const MOST_BURSTS = 96;
/** A burst opens with this many frames of white. */
const FLASH_FRAMES = 2;
/** How far above the middle of a tile its label starts. */
const LABEL_PX = 44;
const UPWARDS: ParticleSettings = { speed: [0.8, 3.2], direction: [-165, -15], life: [22, 50] };
const SPARKLE: ParticleSettings = { speed: [1.2, 4], direction: [-180, 180], life: [14, 34] };
/** A blast of this radius or more is shown as a larger burst, and from the second on it shakes the camera. */
const BURST_FROM_PX = { middling: 9, large: 20 };
const FIREWORK_EVERY_TICKS = 9;

interface Burst {
  clip: AnimationClip;
  x: number;
  y: number;
  startTick: number;
}

export class Effects {
  readonly debris = new Particles({ capacity: 1200, gravity: 0.13, sizes: [2] });
  readonly labels = new Labels();
  private readonly world: SiegeWorld;
  private readonly camera: Camera;
  private readonly display: Display;
  private readonly hitAt: Moment['hitAt'];
  private bursts: Burst[] = [];
  private lastTick = 0;

  constructor(world: SiegeWorld, camera: Camera, display: Display, { hitAt }: Moment) {
    this.world = world;
    this.camera = camera;
    this.display = display;
    this.hitAt = hitAt;
    this.reset();
  }

  reset(): void {
    this.debris.clear();
    this.bursts = [];
    this.hitAt.fill(Number.NEGATIVE_INFINITY);
    this.labels.clear();
  }

  onEvent({ type, a, b, c }: GameEvent): void {
    const { world, camera } = this;
    if (type === 'crumbled') this.scatter(a, b, 1, c || EARTH);
    else if (type === 'struck') this.scatter(a, b, 1, ENEMY_GLOW, SPARKLE);
    else if (type === 'shieldHit') this.scatter(a, b, 10, SHIELD);
    else if (type === 'flakBurst') this.burst('burst-small', a, b);
    else if (type === 'blasted') this.blast(a, b, c);
    else if (type === 'pieceLanded') camera.shake(Math.min(Math.sqrt(c) / 12, 7));
    else if (type === 'foeKilled') this.kill(a, b, FOE_NAMES[c]);
    else if (type === 'foeFled') this.burst('smoke', a, b);
    else if (type === 'tileHit') this.flash(a);
    else if (type === 'tileLanded') this.land(a);
    else if (type === 'chained') this.merge(a, b, c);
    else if (type === 'tileHalved') this.halve(a, b, c);
    else if (type === 'toolUsed' && TOOL_NAMES[a] === 'shield') this.scatter(b, c, 40, SHIELD, SPARKLE);
    else if (type === 'coreHit') {
      this.flash(world.core);
      camera.shake(Math.min(1 + a / 2, 6));
    } else if (type === 'gameWon' || type === 'gameLost') camera.shake(12, 1200);
  }

  /** `time` is in ticks. */
  draw(list: SpriteList, time: number): void {
    const { world, display } = this;
    if (world.tick !== this.lastTick) this.stageEnding();
    this.lastTick = world.tick;
    this.bursts = this.bursts.filter(({ clip, startTick }) => (time - startTick) * TICK_MS < clip.durationMs);
    for (const { clip, x, y, startTick } of this.bursts) {
      const frame = clip.frameAt(Math.max(time - startTick, 0) * TICK_MS);
      list.add(display.reducedMotion ? Math.max(frame, clip.frames[FLASH_FRAMES]) : frame, x, y);
    }
    if (world.play.phase === WON) this.drawShock(list);
    this.labels.update(time, !display.reducedMotion);
    this.debris.update(time);
  }

  private scatter(x: number, y: number, count: number, color: number, how = UPWARDS): void {
    if (!this.display.reducedMotion) this.debris.burst(x, y, count, { ...how, tint: color });
  }

  private burst(animation: string, x: number, y: number): void {
    if (this.bursts.length < MOST_BURSTS)
      this.bursts.push({ clip: art().clip(animation), x, y, startTick: this.world.tick });
  }

  /** Under steady fire it blinks, and its number can still be read. */
  private flash(crate: number): void {
    if (this.world.tick - this.hitAt[crate] > 20) this.hitAt[crate] = this.world.tick;
  }

  private blast(x: number, y: number, radius: number): void {
    const { middling, large } = BURST_FROM_PX;
    this.burst(radius >= large ? 'burst-large' : radius >= middling ? 'burst' : 'burst-small', x, y);
    if (radius >= large) this.camera.shake(Math.min(radius / 6, 9));
  }

  private kill(x: number, y: number, kind: string): void {
    if (kind === 'gnat') this.scatter(x, y, 2, ENEMY_GLOW, SPARKLE);
    else {
      this.burst(kind === 'heart' ? 'burst-large' : 'burst', x, y);
      this.scatter(x, y, kind === 'heart' ? 160 : 12, ENEMY, SPARKLE);
    }
    if (kind === 'heart') this.camera.shake(10, 900);
  }

  private land(tile: number): void {
    const [x, y] = [middleX(this.world, tile), middleY(this.world, tile) + HALF_TILE_PX];
    for (const side of [-1, 1]) {
      this.burst('smoke', x + side * (HALF_TILE_PX + 2), y - 3);
      this.scatter(x + side * HALF_TILE_PX, y, 5, this.world.ground.colorAt(x, y) ?? ramps.steel[4]);
    }
  }

  /** The tile has its new rank by now. */
  private merge(tile: number, chain: number, points: number): void {
    const { world } = this;
    const [x, y, rank] = [middleX(world, tile), middleY(world, tile), world.Tile.rank[tile]];
    if (!this.display.reducedMotion) this.burst('pop', x, y);
    this.scatter(x, y, 10 + 4 * rank, tileColors[rank - 1], SPARKLE);
    const [words, color] = chain > 1 ? [`Chain x${chain}! +${points}`, ramps.cyan[3]] : [`+${points}`, ACCENT];
    this.labels.show(words, x, y - LABEL_PX, color, world.tick);
    this.camera.shake(rank / 4 + chain - 1, 160);
  }

  private halve(x: number, y: number, rank: number): void {
    this.burst('burst', x, y);
    this.scatter(x, y, 30, tileColors[rank]);
    this.labels.show(rank > 0 ? 'Halved!' : 'Lost!', x, y - LABEL_PX, ramps.magenta[4], this.world.tick);
  }

  /** Fireworks for a win, and the core's last blasts for a loss. */
  private stageEnding(): void {
    const { phase, endedTicks } = this.world.play;
    if (endedTicks === 0 || endedTicks % FIREWORK_EVERY_TICKS !== 0 || endedTicks > 0.75 * ENDING_TICKS) return;
    const spread = (px: number): number => px * (2 * Math.random() - 1);
    if (phase === LOST) {
      this.burst('burst-large', FIELD.coreX + spread(70), FIELD.plateauY - 30 + spread(40));
      return;
    }
    const [x, y] = [FIELD.coreX + spread(330), FIELD.plateauY - 240 + spread(90)];
    if (!this.display.reducedMotion) this.burst('pop', x, y);
    this.scatter(x, y, 130, tileColors[(endedTicks / FIREWORK_EVERY_TICKS) % 11], SPARKLE);
  }

  private drawShock(list: SpriteList): void {
    const radius = SHOCK_SPEED * this.world.play.endedTicks;
    const [star] = art().clip('star').frames;
    for (let along = 0; radius < FIELD.width && along < Math.PI * radius; along += 9) {
      list.add(
        star,
        FIELD.coreX + radius * Math.cos(along / radius),
        FIELD.plateauY - radius * Math.sin(along / radius),
      );
    }
  }
}
