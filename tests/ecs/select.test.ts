import {
  And,
  addComponent,
  addEntity,
  asBuffer,
  createRelation,
  Hierarchy,
  Not,
  Or,
  observe,
  onAdd,
  onRemove,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs';
import { createWorld, defineArray, defineComponent, despawn, openReplay, select, spawn } from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IdSet } from '../../src/ecs/id-set.ts';
import { play, rulesOf } from '../small-games.ts';

function setUp(entities = 40) {
  const world = createWorld({ seed: 1, width: 8, height: 8, entities });
  const [A, B] = ['A', 'B'].map((name) => defineComponent(world, name, {}));
  return { world, A, B, Plain: {} };
}

const QUERIES = [
  [() => [], () => true],
  [({ A }) => [A], (has) => has('A')],
  [({ A, B }) => [A, B], (has) => has('A') && has('B')],
  [({ A, B }) => [And(B, A)], (has) => has('A') && has('B')],
  [({ A, B }) => [A, Not(B)], (has) => has('A') && !has('B')],
  [({ A, B }) => [Not(A), B], (has) => !has('A') && has('B')],
  [({ A, B }) => [Not(A, B)], (has) => !has('A') && !has('B')],
  [({ A, B }) => [Or(A, B)], (has) => has('A') || has('B')],
  [({ A, B, Plain }) => [Or(A, Plain), Not(B)], (has) => (has('A') || has('Plain')) && !has('B')],
];

test('select matches a plain model after any history, by whichever functions it was made', () => {
  const step = fc.tuple(fc.nat(8), fc.nat(), fc.subarray(['A', 'B', 'Plain']));
  fc.assert(
    fc.property(fc.array(step, { minLength: 60, maxLength: 120 }), (steps) => {
      const parts = setUp(200);
      const { world } = parts;
      const model = new Map();
      for (const [action, dice, names] of steps) {
        const components = names.map((name) => parts[name]);
        const ids = [...model.keys()].sort((a, b) => a - b);
        const id = ids[dice % ids.length];
        if (action < 2) {
          const lowest = [...ids, 0].findIndex((each, i) => each !== i + 1) + 1;
          expect((action ? spawn : addEntity)(world, ...components)).toBe(lowest);
          model.set(lowest, new Set(names));
        } else if (action < 5 && id) {
          if (action === 2) (dice % 2 ? despawn : removeEntity)(world, id);
          if (action === 2) model.delete(id);
          else for (const name of names) model.get(id)[action === 3 ? 'add' : 'delete'](name);
          if (action > 2)
            for (const each of components) (action === 3 ? addComponent : removeComponent)(world, id, each);
        } else if (action === 5) query(world, [parts.A]);
        else {
          const [terms, matches] = QUERIES[dice % QUERIES.length];
          expect(select(world, terms(parts))).toEqual(
            ids.filter((each) => matches((name) => model.get(each).has(name))),
          );
          expect(select(world, [parts.A])).toEqual(ids.filter((each) => model.get(each).has('A')));
          expect([...world.registry.alive.keys()].filter((each) => world.registry.alive[each])).toEqual(ids);
        }
      }
    }),
    { numRuns: 200 },
  );
});

test('it gives the same array until its matches change, and never alters one that it gave', () => {
  const { world, A, B } = setUp();
  for (let i = 0; i < 4; i++) spawn(world, A);
  const first = select(world, [A, Not(B)]);
  spawn(world, A, B);
  expect(select(world, [A, Not(B)])).toBe(first);
  const visited = first.map((entity) => {
    despawn(world, entity);
    return select(world, [A, Not(B)]).length;
  });
  expect([first, visited]).toEqual([
    [1, 2, 3, 4],
    [3, 2, 1, 0],
  ]);
});

