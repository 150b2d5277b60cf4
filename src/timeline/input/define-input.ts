// An input of named buttons and ranges for each player. It is kept as a few whole numbers a tick, called channels.
import { requireWhole } from '../../bitmap/ranges.ts';
import type { Random } from '../../ecs/random.ts';
import type { World } from '../../ecs/world.ts';
import { quote } from '../quote.ts';
import { readChannels, writeChannels } from './change-text.ts';
import type { Channels } from './layout.ts';
import { pressOnce } from './press-once.ts';

/**
 * Names each field of an input, and says what it is. A `'button'` is true for as long as it is held. A `'press'` is true
 * for one tick each time that it goes down, however short or long that is. `[min, max]` is a range of whole numbers.
 * In an online match, a `'seated'` field is true while someone has that player's seat. Offline, `mount` sets it for each player
 * whom the controls give an input.
 */
export type InputFields = Record<string, 'button' | 'press' | 'seated' | readonly [min: number, max: number]>;

/**
 * One player's input for one tick, with a number for each range, and a boolean for each other field.
 * @example
 * ```ts
 * const FIELDS = { fire: 'button', aim: [0, 359] } as const;
 * const idle: PlayerInput<typeof FIELDS> = { fire: false, aim: 0 };
 * ```
 */
export type PlayerInput<Fields extends InputFields> = {
  -readonly [Name in keyof Fields]: Fields[Name] extends string ? boolean : number;
};

/** One player's input as `game.step` takes it. A field that is left out is false or 0. */
type Given<Fields extends InputFields> = Partial<PlayerInput<Fields>>;

/**
 * What `game.step` takes: one object if there is one player, and otherwise a list with one for each. With a `'seated'` field,
 * an object by itself is the first player's, as when an online game is played alone.
 */
type StepInput<Fields extends InputFields, Players extends number> =
  | (1 extends Players ? Given<Fields> : 'seated' extends Fields[keyof Fields] ? Given<Fields> : never)
  | (Players extends 1 ? never : readonly (Given<Fields> | null | undefined)[]);

/** A past input, as an object or a list that may be changed. */
type Editable<Input, List = Extract<Input, readonly unknown[]>> = [List] extends [never]
  ? Input
  : List extends readonly (infer Each)[]
    ? NonNullable<Each>[]
    : never;

const MAX_PLAYERS = 8;
/** So many buttons and presses share a channel: a change to them then takes one character of a replay. */
const BUTTONS_PER_CHANNEL = 5;

interface Field {
  readonly name: string;
  /** Among one player's channels. */
  readonly channel: number;
  /** The bit of a button or a press in its channel, or 0 for a range. */
  readonly bit: number;
  readonly min: number;
  readonly max: number;
}

/**
 * The shape of a game's input. It holds no state, so one serves every game of its rules.
 * @see {@link defineInput}
 */
// biome-ignore lint/suspicious/noExplicitAny: a bare `InputLayout` must admit every game's input
export class InputLayout<Input = any, Values = any> {
  /** How many players there are. */
  readonly players: number;
  /** The names of the fields that are a `'press'`. Code that guesses an input from the last one must leave them false. */
  readonly presses: readonly string[];
  /** @internal The names of the fields that are `'seated'`. */
  readonly seated: readonly string[];
  /** @internal How many values each channel has, player by player. A negative value is kept as that many more. */
  readonly sizes: readonly number[];
  /** @internal */
  readonly fields: readonly Field[];
  private readonly byName: ReadonlyMap<string, Field>;
  private readonly channelsEach: number;
  private readonly readings: Record<string, number | boolean>[];

  /** @internal Use `defineInput`. */
  constructor(players: number, declared: InputFields) {
    const { fields, sizes } = layOut(declared);
    this.players = requireWhole("An input's players", players, 1, MAX_PLAYERS);
    this.fields = fields;
    this.presses = Object.keys(declared).filter((name) => declared[name] === 'press');
    this.seated = Object.keys(declared).filter((name) => declared[name] === 'seated');
    this.byName = new Map(fields.map((field) => [field.name, field]));
    this.channelsEach = sizes.length;
    this.sizes = Array.from({ length: players }, () => sizes).flat();
    this.readings = Array.from({ length: players }, () =>
      Object.fromEntries(fields.map(({ name, bit }) => [name, bit ? false : 0])),
    );
  }

