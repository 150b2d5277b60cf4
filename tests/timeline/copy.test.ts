import { startGame } from 'bulwark-engine';
import { sandbox } from 'bulwark-engine/games';
import { expect, test } from 'vitest';

const pour = (tick) => ({ x: 50 + (tick % 300), y: 40, tool: tick % 3, size: 1, use: tick % 50 < 10 });

test('a copy plays a past moment again, and the game goes on untouched', () => {
  const [game, twin] = [0, 1].map(() => startGame(sandbox, { seed: 1, scene: 'empty' }));
  game.keepRecent(8);
  const hashes = [];
  for (let tick = 0; tick < 600; tick++) for (const each of [game, twin]) each.step(pour(tick));
  for (const tick of [0, 300, 600]) {
    const copy = game.copyNear(tick);
    expect([copy.tick, copy.lastTick]).toEqual([tick - (tick % 256), 600]);
    copy.seek(tick);
    hashes.push(copy.hash());
    while (copy.advance());
    expect(copy.hash()).toBe(game.hash());
  }
  game.seek(595);
  while (game.tick < 800) game.step(pour(game.tick));
  while (twin.tick < 800) twin.step(pour(twin.tick));
  expect(game.toReplay()).toBe(twin.toReplay());
  expect([0, 300, 600].map((tick) => twin.seek(tick) && twin.hash())).toEqual(hashes);
  expect(() => game.copyNear(801)).toThrow('has ticks 0 to 800');
});
