// What each theme puts where. Whatever clears ground comes before whatever holds a liquid.
import type { ThemeName } from '../options.ts';
import { FIELD } from '../tuning.ts';
import { between, type Room } from './cave.ts';
import {
  barrel,
  basin,
  blob,
  crystals,
  floorBelow,
  island,
  mushroom,
  pillar,
  pocket,
  proppedRoof,
  roofAbove,
  type Site,
  seam,
  stalactite,
  strut,
  timber,
} from './fittings.ts';

type Furnisher = (site: Site, hall: Room, rooms: Room[]) => void;

const [AMBER, CYAN, VIOLET, PINK] = [0xffb040, 0x40e0ff, 0xb070ff, 0xff60b0];

/** A place across a room, as a share of its radius, give or take a little. */
function across({ random }: Site, { x, radiusX }: Room, share: number): number {
  return Math.round(x + radiusX * (share + between(random, -0.06, 0.06)));
}

function scatterSeams(site: Site, count: number, material: 'coal' | 'stone' | 'ice'): void {
  const { random } = site;
  for (let i = 0; i < count; i++)
    seam(site, random.below(FIELD.width) - 80, random.below(FIELD.height), between(random, 110, 240), material);
}

function roofCrystals(site: Site, room: Room, share: number, color: number): void {
  const x = across(site, room, share);
  const y = roofAbove(site, x, room.y);
  if (y < room.y && site.ground.materialAt(x, y) === 'earth') crystals(site, x, y, 1, color);
}

const mine: Furnisher = (site, hall, rooms) => {
  const { ground, random, lamps } = site;
  scatterSeams(site, 14, 'coal');
  const deckY = hall.y + 18;
  const [left, right] = [-1, 1].map(
    (side) => ground.raycast(hall.x, deckY, side * 330, 0)?.pixelX ?? hall.x + side * 330,
  );
  for (const [from, to] of [
    [left, hall.x - 45],
    [right, hall.x + 45],
  ]) {
    const postX = Math.round(to + 0.3 * (from - to));
    strut(site, postX, deckY, 0, 1);
    for (const side of [-1, 1]) timber(site, postX, deckY + 30, postX + 30 * side, deckY, 1.5);
    // A hair parts the deck from its post. As one piece they would be large, and slow to tumble while they burn.
    ground.fillRect(postX - 36, deckY - 3, 72, 7, null);
    timber(site, from, deckY, to, deckY, 2);
    barrel(site, postX + 20, deckY + 40);
    site.barrels.push({ x: Math.round((from + to) / 2), y: deckY - 9 });
    lamps.push({ x: postX + 50 * Math.sign(from - to), y: deckY - 48, color: AMBER, reachPx: 150, hangs: true });
  }
  island(site, across(site, hall, 0), hall.y - 70, 46, AMBER);
  for (const share of [-0.55, 0.55]) stalactite(site, across(site, hall, share), hall.y - 40, 40, 'stone');
  const first = random.below(2);
  for (const [i, room] of rooms.entries()) {
    if (i % 2 === first) proppedRoof(site, room, i % 4 === first);
    else lamps.push({ x: across(site, room, 0), y: room.y - 14, color: AMBER, reachPx: 140, hangs: true });
  }
  for (const [i, room] of rooms.entries()) {
    if (i % 2 !== first && room.y > 200)
      pocket(site, across(site, room, 0.1), room.y - room.radiusY - 8, 30, 11, 'oil');
    barrel(site, across(site, room, i % 3 ? 0.55 : -0.2), room.floorY - 24);
  }
  basin(site, hall.x, hall.floorY, 42, 16, 'oil');
};

const grotto: Furnisher = (site, hall, rooms) => {
  const { random } = site;
  scatterSeams(site, 9, 'ice');
  for (const share of [-0.5, 0, 0.5])
    island(site, across(site, hall, share), hall.y + (share ? 20 : -45), share ? 38 : 48, share ? CYAN : VIOLET);
  for (const share of [-0.68, -0.42, -0.24, 0.24, 0.42, 0.68])
    stalactite(
      site,
      across(site, hall, share),
      hall.y - 40,
      between(random, 34, 58),
      random.below(3) ? 'stone' : 'ice',
    );
  // The hall's lake reaches down to just above the two rooms below it.
  basin(
    site,
    hall.x,
    hall.floorY,
    100,
    Math.min(rooms[6].y - rooms[6].radiusY, rooms[7].y - rooms[7].radiusY) - hall.floorY - 30,
    'water',
  );
  const first = random.below(2);
  for (const [i, room] of rooms.entries()) {
    const isLowest = room.y > 450;
    if (!isLowest && i % 2 === first) basin(site, room.x, room.floorY, 38, 42, 'water');
    else if (!isLowest) blob(site, room.x, room.floorY + 16, 40, 14, { material: 'sand', only: 'earth' });
    else barrel(site, across(site, room, 0.3), room.floorY - 24);
    for (const share of [-0.35, 0.3])
      stalactite(site, across(site, room, share), room.y, between(random, 26, 38), random.below(3) ? 'stone' : 'ice');
    roofCrystals(site, room, i % 2 ? 0.6 : -0.6, i % 3 ? CYAN : VIOLET);
  }
  for (const room of [hall, ...rooms]) {
    for (const share of [-0.78, -0.66, 0.7])
      mushroom(site, across(site, room, share), room.floorY - 26, random.below(2) ? PINK : CYAN);
  }
  for (const share of [-0.5, 0.5]) barrel(site, across(site, hall, share), hall.y - 10);
};

const volcano: Furnisher = (site, hall, rooms) => {
  const { random } = site;
  scatterSeams(site, 10, 'stone');
  for (const share of [-0.34, 0.34]) island(site, across(site, hall, share), hall.y - 20, 42, PINK);
  basin(site, hall.x, hall.floorY, 92, 34, 'lava');
  for (const share of [-0.6, 0.6]) pillar(site, across(site, hall, share), hall.floorY - 40, between(random, 75, 100));
  pocket(site, hall.x, Math.max(roofAbove(site, hall.x, hall.y) - 6, 42), 44, 16, 'water');
  const first = random.below(3);
  for (const [i, room] of rooms.entries()) {
    if (i % 3 === first) basin(site, room.x, room.floorY, 34, 17, 'lava');
    else {
      if (i % 2) pillar(site, across(site, room, -0.1), room.y, between(random, 52, 64));
      else stalactite(site, across(site, room, 0), room.y, 36, 'stone');
      barrel(site, across(site, room, 0.45), room.floorY - 24);
      roofCrystals(site, room, -0.5, AMBER);
    }
    if (room.y < 200) continue;
    const [x, y] = [across(site, room, 0.1), room.y - room.radiusY - 14];
    if (floorBelow(site, x, y) === y) pocket(site, x, y, 32, 12, i % 3 === first ? 'water' : 'gas');
  }
  for (const share of [-0.55, 0.55]) pocket(site, across(site, hall, share), hall.floorY + 36, 34, 14, 'gas');
};

export const FURNISHERS: Record<ThemeName, Furnisher> = { mine, grotto, volcano };