  /**
   * Returns a player's input in the tick that is running, or else in the last one. Players count from 0. It makes no
   * garbage: each player has one object, which the next `read` of that player writes over.
   */
  read(world: World, player = 0): Readonly<Values> {
    const { fields } = this;
    const channels = world.registry.input;
    const reading = this.readings[player];
    if (!reading) throw new RangeError(`This input has players 0 to ${this.players - 1}, not ${quote(player)}.`);
    if (channels && channels.length !== this.sizes.length) {
      throw new TypeError('This is not the input of the game. Read the one that its rules have as "input".');
    }
    for (let i = 0; i < fields.length; i++) {
      const field = fields[i];
      const stored = channels ? channels[player * this.channelsEach + field.channel] : 0;
      reading[field.name] = this.decode(field, stored);
    }
    return reading as Values;
  }

  /**
   * Returns the input that took a game from `tick` to the next, as a new value that `step` takes. A rollback replays
   * these.
   */
  at({ log }: { log: { length: number; at(tick: number, channel: number): number } }, tick: number): Editable<Input> {
    if (!(Number.isInteger(tick) && tick >= 0 && tick < log.length)) {
      throw new RangeError(`The game has inputs for the ticks below ${log.length}, not for ${quote(tick)}.`);
    }
    const inputs = this.readings.map((_, player) => {
      const values = this.fields.map((field) => {
        return [field.name, this.decode(field, log.at(tick, player * this.channelsEach + field.channel))] as const;
      });
      return Object.fromEntries(values.filter(([, value]) => value));
    });
    return (this.players === 1 ? inputs[0] : inputs) as Editable<Input>;
  }

  /**
   * Returns one player's input with each number rounded and brought into its field's range, as `step` needs it. Use it
   * for a pointer, which may be between pixels or outside the field. Whatever else is wrong is left for `step` to name.
   * @example
   * ```ts
   * const aim = defineInput({ fields: { x: [0, 320], fire: 'button' } });
   * aim.fit({ x: 400.2, fire: true }); // { x: 320, fire: true }
   * ```
   */
  fit(input: Partial<Values>): Partial<Values> {
    const fitted: Record<string, unknown> = { ...input };
    for (const { name, bit, min, max } of this.fields) {
      const value = fitted[name];
      // Adding 0 turns -0 into 0.
      if (!bit && typeof value === 'number') fitted[name] = Math.max(min, Math.min(Math.round(value), max)) + 0;
    }
    return fitted as Partial<Values>;
  }

  /** @internal Turns controls that say what is held into ones that give each press for one tick, and seat whoever they give an input. */
  fromHeld(read: () => Input): () => Input {
    const pressing = this.presses.length > 0 ? pressOnce(this.presses, this.players, read) : read;
    if (this.seated.length === 0) return pressing;
    const here = Object.fromEntries(this.seated.map((name) => [name, true]));
    return () => [pressing()].flat().map((given) => given && { ...here, ...given }) as Input;
  }

  /** @internal */
  pick(random: Random): Float64Array {
    const channels = new Float64Array(this.sizes.length);
    const pickField = ({ name, bit, min, max }: Field) => [
      name,
      bit ? random.below(2) === 1 : min + random.below(max - min + 1),
    ];
    this.encode(this.readings.map(() => Object.fromEntries(this.fields.map(pickField))) as Input, channels);
    return channels;
  }

  /** @internal */
  writeText(log: Channels, from: number, to: number): string {
    return writeChannels(this, log, from, to);
  }

  /** @internal */
  readText(text: string, count: number, log: Channels): void {
    readChannels(this, text, count, log);
  }

  /** @internal */
  encode(input: Input, channels: Float64Array): void {
    const { players } = this;
    channels.fill(0);
    if (!Array.isArray(input)) {
      if (
        players > 1 &&
        this.seated.length === 0 &&
        (typeof input !== 'object' || Object.keys(input ?? {}).length > 0)
      ) {
        throw new TypeError(`This game has ${players} players, so its input is a list with an object for each.`);
      }
      this.encodePlayer(input, 0, channels);
      return;
    }
    if (input.length > players)
      throw new RangeError(`The input is for ${input.length} players, and this game has ${players}.`);
    for (let player = 0; player < input.length; player++) this.encodePlayer(input[player], player, channels);
  }

