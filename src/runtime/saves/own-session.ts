import { checksum } from '../../timeline/files/checksum.ts';
import type { Game } from '../../timeline/game.ts';
import { checkOptions } from '../../timeline/options.ts';
import type { Rules } from '../../timeline/rules.ts';
import { SavedGames } from './saved-games.ts';
import { type Scoring, Session } from './session.ts';
import { Store } from './store.ts';

const NOT_SAVED = 'The browser’s storage is blocked or full, so this game is not being saved. You can play on.';

interface OwnSettings {
  options?: object | undefined;
  save?: boolean | Scoring;
}

/** The session of a game under `mount`. It has a store of its own, as one origin may host many games. */
export async function openOwnSession(
  rules: Rules,
  { options = {}, save }: OwnSettings,
  page: { notify(message: string): void; signal: AbortSignal; carried: Game | undefined },
): Promise<Session> {
  const { seed, ...rest } = checkOptions<object>(rules, { seed: 0, ...options });
  const address = checksum('seed' in options ? { seed, ...rest } : rest);
  const saves = new SavedGames(new Store(`bulwark/${rules.id}:`), page.signal);
  saves.events.on('refused', () => page.notify(NOT_SAVED));
  await saves.refresh();
  return Session.open({
    ...page,
    rules,
    scoring: {
      scoreboard: () => address,
      score: (game) => Number(game.describe()?.score) || 0,
      ...(typeof save === 'object' && save),
    },
    describe: ({ lastTick }) => ({ isPlayed: lastTick > 0, isUnderWay: lastTick > 0, isFinished: false }),
    saves,
    address,
    keepsEarlierGames: false,
    newOptions: () => options,
  });
}
