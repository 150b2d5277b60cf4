import { Bitmap, dropLoosePieces, Random } from 'bulwark-engine';
import { expect, test } from 'vitest';
import {
  areCountsTrue,
  census,
  emptyTerrain,
  materials,
  pictureOf,
  scatterMatter,
  settle,
  terrainFrom,
} from './matter.ts';

/** Cuts away the pixels marked X, and returns the terrain at rest. */
function afterCut(picture, options = { crumb: 0 }) {
  const made = terrainFrom(
    picture.map((row) => row.replaceAll('X', 'e')),
    options,
  );
  for (const [y, row] of picture.entries()) {
    for (const [x, letter] of [...row].entries()) if (letter === 'X') made.terrain.fillRect(x, y, 1, 1, null);
  }
  const landings = [];
  settle(made, () => landings.push(...made.terrain.landings));
  expect(areCountsTrue(made.terrain)).toBe(true);
  return { ...made, landings, picture: pictureOf(made.terrain) };
}

test.each([
  ['falls whole', ['#Xeb.', '...b.', '.....', '.....'], ['#....', '.....', '..eb.', '...b.']],
  ['is held by a corner', ['#X...', '.ee..', '.....'], ['#....', '.ee..', '.....']],
  ['is held by the bottom', ['eeX#', 'e...', 'e...'], ['ee.#', 'e...', 'e...']],
  ['is not held by a side', ['eeX#', '....', '....'], ['...#', '....', 'ee..']],
  ['stays if it was built in the air and never cut', ['#X..ee', '......'], ['#...ee', '......']],
  ['carries what is in it', ['#Xeeee', '..eswe', '..eeee', '......'], ['#.....', '..eeee', '..eswe', '..eeee']],
  ['sinks, and the liquid rises', ['#Xee', '....', 'ww..', 'wwww'], ['#...', '....', 'wwww', 'wwee']],
])('a piece %s', (_, before, after) => {
  expect(afterCut(before).picture).toEqual(after);
});

test('a piece keeps its colours over many chunks, lands once, crushes on its way, and is ground again', () => {
  const made = emptyTerrain(300, 400);
  const { world, terrain } = made;
  terrain.fillRect(0, 0, 300, 5, 'rock');
  terrain.fillRect(20, 5, 200, 100, 'earth');
  terrain.fillLine(30, 20, 200, 90, 4, { paint: 0x00ff00 });
  terrain.fillRect(0, 5, 300, 5, null);
  const colors = (top) =>
    Array.from({ length: 19_000 }, (_, i) => terrain.colorAt(20 + (i % 200), top + Math.floor(i / 200)));
  const [before, body, landings, crushed] = [colors(10), Bitmap.circle(1), [], new Set()];
  settle(made, () => {
    landings.push(...terrain.landings);
    for (const x of [17, 18, 100, 219, 220]) if (terrain.crushing(body, x, 397)) crushed.add(x);
  });
  expect(colors(305)).toEqual(before);
  expect(landings).toEqual([{ x: 20, y: 305, width: 200, height: 95, pixels: 19_000, speed: 6 }]);
  expect([[...crushed], terrain.pieces, terrain.count('earth')]).toEqual([[18, 100, 219], [], 19_000]);
  const events = [];
  world.events.read(0, ({ type, a, b, c }) => events.push([type, a, b, c]));
  expect(events).toEqual([['pieceLanded', 120, 400, 19_000]]);
});

test('a piece lies on powder, sleeps there, and falls again when that runs out', () => {
  const made = afterCut(['#Xee..', '......', '#ssss#', '#ssss#', '######', '......', '......', '......']);
  expect([made.picture[1], made.landings.length, made.terrain.pieces[0].speed]).toEqual(['..ee..', 1, 0]);
  made.terrain.fillRect(1, 4, 4, 1, null);
  settle(made);
  expect(made.terrain.pieces[0].y).toBeGreaterThan(4);
});

test('crumbs become debris, and a piece leaves by an open bottom', () => {
  const made = terrainFrom(['#eee', '....'], { crumb: 2 });
  made.terrain.fillRect(1, 0, 1, 1, null);
  dropLoosePieces(made.world);
  expect(made.terrain.debris).toEqual([2, 3].map((x) => ({ x, y: 0, color: 0x8a5a2b, material: 'earth' })));
  made.world.contacts.clear();
  expect([made.terrain.debris, pictureOf(made.terrain)]).toEqual([[], ['#...', '....']]);
  const { terrain } = afterCut(['#Xe.e', '..e.e', '..eee', '.....'], { crumb: 0, open: true });
  expect([terrain.count('earth'), terrain.pieces]).toEqual([0, []]);
});

test('a material that holds lets go when it is destroyed, and loosen drops what was built in the air', () => {
  const made = terrainFrom(['bee.ee', '......'], {
    crumb: 0,
    materials: { ...materials, brick: { color: 1, holds: true } },
  });
  made.terrain.loosen(0, 0, 6, 2);
  settle(made);
  expect(pictureOf(made.terrain)).toEqual(['bee...', '....ee']);
  made.terrain.fillRect(0, 0, 1, 1, 'earth');
  settle(made);
  expect(pictureOf(made.terrain)).toEqual(['......', 'eee.ee']);
});

