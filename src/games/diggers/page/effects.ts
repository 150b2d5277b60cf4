// Sparks, smoke and shaking. With reduced motion nothing flashes: a blast is its smoke alone.
import { cosDegrees, type GameEvent, sinDegrees } from 'bulwark-engine';
import { Particles } from 'bulwark-engine/render';
import type { Display } from 'bulwark-engine/runtime';
import { CREW } from '../../../../assets/diggers/sprites.ts';
import { BAZOOKA, type DiggersWorld, FLAMER, GIRDER_GUN, HOSE, middleX, middleY } from '../world.ts';
import { sheet } from './sheet.ts';

/** Shakes the screen, the less the further the place is from its middle. */
export type Shake = (strength: number, x: number, y: number) => void;

const UPWARDS = [-160, -20] as const;
/** The events whose first number is a seat. */
const OF_SEAT = ['hurt', 'landed', 'jumped', 'returned', 'opened', 'killed', 'fired'];

export class Effects {
  private readonly smoke = new Particles({
    sheet: sheet(),
    animation: 'puff',
    life: [20, 44],
    drag: 0.07,
    gravity: -0.012,
    alphas: [0.55, 0.35, 0],
    tint: 0x9890a0,
  });
  private readonly chips = new Particles({
    life: [20, 45],
    speed: [0.6, 3],
    direction: UPWARDS,
    gravity: 0.16,
    sizes: [2, 2, 1],
  });
  private readonly blasts = new Particles({
    sheet: sheet(),
    animation: 'blast',
    life: [16, 22],
    speed: [0, 0.3],
    capacity: 48,
  });
  private readonly flames = new Particles({
    sheet: sheet(),
    animation: 'flame',
    life: [10, 18],
    drag: 0.1,
    gravity: -0.04,
  });
  private readonly sparks = new Particles({
    life: [8, 26],
    speed: [1, 5],
    drag: 0.06,
    gravity: 0.08,
    colors: [0xffffff, 0xffd040, 0xf05020],
  });
  readonly layers = [this.smoke, this.chips, this.flames, this.blasts, this.sparks];
  private readonly world: DiggersWorld;
  private readonly display: Display;
  private readonly shake: Shake;
  private trailedTick = 0;

  constructor(world: DiggersWorld, display: Display, shake: Shake) {
    this.world = world;
    this.display = display;
    this.shake = shake;
  }

  hear({ type, a, b, c }: GameEvent): void {
    const { smoke, chips, sparks } = this;
    if (type === 'exploded') this.explode(a, b, c);
    else if (type === 'chipped') chips.burst(a, b, 4, { tint: c, speed: [1.5, 4.5], radius: 4 });
    else if (type === 'dug') chips.burst(a, b, 3, { tint: c, radius: 5, speed: [0.5, 2] });
    else if (type === 'crumbled') chips.burst(a, b, (a + b) % 3 === 0 ? 1 : 0, { tint: c, speed: [0, 0.7] });
    else if (type === 'struck') {
      chips.burst(a, b, 2, { tint: c });
      sparks.burst(a, b, 2, { speed: [0.5, 2] });
    } else if (type === 'hooked' || type === 'bounced') sparks.burst(a, b, 4, { speed: [0.5, 1.5] });
    else if (type === 'dropped') smoke.burst(a, b, 8, { radius: 6, tint: 0xffffff });
    else if (type === 'pieceLanded' && c > 80) smoke.burst(a, b, 8, { radius: Math.sqrt(c) / 2 });
    else if (type === 'knocked' && c > 3) this.shake(c / 2, a, b);
    else if (OF_SEAT.includes(type)) this.hearOfDigger(type, a, b, c);
  }

  update(lag: number): void {
    const { world } = this;
    if (world.tick !== this.trailedTick) this.trail();
    this.trailedTick = world.tick;
    for (const layer of this.layers) layer.update(world.tick - lag);
  }

  clear(): void {
    for (const layer of this.layers) layer.clear();
  }

  private explode(x: number, y: number, radius: number): void {
    this.smoke.burst(x, y, radius, { radius, speed: [0.2, 1.6], life: [30, 70] });
    this.shake(radius / 3, x, y);
    if (this.display.reducedMotion) return;
    if (radius > 8) this.blasts.burst(x, y, Math.ceil((radius * radius) / 170), { radius: Math.max(radius - 11, 0) });
    this.flames.burst(x, y, radius / 2 + 2, { radius: radius / 2, speed: [0.5, radius / 4] });
    this.sparks.burst(x, y, 1.5 * radius);
  }

  private hearOfDigger(type: string, seat: number, b: number, c: number): void {
    const { world, smoke, chips, sparks } = this;
    const digger = world.diggers[seat];
    const [x, y, tint] = [middleX(world, digger), middleY(world, digger), CREW[seat].color];
    if (type === 'hurt') chips.burst(x, y, Math.min(1 + c / 3, 10), { tint });
    else if (type === 'landed' || type === 'jumped') smoke.burst(x, y + 6, 3, { direction: [-180, 0], life: [10, 18] });
    else if (type === 'returned' || type === 'opened') sparks.burst(x, y, 16, { speed: [1, 2], tint });
    else if (type === 'killed') {
      chips.burst(x, y, 36, { tint, speed: [1, 5], radius: 4, life: [30, 70] });
      smoke.burst(x, y, 12, { radius: 6, speed: [0.5, 2], tint });
      this.shake(5, x, y);
    } else if (b === BAZOOKA || b === GIRDER_GUN) {
      const aim = world.Intent.aim[digger];
      smoke.burst(x - 8 * cosDegrees(aim), y - 8 * sinDegrees(aim), 5, {
        direction: [aim + 160, aim + 200],
        speed: [1, 2.5],
      });
      if (seat === this.display.seat) this.shake(2, x, y);
    }
  }

  /** What leaves a trail is read from the world, so that it is right after any rollback. */
  private trail(): void {
    const { world, smoke, flames, chips } = this;
    const { shots, Digger, tick } = world;
    for (let index = 0; index < shots.count; index++) {
      const [x, y, weapon] = [shots.x[index] + 1, shots.y[index] + 1, shots.weapon[index]];
      if (weapon === BAZOOKA)
        smoke.burst(x - shots.speedX[index], y - shots.speedY[index], 1, { speed: [0, 0.3], tint: 0xe0d8e0 });
      if (weapon === HOSE && tick % 3 === 0) chips.burst(x, y, 1, { tint: 0xc0ecff, speed: [0, 1], life: 8 });
      if (weapon === FLAMER && (tick + index) % 6 === 0) this.sparks.burst(x, y, 1, { speed: [0, 1] });
    }
    for (const digger of world.diggers) {
      if (Digger.health[digger] <= 0 || tick % 3 !== 0) continue;
      const [x, y] = [middleX(world, digger), middleY(world, digger)];
      if (tick < Digger.burnsUntil[digger]) flames.burst(x, y - 3, 1, { radius: 4, speed: [0, 0.5] });
      if (Digger.breathUsed[digger] > 0 && Digger.isSwimming[digger] && tick % 12 === 0)
        smoke.burst(x, y - 6, 1, { direction: -90, speed: 1, life: 12, tint: 0xc0ecff });
    }
  }
}
