// Seeded random play of Invaders over many games. It fails on any error, or if a shield pixel comes back within a wave.
// After `npm run build:lib`: node scripts/soak-invaders.mjs [ticks]
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Random, startGame } from 'bulwark-engine';
import { invaders } from 'bulwark-engine/games';

const DEFAULT_TICKS = 1_000_000;
const MEAN_HOLD_TICKS = 20;

/** Half of the games start with a few aliens, since random play would hardly ever clear a wave otherwise. */
function pickOptions(seed, random) {
  const options = { seed, players: 1 + (seed % 2), lives: 3 + random.below(4), wave: 1 + random.below(10) };
  if (random.below(2)) options.alive = Array.from({ length: 1 + random.below(9) }, () => random.below(55));
  return options;
}

/** Returns a check to run after each tick. The field is blank between waves and during the prompt, which it skips. */
function watchShields(game) {
  const { world } = game;
  const bitmaps = world.shields.map((shield) => world.bitmaps[world.Shield.bitmap[shield]]);
  const seen = new Map();
  return () => {
    if (world.bitmaps[world.Shield.bitmap[world.ground]].count() === 0) return;
    const { player } = world.play;
    const turn = `player ${player + 1}, wave ${world.players[player].wave}`;
    if (!seen.has(turn)) {
      const copies = bitmaps.map(({ pixels }) => pixels.slice());
      seen.set(turn, copies);
    }
    for (const [i, before] of seen.get(turn).entries()) {
      const { pixels } = bitmaps[i];
      for (let at = 0; at < pixels.length; at++) {
        if (pixels[at] > before[at]) throw new Error(`A pixel of shield ${i} came back for ${turn}.`);
      }
      before.set(pixels);
    }
  };
}

export function soak(ticks) {
  const totals = { ticks: 0, games: 0, wavesCleared: 0 };
  while (totals.ticks < ticks) {
    const random = new Random(++totals.games);
    const options = pickOptions(totals.games, random);
    const game = startGame(invaders, options);
    const checkShields = watchShields(game);
    let [heading, cursor, lost] = [0, 0, false];
    try {
      for (; !lost && totals.ticks < ticks; totals.ticks++) {
        if (random.below(MEAN_HOLD_TICKS) === 0) heading = random.below(4);
        game.step({ left: (heading & 1) !== 0, right: (heading & 2) !== 0, fire: random.below(2) === 0 });
        checkShields();
        cursor = game.world.events.read(cursor, ({ type }) => {
          lost ||= type === 'gameLost';
        });
      }
    } catch (cause) {
      throw new Error(`Invaders failed at tick ${game.tick} with the options ${JSON.stringify(options)}.`, { cause });
    }
    for (const { wave } of game.describe().players) totals.wavesCleared += wave - options.wave;
  }
  return totals;
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const wanted = Number(process.argv[2] ?? DEFAULT_TICKS);
  if (!Number.isSafeInteger(wanted) || wanted < 1) {
    console.error('Usage: node scripts/soak-invaders.mjs [ticks], where ticks is a whole number above 0.');
    process.exit(2);
  }
  const { ticks, games, wavesCleared } = soak(wanted);
  console.log(
    `${ticks} ticks, ${games} games, ${wavesCleared} waves cleared: no error, and no shield pixel came back.`,
  );
}
