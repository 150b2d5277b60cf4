import { Bitmap, createWorld, definePool, despawn, spawn } from 'bulwark-engine';
import { SpriteBatch } from 'bulwark-engine/render';
import { Sheet } from 'bulwark-engine/sheets';
import { expect, test } from 'vitest';

const cut = (name, width, height) => ({ name, x: 0, y: 0, width, height });
const sheetOf = (settings) =>
  new Sheet(
    { width: 24, height: 24, data: new Uint8Array(4 * 24 * 24) },
    [cut('rock', 12, 12), cut('stand', 24, 24), cut('step', 24, 20)],
    { animations: { walk: { frames: ['stand', 'step'], ms: 100 } }, ...settings },
  );

/** The same sprites, one of each mask, as entities or in a pool. */
function scene(kind) {
  const masks = [new Bitmap(10, 16), new Bitmap(5, 5), new Bitmap(1, 1)];
  const world = createWorld({ seed: 1, width: 200, height: 200, rows: 8, masks });
  if (kind === 'pool') {
    const pool = definePool(world, 'things', { capacity: 4 });
    for (const mask of masks.keys()) pool.emit(100, 50, 0, 0, mask);
    return { world, source: pool };
  }
  const gone = spawn(world, world.Sprite);
  for (const mask of masks.keys()) {
    const id = spawn(world, world.Position, world.Sprite);
    [world.Position.x[id], world.Position.y[id], world.Sprite.frame[id]] = [100, 50, mask];
  }
  despawn(world, gone);
  return { world, source: [world.Sprite] };
}

function drawn(batch) {
  batch.beforeUpdate();
  const { columns, count, sheet } = batch.state;
  return Array.from({ length: count }, (_, i) => {
    const frame = sheet.frames[columns.frame[i]];
    return frame ? `${frame.name} ${columns.x[i]},${columns.y[i]}` : 'hidden';
  });
}

test.each(['entities', 'pool'])('%s: each mask has the frame or animation that the batch gives it', (kind) => {
  const { world, source } = scene(kind);
  const batch = SpriteBatch.of(world, source, { sheet: sheetOf(), frames: ['walk', 0] });
  expect(drawn(batch)).toEqual(['stand 100,50', 'rock 100,50', 'hidden']);
  world.tick = 6;
  expect(drawn(batch)[0]).toBe('step 100,50');
  expect(drawn(SpriteBatch.of(world, source, { sheet: sheetOf(), frames: 'step' }))).toEqual(
    Array(3).fill('step 100,50'),
  );
  expect(() => SpriteBatch.of(world, source, { sheet: sheetOf(), frames: ['fly'] })).toThrow(/"fly"/);
  expect(() => SpriteBatch.of(world, source, { frames: 0 })).toThrow(/need a sheet/);
});

test.each(['entities', 'pool'])('%s: art of any size meets its own mask at the point to align', (kind) => {
  const { world, source } = scene(kind);
  const batch = SpriteBatch.of(world, source, { sheet: sheetOf(), frames: ['walk', 'rock'], align: [0.5, 1] });
  expect(drawn(batch)).toEqual(['stand 93,42', 'rock 97,43', 'hidden']);
  world.tick = 6;
  expect(drawn(batch)[0]).toBe('step 93,46');
  const fine = SpriteBatch.of(world, source, { sheet: sheetOf({ scale: 2 }), align: [0.5, 0.5] });
  expect(drawn(fine)).toEqual(['rock 102,55', 'stand 96.5,46.5', 'step 94.5,45.5']);
  expect([world.Position.x, world.Position.y].flatMap((column) => [...new Set(column)].filter(Boolean))).toEqual([
    100, 50,
  ]);
});
