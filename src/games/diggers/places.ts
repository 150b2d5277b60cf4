// Where diggers, crates and barrels come into the cave.
import { spawn, vectorLength } from 'bulwark-engine';
import { isHot, isWet } from './materials.ts';
import { DIGGER, FIELD, MATCH } from './tuning.ts';
import { BARREL_MASK, CRATE_MASK, type DiggersWorld, MASKS, roundedBox } from './world.ts';

export type Place = { x: number; y: number };

const ROOM = roundedBox(22, 26, 6);
const TRIES = 60;
const MARGIN_PX = 24;
const LOOK_PX = [-28, 0, 28];

/** A dry place with room to stand. It returns the middle of its floor, or nothing if this try found none. */
function tryFloor({ ground, random }: DiggersWorld): Place | undefined {
  const left = MARGIN_PX + random.below(FIELD.width - 2 * MARGIN_PX - ROOM.width);
  const top = MARGIN_PX + random.below(FIELD.height - 2 * MARGIN_PX - ROOM.height);
  const hit = ground.overlaps(ROOM, left, top) ? null : ground.sweep(ROOM, left, top, 0, FIELD.height);
  if (!hit) return undefined;
  const [x, y] = [left + ROOM.width / 2, hit.freeY + ROOM.height];
  const isBad = (across: number, down: number): boolean => {
    const material = ground.materialAt(x + across, y + down);
    return isHot(material) || isWet(material) || material === 'gas';
  };
  return LOOK_PX.some((across) => isBad(across, -4) || isBad(across, 10)) ? undefined : { x, y };
}

/** The floor at which `digger` is neither near an enemy nor out of the fight. Solid ground gets a hole. */
export function findReturn(world: DiggersWorld, digger: number): Place {
  const { Position, Digger, ground, random } = world;
  const { least, most } = MATCH.respawnPx;
  const enemies = world.diggers.filter((other) => other !== digger && Digger.health[other] > 0);
  let [best, leastFault]: [Place | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (let i = 0; i < TRIES && leastFault > 0; i++) {
    const place = tryFloor(world);
    if (!place) continue;
    const distances = enemies.map((enemy) => vectorLength(Position.x[enemy] - place.x, Position.y[enemy] - place.y));
    const nearest = enemies.length > 0 ? Math.min(...distances) : least;
    const fault = Math.max(4 * (least - nearest), nearest - most, 0);
    if (fault < leastFault) [best, leastFault] = [place, fault];
  }
  if (best) return best;
  const [x, y] = [FIELD.width, FIELD.height].map((side) => 2 * MARGIN_PX + random.below(side - 4 * MARGIN_PX));
  ground.fillCircle(x, y - DIGGER.height / 2, DIGGER.height, null);
  return { x, y };
}

/** A place just under the roof, above a dry floor. */
export function findDrop(world: DiggersWorld, mostFallPx: number): Place | undefined {
  for (let i = 0; i < TRIES; i++) {
    const floor = tryFloor(world);
    if (!floor) continue;
    const [left, top] = [floor.x - ROOM.width / 2, floor.y - ROOM.height];
    const y = world.ground.sweep(ROOM, left, top, 0, -mostFallPx)?.freeY ?? top - mostFallPx;
    return { x: floor.x, y: y + ROOM.height / 2 };
  }
  return undefined;
}

/** `x` and `y` are its middle. */
export function putThing(world: DiggersWorld, kind: 'Crate' | 'Barrel', { x, y }: Place): number {
  const { Position, Velocity, Sprite, Rigid } = world;
  const thing = spawn(world, Position, Velocity, Sprite, Rigid, world[kind]);
  Sprite.frame[thing] = kind === 'Crate' ? CRATE_MASK : BARREL_MASK;
  const { width, height } = MASKS[Sprite.frame[thing]];
  Position.x[thing] = Math.floor(x - width / 2);
  Position.y[thing] = Math.floor(y - height / 2);
  return thing;
}