test('it is right after an observer has asked halfway through a change, and beside a buffered query', () => {
  const { world, A, B } = setUp();
  query(world, [A, Not(B)], asBuffer);
  observe(world, onRemove(B), () => void select(world, [A, Not(B)]));
  const entity = spawn(world, A);
  for (const [change, matches] of [
    [addComponent, []],
    [removeComponent, [entity]],
    [addComponent, []],
  ]) {
    change(world, entity, B);
    expect(select(world, [A, Not(B)])).toEqual(matches);
  }
});

test('it leaves a loop over bitecs’s own query undisturbed', () => {
  const { world, A } = setUp();
  for (let i = 0; i < 6; i++) spawn(world, A);
  for (const entity of query(world, [A])) {
    despawn(world, entity);
    select(world, [A]);
  }
  expect(select(world, [A])).toEqual([]);
});

test('terms that it cannot take are named', () => {
  const { world, A, B } = setUp();
  expect(() => select(world, A)).toThrow(/list of terms/);
  expect(() => select(world, [A, undefined])).toThrow(/not undefined/);
  expect(() => select(world, [Not(Or(A, B))])).toThrow(/cannot nest/);
  expect(() => select(world, [Hierarchy(createRelation())])).toThrow(/Hierarchy/);
  expect(() => select(world, [setUp().A])).toThrow(/another world/);
});

test('bitecs’s addEntity is refused in a full world, which stays sound', () => {
  const { world, A } = setUp(2);
  expect([addEntity(world, A), spawn(world, A)]).toEqual([1, 2]);
  expect(() => addEntity(world, A)).toThrow(/spawn.*full at 2/);
  removeEntity(world, 1);
  expect([spawn(world), select(world, [A]), select(world, [])]).toEqual([1, [2], [1, 2]]);
});

test('an observer may spawn while an entity comes or goes', () => {
  const { world, A, B } = setUp();
  for (const hook of [onAdd, onRemove]) observe(world, hook(A), () => void spawn(world, B));
  despawn(world, spawn(world, A));
  expect([select(world, []), select(world, [B]), spawn(world)]).toEqual([[2, 3], [2, 3], 1]);
});

test('observers hear nothing of a seek, and count alike before and after one', () => {
  let heard = 0;
  const rules = rulesOf(
    (world) => {
      const kills = defineArray(world, 'kills', Int32Array, 2);
      observe(world, onRemove(world.Bomb), () => void [kills[0]++, heard++]);
      observe(world, onAdd(world.Bomb, Not(world.Solid)), () => void [kills[1]++, heard++]);
      return { kills };
    },
    [
      (world) => {
        const [bomb] = select(world, [world.Bomb]);
        if (world.input === 0) spawn(world, world.Bomb, world.Solid);
        else if (world.input === 1) removeComponent(world, bomb, world.Solid);
        else despawn(world, bomb);
      },
    ],
  );
  const game = play(rules, [0, 0, 0, 0, 0, 0, 1, 2]);
  const [hash, before] = [game.hash(), heard];
  game.seek(0);
  expect([[...game.world.kills], heard, game.hash()]).toEqual([[0, 0], before, game.log.hashes[0]]);
  game.keepRecent(8);
  game.seek(8);
  game.seek(6);
  play(rules, [1, 2], game);
  expect([[...game.world.kills], game.hash(), openReplay(rules, game.toReplay()).hash()]).toEqual([[1, 7], hash, hash]);
});

test('an id set walks its members in order, across its words and groups', () => {
  const id = fc.oneof(fc.integer({ min: 1, max: 65_535 }), fc.constantFrom(1, 31, 32, 1023, 1024, 65_535));
  fc.assert(
    fc.property(fc.uniqueArray(id), fc.nat(5), (ids, dropped) => {
      const set = new IdSet(65_535);
      for (const each of ids) set.add(each);
      for (const each of ids.slice(0, dropped)) set.delete(each);
      const walked = [];
      for (let each = set.next(0); each; each = set.next(each)) walked.push(each);
      expect(walked).toEqual(ids.slice(dropped).sort((a, b) => a - b));
    }),
  );
});
