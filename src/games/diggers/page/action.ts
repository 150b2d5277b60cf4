// All that moves in one world: its ground, ropes, diggers, shots and effects. The best kill's replay has one of its own.
import { atan2Degrees, cosDegrees, jointPath, jointsOn, sinDegrees } from 'bulwark-engine';
import { PixelText, RopeSprite, SpriteBatch, SpriteList, TerrainSprite } from 'bulwark-engine/render';
import type { Display } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';
import { CREW, INK } from '../../../../assets/diggers/sprites.ts';
import { DIGGER, MATCH, SWIM, WEAPON_NAMES, WEAPONS } from '../tuning.ts';
import { BAZOOKA, type DiggersWorld, FLAMER, GRENADE_MASK, middleX, middleY, NOBODY, slotOf } from '../world.ts';
import { Effects, type Shake } from './effects.ts';
import { nameOf, ownSeats } from './seating.ts';
import { barFrame, frameOf, sheet } from './sheet.ts';

const STRIDE = ['run0', 'run1', 'run2', 'run1'];
const STRIDE_PX = 7;
/** A stream of blows flashes no more than three times a second. */
const [FLASH_TICKS, FLASH_EVERY_TICKS] = [5, 20];
/** By weapon. A flame has frames of its own. */
const SHOT_FRAMES = ['bullet', 'rocket', '', '', 'jet'];

export function shownX(world: DiggersWorld, digger: number, lag: number): number {
  return middleX(world, digger) - lag * world.Velocity.x[digger];
}

export function shownY(world: DiggersWorld, digger: number, lag: number): number {
  return middleY(world, digger) - lag * world.Velocity.y[digger];
}

/** How much of the load of a weapon is left, or how far its reloading has got. */
export function loadOf(world: DiggersWorld, digger: number, weapon: number): number {
  const { load, reloadTicks } = WEAPONS[WEAPON_NAMES[weapon]];
  const slot = slotOf(world, digger, weapon);
  const waited = 1 - (world.loadedAt[slot] - world.tick) / reloadTicks;
  return waited >= 1 ? 1 : world.spent[slot] < load ? 1 - world.spent[slot] / load : waited;
}

export class Action extends Container {
  readonly bursts: Effects;
  private readonly world: DiggersWorld;
  private readonly display: Display;
  private readonly batches: SpriteBatch[];
  private readonly sprites = new SpriteList(sheet(), 512);
  private readonly marks = new SpriteList(sheet(), 64);
  private readonly tags = CREW.map(({ color }) => new PixelText('', { align: 'center', color, outline: INK }));
  /** For each seat, the tick of the last blow that it took. */
  private readonly hurtAt = CREW.map(() => -FLASH_TICKS);

  constructor(world: DiggersWorld, display: Display, shake: Shake) {
    super();
    this.world = world;
    this.display = display;
    this.bursts = new Effects(world, display, shake);
    const things = (kind: 'Crate' | 'Barrel'): SpriteBatch =>
      SpriteBatch.of(world, [world[kind]], { sheet: sheet(), frames: kind.toLowerCase(), align: [0.5, 0.5] });
    this.batches = [new RopeSprite(world, { color: 0xf0dca8 }), things('Crate'), things('Barrel')];
    const ground = new TerrainSprite(world.ground, { edges: true });
    this.addChild(ground, ...this.batches, this.sprites, ...this.bursts.layers, this.marks, ...this.tags);
  }

  hear(event: Parameters<Effects['hear']>[0]): void {
    const isNewBlow = event.type === 'hurt' && Math.abs(this.world.tick - this.hurtAt[event.a]) >= FLASH_EVERY_TICKS;
    if (isNewBlow) this.hurtAt[event.a] = this.world.tick;
    this.bursts.hear(event);
  }

  draw(lag: number): void {
    const { world, sprites, marks } = this;
    const own = ownSeats(world, this.display);
    for (const batch of this.batches) batch.lag = lag;
    sprites.clear();
    marks.clear();
    for (const [seat, digger] of world.diggers.entries()) {
      this.tags[seat].visible = world.Digger.health[digger] > 0;
      if (this.tags[seat].visible) this.drawDigger(seat, lag, own.includes(seat));
      else if (world.Digger.who[digger] !== NOBODY && world.Digger.deaths[digger] > 0) this.drawDeath(seat, lag);
    }
    this.drawShots(lag);
    this.bursts.update(lag);
  }

