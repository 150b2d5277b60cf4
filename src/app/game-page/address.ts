// A game's address: the options for its rules, and a few for the page.

import type { GamePage } from '../../games/host/host.ts';
import type { RendererChoice } from '../../render/pick-renderer.ts';
import { checkOptions, OptionError } from '../../timeline/options.ts';
import { quote } from '../../timeline/quote.ts';

const PAGE_OPTIONS = ['debug', 'join', 'renderer', 'replay', 'save', 'taken', 'watch'];

export interface Address {
  readonly options: Record<string, unknown>;
  /** The same for every spelling of the same options: it names the save. */
  readonly query: string;
  /** A game taken over from a replay has a save of its own. */
  readonly taken: boolean;
  /** The id of a saved game to open. */
  readonly save: string | undefined;
  readonly debug: boolean | undefined;
  readonly renderer: RendererChoice | undefined;
}

/** Throws an `OptionError`. */
export function readAddress(page: GamePage, query: URLSearchParams): Address {
  const { rules } = page.cartridge;
  const given = [...query].filter(([name]) => !PAGE_OPTIONS.includes(name));
  const options = Object.fromEntries(given.map(([name, text]) => [name, readValue(text)]));
  const checked = checkOptions<Record<string, unknown>>(rules, { seed: 0, ...options });
  const usual = checkOptions<Record<string, unknown>>(rules, { seed: 0 });
  const unusual = Object.keys(page.saveOptions?.(options) ?? options)
    .filter((name) => name === 'seed' || JSON.stringify(checked[name]) !== JSON.stringify(usual[name]))
    .sort();
  const renderer = query.get('renderer') ?? undefined;
  if (renderer !== undefined && !['webgl', 'canvas', 'auto'].includes(renderer)) {
    throw new OptionError(`Option "renderer" must be webgl or canvas, not ${quote(renderer)}.`);
  }
  const taken = query.has('taken');
  const debug = query.get('debug');
  return {
    options,
    query: writeQuery({ ...Object.fromEntries(unusual.map((name) => [name, checked[name]])), ...(taken && { taken }) }),
    taken,
    save: query.get('save') ?? undefined,
    debug: debug === null ? undefined : Boolean(readValue(debug)),
    renderer: renderer as RendererChoice | undefined,
  };
}

export function writeQuery(options: Record<string, unknown>): string {
  const text = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  return new URLSearchParams(entries.map(([name, value]) => [name, text(value)])).toString();
}

/** The name of the save for `query`, or undefined if the rules do not take it. */
export function normalQuery(page: GamePage, query: string): string | undefined {
  try {
    return readAddress(page, new URLSearchParams(query)).query;
  } catch {
    return undefined;
  }
}

/** A bare name means true, and what is not JSON is text. */
function readValue(text: string): unknown {
  try {
    return text === '' || JSON.parse(text);
  } catch {
    return text;
  }
}
