// What a relay and a client say to each other. What is said often or is large is binary, and begins with its kind. The
// rest is JSON. docs/relay.md has the order in which they come.
import * as v from 'valibot';
import { ByteWriter } from './bytes.ts';
import { badMessage, MatchError } from './faults.ts';
import { MAX_CHANNELS, MAX_NAME_CHARS, MAX_OPTIONS_CHARS, MAX_SEATS, PROTOCOL_VERSION } from './limits.ts';
import { HEX_128 } from './secrets.ts';

export type Message = string | Uint8Array;

export const BINARY = {
  /** From the relay: the tick that it has just closed. */
  tick: 0,
  /** From a client: its tick, a bit for each channel that differs from its last input, and the changes. */
  input: 1,
  /** From a client: 1 if it is playing frames, and else 0. From the relay: its time, in 16ths of a tick. */
  ping: 2,
  /** Either way: ticks end to end, deflated. */
  ticks: 3,
  /** Either way: the tick of a state, 1 for its last piece and else 0, and the piece. */
  state: 4,
} as const;
export const PING_STEPS_PER_TICK = 16;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const HEX = v.pipe(v.string(), v.regex(HEX_128));
const text = (chars: number) => v.pipe(v.string(), v.maxLength(chars));
const perChannel = (least: number, most: number) =>
  v.pipe(
    v.array(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))),
    v.minLength(1),
    v.maxLength(MAX_CHANNELS),
  );

const SHAPE = v.pipe(
  v.object({
    seats: v.pipe(COUNT, v.minValue(1), v.maxValue(MAX_SEATS)),
    sizes: perChannel(1, 2 ** 53),
    presses: perChannel(0, 31),
    seated: perChannel(0, 31),
  }),
  v.check(({ sizes, presses, seated }) => {
    // Setting or clearing those bits must not take a value out of its channel.
    const hasRoom = (bits: number, i: number) =>
      bits === 0 || (bits < sizes[i] && [2, 4, 8, 16, 32].includes(sizes[i]));
    return [presses, seated].every((list) => list.length === sizes.length && list.every(hasRoom));
  }),
);

/** Those who play together must agree on all of this. */
const GAME = v.object({ id: text(200), version: v.number(), behaviour: COUNT, shape: SHAPE });
/** How a match began. Its options are JSON, which the relay does not read. */
const START = v.object({ options: text(MAX_OPTIONS_CHARS), hash: text(16) });
const ROSTER = v.pipe(
  v.array(v.nullable(v.object({ name: text(MAX_NAME_CHARS), lock: HEX, isConnected: v.boolean() }))),
  v.maxLength(MAX_SEATS),
);

const HELLO = v.object({
  type: v.literal('hello'),
  protocol: COUNT,
  game: GAME,
  name: text(MAX_NAME_CHARS),
  watches: v.boolean(),
  token: HEX,
  /** The same in each connection of one page, which tells a return from a second window. */
  visit: HEX,
  /** From someone who opens the room. */
  opens: v.optional(START),
  /** From someone who has been in it: enough to go on from, and to build it again. */
  past: v.optional(v.object({ start: START, roster: ROSTER, ticks: COUNT, digest: HEX })),
});

const FROM_CLIENT = v.variant('type', [
  HELLO,
  /** In place of a hello: asks which relay the room's address now leads to. */
  v.object({ type: v.literal('probe') }),
  /** It has caught up, so its hashes count and it can be asked for a state. */
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('want') }),
  v.object({ type: v.literal('hash'), tick: COUNT, hash: text(40) }),
  v.object({ type: v.literal('rename'), name: text(MAX_NAME_CHARS) }),
  v.object({ type: v.literal('leave') }),
]);

const FROM_RELAY = v.variant('type', [
  /** The room is being built again, or a client that is in it is to probe. It is also the answer to a probe. */
  v.object({ type: v.literal('here'), relay: HEX }),
  /** Asks for the ticks from `from` on, if the client's log has this digest there. */
  v.object({ type: v.literal('upload'), from: COUNT, digest: HEX }),
  v.object({
    type: v.literal('welcome'),
    isProxied: v.boolean(),
    start: START,
    seat: v.nullable(v.pipe(COUNT, v.maxValue(MAX_SEATS - 1))),
    /** Whether the token opened a seat that was being kept. */
    isBack: v.boolean(),
  }),
  v.object({ type: v.literal('roster'), roster: ROSTER }),
  /** The client has every closed tick, and gets each new one from now on. */
  v.object({ type: v.literal('live') }),
  /** Asks for the hash at this tick, and of one client for the state too. */
  v.object({ type: v.literal('check'), tick: COUNT, gives: v.boolean() }),
  /** The client's hash at this tick is not that of the others. */
  v.object({ type: v.literal('desync'), tick: COUNT }),
  /** The state at this tick follows. At tick 0 nothing does: nobody could give one. */
  v.object({ type: v.literal('state'), tick: COUNT, hash: text(40) }),
]);

export type GameKind = v.InferOutput<typeof GAME>;
export type Start = v.InferOutput<typeof START>;
export type Roster = v.InferOutput<typeof ROSTER>;
export type Hello = v.InferOutput<typeof HELLO>;
export type Past = NonNullable<Hello['past']>;
export type FromClient = v.InferOutput<typeof FROM_CLIENT>;
export type FromRelay = v.InferOutput<typeof FROM_RELAY>;

export function readFromClient(message: string): FromClient {
  const json = parseJson(message) as Partial<Hello> | null;
  if (json?.type === 'hello' && json.protocol !== PROTOCOL_VERSION) throw new MatchError('outdated');
  return check(FROM_CLIENT, json);
}

export function readFromRelay(message: string): FromRelay {
  return check(FROM_RELAY, parseJson(message));
}

export function readJson<Value>(schema: v.GenericSchema<unknown, Value>, message: string): Value {
  return check(schema, parseJson(message));
}

export function begin(kind: keyof typeof BINARY): ByteWriter {
  return new ByteWriter().number(BINARY[kind]);
}

function parseJson(message: string): unknown {
  try {
    return JSON.parse(message);
  } catch (cause) {
    throw badMessage(cause);
  }
}

function check<Value>(schema: v.GenericSchema<unknown, Value>, json: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (!success) throw badMessage(`its "${v.getDotPath(issues[0])}" is missing or wrong`);
  return output;
}
