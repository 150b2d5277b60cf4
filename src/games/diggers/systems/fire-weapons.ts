import { cosDegrees, sinDegrees } from 'bulwark-engine';
import { noteDisturbance } from '../blame.ts';
import { fling, hurt } from '../harm.ts';
import { DIGGER, GIRDER, HOSE_DROPS, WEAPON_NAMES, WEAPONS } from '../tuning.ts';
import {
  CLUSTER_BOMB,
  type DiggersWorld,
  GIRDER_GUN,
  GRENADE_MASK,
  HOSE,
  middleX,
  middleY,
  SHOT_MASK,
  seatOf,
  slotOf,
} from '../world.ts';

const MUZZLE_PX = 9;
const GIRDER_COLORS = { flange: 0xf07a4a, web: 0x8a2e24, rivet: 0xffd9a8 };

export function fireWeapons(world: DiggersWorld): void {
  const { Digger, Intent, spent, loadedAt, tick } = world;
  for (const digger of world.diggers) {
    if (Digger.health[digger] <= 0) continue;
    changeWeapon(world, digger);
    const weapon = Digger.weapon[digger];
    const slot = slotOf(world, digger, weapon);
    const { load, everyTicks, reloadTicks } = WEAPONS[WEAPON_NAMES[weapon]];
    // A weapon that has rested is full again, however little of it was spent.
    if (tick >= loadedAt[slot]) spent[slot] = 0;
    if (!Intent.fire[digger] || tick < Digger.firesAt[digger] || spent[slot] === load) continue;
    spent[slot]++;
    loadedAt[slot] = tick + reloadTicks;
    Digger.firesAt[digger] = tick + everyTicks;
    Digger.shieldedUntil[digger] = 0;
    fire(world, digger, weapon);
    world.events.emit('fired', seatOf(world, digger), weapon);
  }
}

function changeWeapon(world: DiggersWorld, digger: number): void {
  const { Digger, Intent } = world;
  const [owns, before] = [Digger.owns[digger], Digger.weapon[digger]];
  let weapon = Intent.pick[digger] > 0 && owns & (1 << (Intent.pick[digger] - 1)) ? Intent.pick[digger] - 1 : before;
  if (Intent.next[digger]) {
    do weapon = (weapon + 1) % WEAPON_NAMES.length;
    while (!(owns & (1 << weapon)));
  }
  Digger.weapon[digger] = weapon;
  if (weapon !== before) world.events.emit('armed', seatOf(world, digger), weapon);
}

function fire(world: DiggersWorld, digger: number, weapon: number): void {
  const { shots, grenades, ground, random, Velocity } = world;
  const { speed, spreadDegrees, lifeTicks, recoil } = WEAPONS[WEAPON_NAMES[weapon]];
  const degrees = world.Intent.aim[digger] + spreadDegrees * (2 * random.fraction() - 1);
  const [x, y, dx, dy] = [middleX(world, digger), middleY(world, digger), cosDegrees(degrees), sinDegrees(degrees)];
  Velocity.x[digger] -= recoil * dx;
  Velocity.y[digger] -= recoil * dy;
  if (weapon === GIRDER_GUN) ramGirder(world, digger, dx, dy);
  else if (weapon === CLUSTER_BOMB) {
    if (grenades.isFull) return;
    const index = grenades.emit(x - 2, y - 2, speed * dx, speed * dy, GRENADE_MASK);
    grenades.owner[index] = digger;
    grenades.fuse[index] = lifeTicks;
  } else if (!shots.isFull) {
    // From the middle, so that no wall is thin enough to fire through.
    const index = shots.emit(x - 1, y - 1, speed * dx, speed * dy, SHOT_MASK);
    shots.owner[index] = world.Shot.shooter[shots.first + index] = digger;
    shots.weapon[index] = weapon;
    shots.life[index] = lifeTicks;
  }
  if (weapon !== HOSE || ground.raycast(x, y, MUZZLE_PX * dx, MUZZLE_PX * dy)) return;
  for (let drop = 0; drop < HOSE_DROPS; drop++) {
    const [gush, stray] = [speed * (0.85 + 0.25 * random.fraction()), 0.5 * (random.fraction() - 0.5)];
    ground.throwMatter('water', x + MUZZLE_PX * dx, y + MUZZLE_PX * dy, gush * dx - stray * dy, gush * dy + stray * dx);
  }
}

/** A girder stays where it is put, as a bridge or a shield, and knocks aside whoever was there. */
function ramGirder(world: DiggersWorld, digger: number, dx: number, dy: number): void {
  const { ground, Digger } = world;
  const [x, y] = [middleX(world, digger), middleY(world, digger)];
  const { fromPx, halfWidthPx } = GIRDER;
  const wall = ground.raycast(
    x + fromPx * dx,
    y + fromPx * dy,
    (GIRDER.toPx - fromPx) * dx,
    (GIRDER.toPx - fromPx) * dy,
  );
  let toPx = wall ? (wall.pixelX - x) * dx + (wall.pixelY - y) * dy : GIRDER.toPx;
  for (const other of world.diggers) {
    const [offX, offY] = [middleX(world, other) - x, middleY(world, other) - y];
    const [along, across] = [offX * dx + offY * dy, offY * dx - offX * dy];
    const isInWay = along > 0 && along < toPx + DIGGER.width && Math.abs(across) < DIGGER.height / 2 + halfWidthPx + 2;
    if (other === digger || Digger.health[other] <= 0 || !isInWay) continue;
    const { push, damage } = WEAPONS.girder;
    fling(world, other, push * dx, push * dy - push / 3);
    hurt(world, other, damage, digger, 'girder');
    toPx = Math.min(toPx, along - DIGGER.width);
  }
  if (toPx <= fromPx) return;
  const color = (atX: number, atY: number): number => {
    const [along, across] = [(atX - x) * dx + (atY - y) * dy, (atY + 0.5 - y) * dx - (atX + 0.5 - x) * dy];
    if (Math.abs(across) > halfWidthPx - 0.7) return GIRDER_COLORS.flange;
    return along % 7 < 1.3 ? GIRDER_COLORS.rivet : GIRDER_COLORS.web;
  };
  const brush = {
    material: 'steel',
    color,
    only: [null, 'water', 'oil', 'lava', 'fire', 'smoke', 'steam', 'gas'],
  } as const;
  ground.fillLine(x + fromPx * dx, y + fromPx * dy, x + toPx * dx, y + toPx * dy, halfWidthPx, brush);
  noteDisturbance(world, x + toPx * dx, y + toPx * dy, digger);
}