  /** @internal */
  allows(channel: number, stored: number): boolean {
    if (stored === 0) return true;
    const { fields } = this;
    for (let i = 0; i < fields.length; i++) {
      if (fields[i].bit || fields[i].channel !== channel % this.channelsEach) continue;
      const value = this.decode(fields[i], stored) as number;
      return value >= fields[i].min && value <= fields[i].max;
    }
    return true;
  }

  private decode({ channel, bit, max }: Field, stored: number): number | boolean {
    if (bit) return (stored & bit) !== 0;
    const value = stored > Math.max(max, 0) ? stored - this.sizes[channel] : stored;
    // A small integer read from a Float64Array would otherwise be boxed.
    return (value | 0) === value ? value | 0 : value;
  }

  private encodePlayer(given: unknown, player: number, channels: Float64Array): void {
    if (given === undefined || given === null) return;
    if (typeof given !== 'object' || Array.isArray(given)) {
      throw new TypeError(`The input${this.whose(player)} must be an object, not ${quote(given)}.`);
    }
    for (const name in given) {
      const value = (given as Record<string, unknown>)[name];
      const field = this.byName.get(name);
      if (!field)
        throw new RangeError(`The input has no field ${quote(name)}. It has ${[...this.byName.keys()].join(', ')}.`);
      if (value === undefined) continue;
      const { channel, bit, min, max } = field;
      // 0 is what `read` gives for a range that was left out, whether or not the range has it.
      const isRight = bit ? typeof value === 'boolean' : value === 0 || isWholeBetween(value, min, max);
      if (!isRight) {
        const wanted = bit ? 'true or false' : `a whole number from ${min} to ${max}`;
        throw new RangeError(`Input "${name}"${this.whose(player)} must be ${wanted}, not ${quote(value)}.`);
      }
      const number = Number(value);
      channels[player * this.channelsEach + channel] += bit
        ? bit * number
        : number < 0
          ? number + this.sizes[channel]
          : number;
    }
  }

  private whose(player: number): string {
    return this.players > 1 ? ` of player ${player}` : '';
  }
}

function layOut(declared: InputFields): { fields: Field[]; sizes: number[] } {
  const sizes: number[] = [];
  let buttons = 0;
  let buttonChannel = 0;
  const fields = Object.entries(declared ?? {}).map(([name, kind]): Field => {
    if (kind === 'button' || kind === 'press' || kind === 'seated') {
      const bit = 1 << (buttons++ % BUTTONS_PER_CHANNEL);
      if (bit === 1) buttonChannel = sizes.length;
      sizes[buttonChannel] = 2 * bit;
      return { name, channel: buttonChannel, bit, min: 0, max: 1 };
    }
    const [min, max] = Array.isArray(kind) && kind.length === 2 ? kind : [Number.NaN, Number.NaN];
    // A field that is left out is 0, so its channel has room for that too.
    const span = Math.max(max, 0) - Math.min(min, 0);
    if (![min, max, span].every(Number.isSafeInteger) || min > max) {
      throw new RangeError(
        `Input field "${name}" must be 'button', 'press', 'seated' or [min, max]: whole numbers in order, less than 2^53 apart.`,
      );
    }
    return { name, channel: sizes.push(span + 1) - 1, bit: 0, min, max };
  });
  if (fields.length === 0) throw new RangeError(`An input needs "fields", such as { fire: 'press', aim: [0, 359] }.`);
  return { fields, sizes };
}

function isWholeBetween(value: unknown, min: number, max: number): boolean {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/**
 * Declares what 1 to 8 players can do in one tick. Give the result to the rules as `input`, and `read` it in systems.
 * `game.step` then refuses a fraction, or a value outside its range, by name; 0 always passes, as a field that is left
 * out. The order and the ranges of the fields are part of the rules: a change to them needs a new version.
 * @example
 * ```ts
 * const pad = defineInput({ players: 2, fields: { fire: 'press', aim: [0, 359] } });
 * game.step([{ fire: true, aim: 90 }, { aim: 270 }]);
 * const { fire, aim } = pad.read(world, 1); // In a system.
 * ```
 */
export function defineInput<const Fields extends InputFields, Players extends number = 1>(settings: {
  players?: Players;
  fields: Fields;
}): InputLayout<StepInput<Fields, Players>, PlayerInput<Fields>> {
  return new InputLayout(settings.players ?? 1, settings.fields);
}
