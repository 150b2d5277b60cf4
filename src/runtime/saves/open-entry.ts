import { LATEST_BEHAVIOUR } from '../../behaviour/running.ts';
import { ReplayError } from '../../timeline/files/replay/format.ts';
import type { Save } from '../../timeline/files/save/format.ts';
import { readSave } from '../../timeline/files/save/read.ts';
import { doesNotFit, restoreGame, rulesOfSave } from '../../timeline/files/save/restore.ts';
import { Game } from '../../timeline/game.ts';
import type { Rules } from '../../timeline/rules.ts';
import { type Entry, shapeOf, type Tail } from './entry.ts';
import { fitsTail, playTail } from './tail.ts';

/** The message is a reason to show a player, such as "it is damaged". */
export class SaveError extends Error {
  override readonly name = 'SaveError';
}

export function shapeOfGame({ world }: Game): string {
  return shapeOf(world.registry.parts.map(({ name }: { name: string }) => name));
}

/** Checks all that can be checked without making the game's world, and returns the save. Throws a `SaveError`. */
export function checkEntry(rules: Rules, entry: Entry): Save | undefined {
  return failingAs('it is damaged', () => {
    const save = entry.save && readSave(entry.save as Record<string, unknown>);
    if (save) rulesOfSave(rules, save);
    return save;
  });
}

/** The game, and how much of its log the entry's save has. Throws a `SaveError`. */
export function openEntry(rules: Rules, entry: Entry): { game: Game; storedTicks: number } {
  const { summary, tail } = entry;
  const save = checkEntry(rules, entry);
  return failingAs('it does not fit this version of the game', () => {
    const game = save ? restoreGame(rules, save) : deal(rules, entry, tail as Tail);
    if (!tail || !fitsTail(game, tail)) return { game, storedTicks: game.lastTick };
    try {
      playTail(game, tail);
    } catch {
      // A tail that cannot be played must not cost the save before it.
      return openEntry(rules, { summary, save: entry.save });
    }
    // Changed systems may end a few ticks elsewhere, and go on from there as they would from a save. Renamed state may not.
    if (shapeOfGame(game) !== summary.shape && game.hash() !== tail.hash) throw doesNotFit(game);
    return { game, storedTicks: tail.from };
  });
}

/** A game whose tab closed before its first save. */
function deal(rules: Rules, { summary }: Entry, { rulesVersion, behaviour }: Tail): Game {
  if (behaviour > LATEST_BEHAVIOUR) throw new ReplayError('newer', 'Its behaviour is newer.');
  return new Game(rulesOfSave(rules, { game: summary.game, rulesVersion }), summary.options, behaviour);
}

function failingAs<Result>(reason: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const isNewer = cause instanceof ReplayError && cause.fault === 'newer';
    throw new SaveError(isNewer ? 'it is from a newer version of Bulwark' : reason, { cause });
  }
}
