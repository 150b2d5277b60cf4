import { addCrates, addTerrain, Bitmap, createWorld, dropLoosePieces, moveCrates, spawn } from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const MATERIALS = { earth: { color: 1 }, rock: { color: 2, hardness: Infinity }, water: { color: 3, flow: 'liquid' } };

function yard(settings = {}) {
  const world = createWorld({
    seed: 1,
    width: 64,
    height: 200,
    masks: [Bitmap.fromPicture(Array(4).fill('#'.repeat(10)))],
  });
  const ground = addTerrain(world, { materials: MATERIALS });
  const Crate = addCrates(world, { ground, ...settings });
  const { Position } = world;
  const drop = (x, y) => {
    const crate = spawn(world, Crate, Position, world.Velocity, world.Sprite);
    [Position.x[crate], Position.y[crate]] = [x, y];
    return crate;
  };
  const run = (ticks = 80) => Array.from({ length: ticks }, () => moveCrates(world));
  return { world, ground, Crate, drop, run, y: Position.y };
}

test('crates stack, sink through water, land on a floor of one pixel at any speed, and report each landing once', () => {
  const { ground, Crate, drop, run, y } = yard({ gravity: 9, fallSpeed: 50 });
  ground.fillRect(0, 150, 64, 1, 'earth');
  ground.fillRect(0, 120, 64, 30, 'water');
  const [low, high] = [drop(10, 40), drop(15, 0)];
  const landings = Array.from({ length: 30 }, () => run(1) && Crate.impact[low]).filter(Boolean);
  expect([y[low], y[high], Crate.restsOn[low], Crate.restsOn[high], landings.length]).toEqual([146, 142, 0, low, 1]);
});

test('a crate falls again when the ground or the crate under it goes, and a lifted one stays up', () => {
  const { ground, Crate, drop, run, y } = yard();
  ground.fillRect(0, 100, 64, 2, 'earth');
  const [low, high] = [drop(10, 96), drop(10, 92)];
  Crate.lifted[low] = 1;
  run();
  expect([y[high], Crate.grounded[low]]).toEqual([96, 0]);
  ground.fillRect(0, 100, 64, 2, null);
  run();
  expect([y[low], y[high]]).toEqual([96, 196]);
});

test('with a bearing it crushes a spike that can erode, and no other', () => {
  const { ground, drop, run, y } = yard({ bearing: 0.5 });
  ground.fillRect(0, 100, 64, 9, 'earth');
  ground.fillRect(4, 80, 2, 20, 'earth');
  ground.fillRect(34, 80, 2, 20, 'rock');
  const crates = [drop(0, 0), drop(30, 0)];
  run();
  expect([y[crates[0]], y[crates[1]], ground.count('earth')]).toEqual([96, 76, 64 * 9]);
});

test('however they are dropped, all come to stand, and no two overlap', () => {
  const places = fc.array(fc.tuple(fc.integer({ min: -5, max: 60 }), fc.integer({ min: -30, max: 100 })), {
    maxLength: 14,
  });
  const check = (starts) => {
    const { world, Crate, drop, run, y } = yard();
    const crates = starts.map((start) => drop(...start));
    run(120);
    const meet = (a, b) =>
      a < b && Math.abs(world.Position.x[a] - world.Position.x[b]) < 10 && Math.abs(y[a] - y[b]) < 4;
    expect(crates.filter((a) => !Crate.grounded[a] || crates.some((b) => meet(a, b)))).toEqual([]);
  };
  fc.assert(fc.property(places, check), { seed: 1, numRuns: 60 });
});

test('what is cut off one terrain lands in another, whole and in its colours', () => {
  const { world, ground } = yard();
  const hull = addTerrain(world, { width: 30, height: 20, open: true, materials: MATERIALS });
  world.Position.x[hull.entity] = 20;
  hull.fillRect(20, 0, 4, 4, 'rock');
  hull.fillRect(24, 0, 20, 4, { material: 'earth', color: 0xff00ff });
  hull.fillRect(28, 0, 2, 4, null);
  for (let tick = 0; tick < 90; tick++) {
    world.contacts.clear();
    dropLoosePieces(world);
    hull.passPiecesTo(ground, 'earth');
  }
  expect([hull.count('earth'), ground.count('earth'), ground.atRest]).toEqual([16, 56, true]);
  expect([ground.colorAt(30, 199), ground.colorAt(43, 196), ground.colorAt(43, 195)]).toEqual([
    0xff00ff,
    0xff00ff,
    null,
  ]);
});

test.each([1e17, -3e9, Infinity, Number.NaN])(
  'a crate at %d is refused by name, and so is one with no speed',
  (far) => {
    for (const place of [
      [far, 5],
      [5, far],
    ]) {
      const { drop, run } = yard();
      const crate = drop(...place);
      expect(() => run(1)).toThrow(new RegExp(`^Crates must be within .* Position of entity ${crate} is`));
    }
    const { world, drop, run } = yard();
    world.Velocity.y[drop(5, 5)] = Number.NaN;
    expect(() => run(1)).toThrow('Velocity.y of entity 2 is NaN');
  },
);
