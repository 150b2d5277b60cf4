// Opens a match for this page: at its relay, under the player's name, and in the seat that this tab had before a reload.
import type { Match } from '../../online/match.ts';
import type { Rules } from '../../timeline/rules.ts';
import type { OnlineSettings } from '../mount-settings.ts';
import { randomSeed } from '../random-seed.ts';
import { Store } from '../saves/store.ts';

export type Wish = { options: object } | { code: string; watch: boolean };

const TOKEN_KEY = 'bulwark-seat';
/** It is in no export, since it is of this machine and not of its games. */
const store = new Store('bulwark-online:');

export const ownName = { get: (): string => store.get('name') ?? '', set: (name: string) => store.set('name', name) };

export async function connect(rules: Rules, settings: OnlineSettings, wish: Wish, signal: AbortSignal): Promise<Match> {
  const [{ hostMatch, joinMatch }, relay] = await Promise.all([
    import('../../online/open.ts'),
    settings.relay || findOwnRelay(settings, signal),
  ]);
  const common = { relay, signal, name: settings.name ?? ownName.get() };
  const match = await ('code' in wish
    ? joinMatch(rules, { ...common, ...wish, token: withTabStorage((tab) => tab.getItem(TOKEN_KEY)) ?? undefined })
    : hostMatch(rules, { ...common, options: { seed: randomSeed(), ...wish.options } }));
  withTabStorage((tab) => tab.setItem(TOKEN_KEY, match.token));
  return match;
}

/** The one that `bulwark` and the starter's dev server serve beside the page. */
async function findOwnRelay({ advice = '' }: OnlineSettings, signal: AbortSignal): Promise<string> {
  const relay = new URL('relay', location.href).href;
  const answer = relay.startsWith('http') ? await fetch(`${relay}/health`, { signal }).catch(() => {}) : null;
  // No answer at all is the network's fault, and the match has words for that.
  if (answer === undefined || (await answer?.json().catch(() => {}))?.ok === true) return relay;
  throw new Error(`This page has no relay, so it cannot be played online. ${advice}`.trim());
}

/** Where it is blocked, a reload takes a new seat. */
function withTabStorage<Result>(use: (tab: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
