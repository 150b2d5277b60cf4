import { noteDisturbance } from '../blame.ts';
import { damageBarrel, explode, hurt, setAlight } from '../harm.ts';
import { BULLET_CRATER_PX, DIG, EXPLOSIONS, WEAPON_NAMES, WEAPONS } from '../tuning.ts';
import { BAZOOKA, type DiggersWorld, FLAMER, GUN, HOSE } from '../world.ts';

/** A flame leaves fire where it ends, and one in this many leaves burning oil too. */
const FLAME_PX = 3;
const OILY_ONE_IN = 3;
/** One that ends sooner leaves nothing, or it would light the floor under its own digger. */
const SAFE_FLAME_TICKS = 4;

export function flyShots(world: DiggersWorld): void {
  const { shots, ground } = world;
  for (let index = shots.count - 1; index >= 0; index--) {
    const weapon = shots.weapon[index];
    shots.speedY[index] += WEAPONS[WEAPON_NAMES[weapon]].gravity;
    const around = ground.materialAt(shots.x[index] + 1, shots.y[index] + 1);
    const isStopped =
      (weapon === FLAMER && (around === 'water' || around === 'gas' || around === 'oil')) ||
      (weapon === BAZOOKA && around === 'lava');
    if (--shots.life[index] > 0 && !isStopped) continue;
    if (weapon === BAZOOKA || weapon === FLAMER) spend(world, index, shots.x[index] + 1, shots.y[index] + 1);
    shots.release(index);
  }
}

export function landShots(world: DiggersWorld): void {
  const { contacts, shots, Digger, Barrel, Velocity } = world;
  for (let i = 0; i < contacts.count; i++) {
    const index = shots.indexOf(contacts.row[i]);
    if (index < 0) continue;
    const [target, weapon, owner] = [contacts.target[i], shots.weapon[index], shots.owner[index]];
    const { damage, push, speed } = WEAPONS[WEAPON_NAMES[weapon]];
    if (Digger.has[target]) {
      hurt(world, target, damage, owner, WEAPON_NAMES[weapon]);
      Velocity.x[target] += (push * shots.speedX[index]) / speed;
      Velocity.y[target] += (push * shots.speedY[index]) / speed;
      if (weapon === FLAMER) setAlight(world, target);
      if (weapon === HOSE) Digger.burnsUntil[target] = 0;
    } else if (Barrel.has[target]) damageBarrel(world, target, weapon === HOSE ? 0 : damage, owner);
    if (!Digger.has[target] || weapon === BAZOOKA) spend(world, index, contacts.pixelX[i], contacts.pixelY[i]);
    shots.release(index);
  }
}

/** What a shot does to the ground where it ends. */
function spend(world: DiggersWorld, index: number, x: number, y: number): void {
  const { shots, ground } = world;
  const [weapon, owner] = [shots.weapon[index], shots.owner[index]];
  noteDisturbance(world, x, y, owner);
  if (weapon === BAZOOKA) explode(world, x, y, EXPLOSIONS.rocket, owner, 'bazooka');
  else if (weapon === GUN) {
    world.events.emit('struck', x, y, ground.colorAt(x, y) ?? 0xffffff);
    ground.fillCircle(x, y, BULLET_CRATER_PX, { dig: DIG.power });
  } else if (weapon === FLAMER && shots.life[index] < WEAPONS.flamer.lifeTicks - SAFE_FLAME_TICKS) {
    ground.fillCircle(x, y, FLAME_PX, { material: 'fire', only: [null, 'gas', 'smoke'] });
    ground.fillCircle(x, y, FLAME_PX, { material: 'blaze', only: 'oil' });
    if (world.random.below(OILY_ONE_IN) === 0) ground.fillCircle(x, y, 1.5, { material: 'blaze', only: 'fire' });
  }
}
