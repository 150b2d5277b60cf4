import { Random, startGame } from 'bulwark-engine';
import { classic, gravity } from 'bulwark-engine/games';
import { describe, expect, test } from 'vitest';
import { tileColors } from '../../src/games/board/page/palette.ts';
import { tileLabel } from '../../src/games/board/page/textures.ts';
import { contrast } from './contrast.ts';

const board = (...rows) =>
  rows.map((row) =>
    row
      .trim()
      .split(/ +/)
      .map((cell) => Number(cell) || 0),
  );
const withoutNew = ({ board, spawned }) =>
  board.map((line, r) => line.map((value, c) => (spawned.some(({ row, col }) => row === r && col === c) ? 0 : value)));
const eventsOf = (game, act) => {
  const types = [];
  const cursor = game.world.events.total;
  act();
  game.world.events.read(cursor, ({ type }) => types.push(type));
  return types;
};

describe('classic', () => {
  test('tiles merge once a move, from the wall outwards', () => {
    const game = startGame(classic, { seed: 1, board: board('2 2 2 2', '4 . 4 8', '. 2 2 2', '2 4 2 .') });
    game.step({ move: 'left' });
    expect(withoutNew(game.describe())).toEqual(board('4 4 . .', '8 8 . .', '4 2 . .', '2 4 2 .'));
    expect(game.describe()).toMatchObject({ score: 20, spawned: [expect.anything()] });
  });

  test('a push that moves nothing is refused: an event, but no tick, tile or change of hash', () => {
    const game = startGame(classic, { seed: 1, board: board('2 . .', '4 . .', '. . .') });
    const hash = game.hash();
    expect(eventsOf(game, () => expect(game.step({ move: 'left' })).toBe(false))).toEqual(['moveRefused']);
    expect([game.tick, game.hash()]).toEqual([0, hash]);
  });

  test('a last move that makes 2048 is a win, and going on finds the loss', () => {
    const game = startGame(classic, { seed: 1, board: board('1024 1024 8', '16 32 64', '128 256 512') });
    game.step({ move: 'left' });
    expect(game.describe().phase).toBe('won');
    game.step({ keepGoing: true });
    expect(game.describe()).toMatchObject({ phase: 'lost', moves: 1 });
  });

  test('a win is announced only once', () => {
    const game = startGame(classic, { seed: 1, board: board('1024 1024 . .', '. . . .', '1024 . . .', '. . . 1024') });
    const types = eventsOf(game, () => ['left', 'up', 'down'].map((move) => game.step({ move })));
    expect([types.filter((type) => type === 'gameWon').length, game.describe().phase]).toEqual([1, 'playing']);
  });

  test.each([3, 4, 5, 6, 7, 8])('size %i: the same move after an undo brings the same tile', (size) => {
    const game = startGame(classic, { seed: size, size });
    const moves = ['left', 'down', 'right', 'up', 'left', 'down'];
    const run = () => moves.map((move) => game.step({ move }) && game.describe());
    const first = run();
    game.seek(0);
    expect(run()).toEqual(first);
    expect(game.describe().board).toHaveLength(size);
  });
});

describe('gravity', () => {
  const start = (...rows) => startGame(gravity, { seed: 2, board: board(...rows) });

  test('an upward merge falls, with the selection', () => {
    const game = start('8 . . .', '2 . . .', '2 . . .', '4 . . .');
    game.step({ select: [2, 0] });
    game.step({ move: 'up' });
    expect(withoutNew(game.describe())).toEqual(board('. . . .', '8 . . .', '4 . . .', '4 . . .'));
    expect(game.describe()).toMatchObject({ selected: [2, 0], score: 4 });
  });

  test('a slide falls down the next column and scores nothing', () => {
    const game = start('. . . .', '8 . . .', '2 . . .', '4 . . .');
    game.step({ select: [1, 0] });
    game.step({ move: 'right' });
    expect(game.describe()).toMatchObject({ selected: [3, 1], score: 0, moves: 1 });
  });

  test('everything else is refused', () => {
    const game = start('. . . .', '. . . .', '. . . .', '2 4 . .');
    expect([game.step({ move: 'left' }), game.step({ select: [0, 0] }), game.step({ select: [3, 0] })]).toEqual([
      false,
      false,
      true,
    ]);
    expect(['up', 'down', 'left', 'right'].map((move) => game.step({ move }))).toEqual([false, false, false, false]);
    expect(() => game.step({ select: [4, 0] })).toThrow(/"select"/);
  });

  test('level stacks bring more tiles, and a full board with no pair is lost', () => {
    expect(start('. . . .', '. . . .', '. . . .', '8 16 32 64').describe().spawned).toHaveLength(1);
    expect(start('2 4 2 4', '4 2 4 2', '2 4 2 4', '4 2 4 2').describe().phase).toBe('lost');
    expect(start('2 4 2 4', '4 2 4 2', '2 4 2 4', '4 2 4 4').describe().phase).toBe('playing');
  });

  test.each([
    ['1024 64 32 32', [16, 32]],
    ['1024 8 32 32', [8, 16]],
    ['64 8 32 32', [2, 4]],
  ])('easy mode on %s drops %j', (floor, values) => {
    const random = new Random(1);
    const dropped = new Set();
    for (let i = 0; i < 80; i++) {
      const game = startGame(gravity, {
        seed: random.below(1e6),
        easy: true,
        board: board('. . . .', '. . . .', '. . . .', floor),
      });
      game.step({ select: [3, 3] });
      game.step({ move: 'left' });
      dropped.add(game.describe().spawned[0].value);
    }
    expect([...dropped].sort((a, b) => a - b)).toEqual(values);
  });
});

describe('tiles', () => {
  const ranks = Array.from({ length: 45 }, (_, i) => i + 1);

  test.each([
    [false, false],
    [false, true],
    [true, false],
    [true, true],
  ])('dark %s, selected %s: every label reaches 4.5:1', (dark, selected) => {
    for (const rank of ranks) {
      const { fill, ink } = tileColors(rank, dark, selected);
      expect(contrast(fill, ink), `rank ${rank}`).toBeGreaterThanOrEqual(4.5);
    }
    expect(new Set(ranks.slice(0, 17).map((rank) => tileColors(rank, dark, selected).fill)).size).toBe(17);
  });

  test('labels stay short', () => {
    expect([1, 17, 19, 20, 29, 40].map(tileLabel)).toEqual(['2', '131072', '524288', '1M', '512M', '1T']);
  });
});
