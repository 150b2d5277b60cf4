// Random play of Siege, with what must hold at every moment. The tests run a little of it, and `npm run soak:siege` a lot.
import assert from 'node:assert/strict';

const LONGEST_FALL_TICKS = 240;
const LONGEST_WAVE_TICKS = 65 * 60;
const MOST_SAVE_BYTES = 200_000;

/** Hasty and careless, but it merges often enough to see late waves. */
export function randomInput(state, random) {
  const pick = (list) => list[random.below(list.length)];
  const x = random.below(3) ? 724 + random.below(600) : random.below(2200) - 76;
  const y = random.below(800);
  const tile = pick(state.tiles);
  const equal = state.tiles.find((other) => other !== tile && other.value === tile.value);
  const id = random.below(20) ? (tile?.id ?? 0) : random.below(40);
  const inputs = [
    { drop: x },
    { drop: tile?.x ?? x },
    { move: [id, x] },
    { hold: [id, x, y] },
    { proceed: random.below(4) === 0 },
  ];
  const merge = { move: [id, equal?.x ?? x] };
  return pick([...inputs, merge, merge, { shield: [x, y] }, { sand: [x, y] }, { dig: [x, y] }]);
}

/** Returns what the game came to, and how many enemies of each kind had to flee. */
export function soak({ startGame, resumeGame, Random, siege }, options, ticks) {
  const game = startGame(siege, options);
  const { world } = game;
  const random = new Random(options.seed);
  const fallingSince = new Map();
  const fled = [0, 0, 0, 0, 0];
  let [wave, waveSince, cursor, saveBytes] = [0, 0, 0, 0];
  while (game.tick < ticks && game.describe().phase !== 'lost') {
    const state = game.describe();
    const where = `${JSON.stringify(options)}, tick ${game.tick}`;
    if (state.wave !== wave || state.breath > 0 || state.phase === 'won') [wave, waveSince] = [state.wave, game.tick];
    assert(game.tick - waveSince < LONGEST_WAVE_TICKS, `A wave does not end: ${where}`);
    const standing = state.tiles.filter(({ id }) => world.Crate.grounded[id]);
    for (const { id, x, y } of state.tiles) {
      assert(x >= 0 && x < state.width && y < world.height, `A tile is outside the field: ${where}`);
      if (world.Crate.grounded[id] || world.Crate.lifted[id] || world.Velocity.y[id] > 4) fallingSince.delete(id);
      else
        assert(
          game.tick - (fallingSince.get(id) ?? fallingSince.set(id, game.tick).get(id)) < LONGEST_FALL_TICKS,
          `A tile hangs: ${where}`,
        );
    }
    for (const a of standing) {
      const meets = (b) => a !== b && Math.abs(a.x - b.x) < 32 && (a.x !== b.x || Math.abs(a.y - b.y) < 32);
      assert(!standing.some(meets), `Two tiles overlap: ${where}`);
    }
    game.step(randomInput(state, random));
    for (let idle = random.below(4) ? random.below(24) : 0; idle > 0; idle--) {
      game.step({});
      cursor = world.events.read(cursor, ({ type, c }) => type === 'foeFled' && fled[c]++);
    }
    if (random.below(60) === 0) saveBytes = Math.max(saveBytes, game.save().length);
  }
  assert(saveBytes <= MOST_SAVE_BYTES, `A save takes ${saveBytes} bytes: ${JSON.stringify(options)}`);
  assert.equal(resumeGame(siege, game.save()).hash(), game.hash());
  return { ticks: game.tick, wave: game.describe().wave, phase: game.describe().phase, fled, saveBytes };
}