/** The fixed pixels that a plain flood from the rock and the bottom does not reach. */
function countUnheld(terrain) {
  const rows = pictureOf(terrain).map((row) => [...row]);
  const stack = rows.flatMap((row, y) =>
    row.flatMap((letter, x) => (letter === '#' || y === rows.length - 1 ? [[x, y]] : [])),
  );
  while (stack.length > 0) {
    const [x, y] = stack.pop();
    if (!/[#eb]/.test(rows[y]?.[x] ?? '')) continue;
    rows[y][x] = '.';
    for (let i = 0; i < 9; i++) stack.push([x + (i % 3) - 1, y + Math.floor(i / 3) - 1]);
  }
  return rows.flat().filter((letter) => /[eb]/.test(letter)).length;
}

test('after random cuts, nothing is left hanging and nothing is lost', () => {
  let landed = 0;
  for (let seed = 0; seed < 8; seed++) {
    const random = new Random(seed);
    const made = emptyTerrain(200, 150, { crumb: 0 });
    const { terrain } = made;
    terrain.fillRect(0, 0, 200, 150, 'earth');
    terrain.fillCircle(random.below(200), random.below(150), 3, 'rock');
    for (let i = 0; i < 30; i++) {
      terrain.fillLine(
        ...[200, 150, 200, 150].map((side) => random.below(side + 40) - 20),
        random.below(5),
        i % 5 ? null : 'water',
      );
      if (i % 3 === 0) dropLoosePieces(made.world);
    }
    const before = census(terrain);
    settle(made, () => (landed += terrain.landings.length), 8000);
    expect([countUnheld(terrain), census(terrain)]).toEqual([0, before]);
  }
  expect(landed).toBeGreaterThan(50);
});

test('hundreds of pieces all fall at once, through water too', () => {
  const made = emptyTerrain(200, 130, { crumb: 0 });
  scatterMatter(made.terrain, 1, ['earth', 'earth', 'earth', 'water']);
  made.terrain.loosen(0, 0, 200, 130);
  let most = 0;
  settle(made, () => (most = Math.max(most, made.terrain.pieces.length)), 8000);
  expect([countUnheld(made.terrain), most > 512]).toEqual([0, true]);
});

test('a search near a crater ends in its tick, and a long one is spread over ticks', () => {
  const made = emptyTerrain(2048, 1024);
  const { world, terrain } = made;
  terrain.fillRect(0, 0, 2048, 1024, 'earth');
  terrain.blast(1000, 800, 20, 2);
  dropLoosePieces(world);
  expect(terrain.atRest).toBe(true);
  terrain.fillRect(0, 1000, 2048, 3, null);
  let ticks = 0;
  for (; terrain.pieces.length === 0; ticks++) dropLoosePieces(world);
  expect([ticks, terrain.pieces[0].width, terrain.pieces[0].height]).toEqual([5, 2048, 1000]);
});

test.each([600, 4500])('%i pieces lie on sand, and all fall when it is removed', (count) => {
  const rows = Math.ceil(count / 600);
  const made = emptyTerrain(1200, 6 * rows, { crumb: 0 });
  const { world, terrain } = made;
  for (let row = 0; row < rows; row++) {
    terrain.fillRect(0, 6 * row + 5, 1200, 1, 'rock');
    terrain.fillRect(0, 6 * row + 2, 1200, 3, 'sand');
  }
  for (let i = 0; i < count; i++) terrain.fillRect(2 * (i % 600), 6 * Math.floor(i / 600) + 1, 1, 1, 'earth');
  terrain.loosen(0, 0, 1200, 6 * rows);
  for (let tick = 0; tick < 40; tick++) dropLoosePieces(world);
  terrain.fillRect(0, 0, 1200, 6 * rows, { material: null, only: 'sand' });
  settle(made);
  expect([countUnheld(terrain), terrain.count('earth')]).toEqual([0, count]);
});

test.each([
  ['a ledge that it brushes', (terrain) => terrain.fillRect(190, 180, 10, 3, 'rock'), 100],
  ['a spike between its teeth', (terrain) => terrain.fillRect(51, 150, 1, 150, 'rock'), 70],
  ['a wall that is built on to it', (terrain, tick) => tick === 9 && terrain.fillRect(0, 0, 10, 300, 'rock'), 18],
  ['the bottom', () => {}, 219],
])('a falling comb is stopped by %s', (_, build, top) => {
  const made = emptyTerrain(200, 300);
  const { terrain } = made;
  terrain.fillRect(10, 10, 180, 5, 'earth');
  for (let x = 10; x < 190; x += 4) terrain.fillRect(x, 15, 1, 76, 'earth');
  terrain.fillRect(189, 15, 1, 76, 'earth');
  const [count, tops] = [terrain.count('earth'), []];
  terrain.loosen(0, 0, 200, 100);
  settle(made, () => {
    build(terrain, tops.length);
    tops.push(terrain.raycast(100, 0, 0, 299).pixelY);
  });
  expect([Math.abs(tops.at(-1) - top) <= 6, countUnheld(terrain), terrain.count('earth')]).toEqual([true, 0, count]);
});