  private drawDigger(seat: number, lag: number, isOwn: boolean): void {
    const { world, sprites, marks, display } = this;
    const { Digger, Intent, Walker, Velocity, tick } = world;
    const digger = world.diggers[seat];
    const [x, y] = [shownX(world, digger, lag), shownY(world, digger, lag)];
    const isDigging = tick < Digger.digsUntil[digger] && !Intent.fire[digger];
    const aim = isDigging ? atan2Degrees(Intent.climb[digger], Intent.run[digger]) : Intent.aim[digger];
    const [dx, dy] = [cosDegrees(aim), sinDegrees(aim)];
    const isRunning = Math.abs(Velocity.x[digger]) > 0.3;
    const stride = STRIDE[Math.abs(Math.floor(x / STRIDE_PX)) % STRIDE.length];
    const sinceHurt = tick - this.hurtAt[seat];
    const flashes = sinceHurt >= 0 && sinceHurt < FLASH_TICKS && !display.reducedMotion;
    const pose = flashes ? 'hurt' : !Walker.grounded[digger] ? 'air' : isRunning ? stride : 'stand';
    const rope = jointsOn(world, digger)[0];
    if (rope) sprites.add(frameOf('hook'), ...jointPath(world, rope)[0]);
    sprites.add(
      frameOf(`${pose} ${seat} ${dx < 0 ? -1 : 1}`),
      x,
      y - 2,
      rope ? Math.round(-4 * Velocity.x[digger]) : 0,
    );

    const weapon = Digger.weapon[digger];
    const sinceShot = tick - Digger.firesAt[digger] + WEAPONS[WEAPON_NAMES[weapon]].everyTicks;
    const kicks = sinceShot >= 0 && sinceShot < 3 && weapon <= BAZOOKA;
    const held = isDigging ? `drill${(tick >> 1) & 1}` : WEAPON_NAMES[weapon];
    const reach = isDigging ? 8 : kicks ? 3 : 5;
    sprites.add(frameOf(dx < 0 ? `${held} over` : held), x + reach * dx, y + 2 + reach * dy, aim);
    if (kicks && !display.reducedMotion) sprites.add(frameOf('flash'), x + 13 * dx, y + 1 + 13 * dy);
    if (tick < Digger.shieldedUntil[digger]) sprites.add(frameOf('shield'), x, y - 2);

    const health = Digger.health[digger] / DIGGER.health;
    marks.add(barFrame(health < 0.35 ? 'low' : 'health', health), x, y - 15);
    const [breath, load] = [1 - Digger.breathUsed[digger] / SWIM.breathTicks, loadOf(world, digger, weapon)];
    if (isOwn && breath < 0.9) marks.add(barFrame('air', breath), x, y + 12);
    else if (isOwn && load < 1) marks.add(barFrame('load', load), x, y + 12);
    if (isOwn) marks.add(frameOf('you'), x, y - 31);
    this.tags[seat].text = nameOf(world, display, seat);
    this.tags[seat].position.set(x, y - 26);
  }

  /** The hat flies off, and a skull marks the place. */
  private drawDeath(seat: number, lag: number): void {
    const { world, sprites } = this;
    const digger = world.diggers[seat];
    const ticks = world.tick - lag - world.Digger.returnsAt[digger] + MATCH.respawnTicks;
    const [x, y, side] = [middleX(world, digger), middleY(world, digger), seat % 2 ? 1 : -1];
    sprites.add(frameOf('grave'), x, y - ticks / 8);
    if (ticks < 60)
      sprites.add(frameOf(`hat ${seat}`), x + 0.6 * side * ticks, y - ticks * (3.4 - 0.06 * ticks), 14 * side * ticks);
  }

  private drawShots(lag: number): void {
    const { sprites, world } = this;
    const { shots, grenades } = world;
    for (let index = 0; index < shots.count; index++) {
      const [speedX, speedY, weapon] = [shots.speedX[index], shots.speedY[index], shots.weapon[index]];
      const [x, y] = [shots.x[index] + 1.5 - lag * speedX, shots.y[index] + 1.5 - lag * speedY];
      const age = WEAPONS[WEAPON_NAMES[weapon]].lifeTicks - shots.life[index];
      // It sets out from the digger's middle, and is not shown until it has left the barrel.
      if (age < 2) continue;
      if (weapon === FLAMER) sprites.add(frameOf(`flame ${Math.floor(age / 4)}`), x, y, 90 * (index & 3));
      else sprites.add(frameOf(SHOT_FRAMES[weapon]), x, y, atan2Degrees(speedY, speedX));
    }
    for (let index = 0; index < grenades.count; index++) {
      const frame = frameOf(grenades.frame[index] === GRENADE_MASK ? 'grenade' : 'bomblet');
      sprites.add(
        frame,
        grenades.x[index] + 2 - lag * grenades.speedX[index],
        grenades.y[index] + 2 - lag * grenades.speedY[index],
        9 * grenades.x[index],
      );
    }
  }
}
