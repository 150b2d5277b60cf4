import type { World } from '../ecs/world.ts';
import { type Game, startGame } from '../timeline/game.ts';
import { quote } from '../timeline/quote.ts';
import type { Rules, Seeded } from '../timeline/rules.ts';
import type { NetworkConditions } from './conditions.ts';
import { kindOf } from './game-kind.ts';
import { Match } from './match.ts';
import type { Network } from './network.ts';
import { MatchError } from './protocol/faults.ts';
import { MAX_OPTIONS_CHARS } from './protocol/limits.ts';
import { CODE, HEX_128, newCode, newToken, tidyCode } from './protocol/secrets.ts';
import { REAL_NETWORK } from './real-network.ts';
import { checkName } from './room-link.ts';

/** What both {@link hostMatch} and {@link joinMatch} take. */
export interface MatchSettings {
  /** The relay's address, such as `wss://example.com/relay`. With `http:` or `https:` it means the same. */
  readonly relay: string;
  /** What the others see this player as, in up to 64 characters. */
  readonly name?: string;
  /** With true, this person takes no seat. */
  readonly watch?: boolean;
  /** Makes the connection worse from the start. */
  readonly conditions?: Partial<NetworkConditions>;
  /** Gives up connecting. It does nothing once there is a match. */
  readonly signal?: AbortSignal;
  /** @internal */
  readonly network?: Network;
}

/** What {@link hostMatch} takes. */
export interface HostSettings<Options> extends MatchSettings {
  /** The game's options and its seed, in up to 8,192 characters of JSON. Those who join are given them. */
  readonly options: Seeded<Partial<Options>>;
}

/** What {@link joinMatch} takes. */
export interface JoinSettings extends MatchSettings {
  /** The match's `code`. Case, spaces and hyphens do not matter. */
  readonly code: string;
  /** The `token` of an earlier match with this code. If its seat is still being kept, this one gets it. */
  readonly token?: string;
}

/**
 * Opens a match on a relay and takes its first seat. The match runs at once, and goes on if this player leaves. The rules
 * need `input`, from `defineInput`. If the relay refuses or cannot be reached, it rejects with a {@link MatchError}.
 * @example
 * ```ts
 * const match = await hostMatch(rules, { relay: 'wss://example.com/relay', options: { seed: 1 }, name: 'Zoë' });
 * console.log(`Join with ${match.code}`);
 * setInterval(() => match.update(() => ({ run: 1 })), 16);
 * ```
 */
export async function hostMatch<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  settings: HostSettings<NoInfer<Options>>,
): Promise<Match<W, Options, Input, State>> {
  return open(rules, settings, newCode(), newToken(), startGame(rules, settings.options));
}

/**
 * Joins a match at whatever tick it has reached, in its first free seat, and resolves once the game has caught up. If
 * there is no such match, or it is full or has other rules, it rejects with a {@link MatchError}.
 * @example
 * ```ts
 * const match = await joinMatch(rules, { relay: 'wss://example.com/relay', code: text, name: 'Łukasz' });
 * match.on('event', ({ type }) => console.log(type));
 * match.on('desync', (report) => console.log(JSON.stringify(report)));
 * match.conditions.lagMs = 150;
 * ```
 */
export async function joinMatch<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  settings: JoinSettings,
): Promise<Match<W, Options, Input, State>> {
  const { token = '' } = settings;
  const code = tidyCode(String(settings.code));
  if (!CODE.test(code)) throw new MatchError('no-room');
  return open(rules, settings, code, HEX_128.test(token) ? token : newToken());
}

function open(rules: Rules, settings: MatchSettings, code: string, token: string, game?: Game): Promise<Match> {
  const { name = '', watch = false, signal, network = REAL_NETWORK } = settings;
  checkName(name);
  const opens = game && { options: JSON.stringify(game.options), hash: game.hash() };
  if (opens && opens.options.length > MAX_OPTIONS_CHARS) {
    throw new RangeError(`The options of a match may take up to ${MAX_OPTIONS_CHARS} characters of JSON.`);
  }
  signal?.throwIfAborted();
  const visitor = { game: kindOf(rules), name, watches: Boolean(watch), token, opens };
  const conditions = { lagMs: 0, jitterMs: 0, isCut: false, ...settings.conditions };
  const match = new Match(rules, { url: roomUrl(settings.relay, code), code, visitor, network, conditions, game });
  return new Promise((resolve, reject) => {
    const giveUp = (): void => match.leave();
    signal?.addEventListener('abort', giveUp);
    match.on('status', (status) => {
      signal?.removeEventListener('abort', giveUp);
      if (status === 'ended') reject(signal?.aborted ? signal.reason : match.error);
      else resolve(match);
    });
  });
}

function roomUrl(relay: string, code: string): string {
  const [, secure, place] = /^(?:ws|http)(s?):\/\/([^?#\s]+?)(?:\/relay)?\/?$/i.exec(relay) ?? [];
  if (!place) throw new TypeError(`A relay's address is like "wss://example.com/relay", not ${quote(relay)}.`);
  return `ws${secure}://${place}/relay/${code}`;
}
