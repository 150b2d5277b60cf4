// What a player does in one tick, and the number that a replay keeps for it.
import { FIELD } from './tuning.ts';

/**
 * One tick's input for Siege, with at most one action. Places are in the world's pixels; they are rounded, and kept inside the field.
 * @see {@link siege}
 */
export interface SiegeInput {
  /** Drops the next tile here, if one is ready. */
  drop?: number;
  /** Lifts a tile and drops it at x. */
  move?: readonly [id: number, x: number];
  /** Keeps a tile in the air, as a drag does. It falls unless this comes again on the next few ticks. */
  hold?: readonly [id: number, x: number, y: number];
  shield?: readonly [x: number, y: number];
  sand?: readonly [x: number, y: number];
  dig?: readonly [x: number, y: number];
  /** Cuts the breath between waves short, or plays on after a win. */
  proceed?: boolean;
}

const ARGUMENTS = {
  drop: ['x'],
  move: ['id', 'x'],
  hold: ['id', 'x', 'y'],
  shield: ['x', 'y'],
  sand: ['x', 'y'],
  dig: ['x', 'y'],
  proceed: [],
} as const;

export type Action = keyof typeof ARGUMENTS;

export interface Command {
  action: Action | undefined;
  id: number;
  x: number;
  y: number;
}

const ACTIONS = [undefined, ...(Object.keys(ARGUMENTS) as Action[])];
/** Above every entity's id. */
export const ID_LIMIT = 512;
export const COMMAND_LIMIT = ACTIONS.length * FIELD.width * FIELD.height * ID_LIMIT;

const within = (value: number, size: number): number => Math.max(0, Math.min(Math.round(value), size - 1));

/** Throws an error that names what is wrong with the input. */
export function encodeCommand(input: SiegeInput): number {
  if (typeof (input ?? {}) !== 'object') throw new TypeError('An input of Siege is an object, such as { drop: 900 }.');
  const given = Object.entries(input ?? {}).filter(([, value]) => value !== undefined && value !== false);
  if (given.length === 0) return 0;
  const [[action, value], second] = given;
  if (second) throw new RangeError(`Siege takes one action a tick, not "${action}" and "${second[0]}".`);
  const kind = ACTIONS.indexOf(action as Action);
  if (kind < 0) throw new RangeError(`Siege has no action "${action}". It has ${ACTIONS.slice(1).join(', ')}.`);
  const names: readonly string[] = ARGUMENTS[action as Action];
  const values: unknown = names.length > 1 ? value : value === true ? [] : [value];
  if (!Array.isArray(values) || values.length !== names.length || !values.every(Number.isFinite)) {
    const wanted = ['true or false', 'a finite x'][names.length] ?? `[${names.join(', ')}], in finite numbers`;
    throw new RangeError(`Input "${action}" must be ${wanted}.`);
  }
  const [id, x, y] = ['id', 'x', 'y'].map((name) => values[names.indexOf(name)] ?? 0);
  // No tile has id 0, so an id that cannot exist does nothing, like one that has gone.
  const tile = Number.isInteger(id) && id > 0 && id < ID_LIMIT ? id : 0;
  return (
    kind + ACTIONS.length * (within(x, FIELD.width) + FIELD.width * (within(y, FIELD.height) + FIELD.height * tile))
  );
}

export function decodeCommand(code: number): Command {
  const place = Math.floor(code / ACTIONS.length);
  const row = Math.floor(place / FIELD.width);
  return {
    action: ACTIONS[code % ACTIONS.length],
    id: Math.floor(row / FIELD.height),
    x: place % FIELD.width,
    y: row % FIELD.height,
  };
}
