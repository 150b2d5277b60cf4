import { openReplay, startGame } from 'bulwark-engine';
import { invaders } from 'bulwark-engine/games';
import { expect, test } from 'vitest';
import { openReplayUnplayed } from '../../src/timeline/files/replay/open.ts';

const played = startGame(invaders, { seed: 1 });
while (played.tick < 900) played.step({ fire: played.tick % 40 === 0, left: played.tick % 200 < 80 });
const text = played.toReplay();

test('an unplayed replay is at its start, and gets to the recorded end', () => {
  const heard = [];
  const game = openReplayUnplayed(invaders, text, (error) => heard.push(error));
  expect([game.tick, game.lastTick]).toEqual([0, 900]);
  for (const tick of [600, 100, 900]) game.seek(tick);
  expect([game.toReplay(), heard]).toEqual([text, []]);
});

test.each([
  [(file) => file.hashes.fill('0'.repeat(16), 2, 3), [256, 512]],
  [(file) => (file.finalHash = '0'.repeat(16)), [768, 900]],
])('it ends at the first wrong hash, played or sought, and is a sound game up to there: %#', (spoil, [agreed, end]) => {
  const file = JSON.parse(text);
  spoil(file);
  for (const toEnd of [(game) => game.seek(900), (game) => Array.from({ length: 900 }, () => game.advance())]) {
    const heard = [];
    const game = openReplayUnplayed(invaders, JSON.stringify(file), ({ message }) => heard.push(message));
    toEnd(game);
    for (const tick of [0, game.lastTick]) game.seek(tick);
    expect([game.lastTick, heard]).toEqual([end, [expect.stringContaining(`between ticks ${agreed} and ${end}`)]]);
    expect(openReplay(invaders, game.toReplay()).tick).toBe(end);
  }
});
