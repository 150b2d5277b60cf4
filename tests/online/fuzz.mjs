// Plays a match in which one client's messages are mutated, on their way up or on their way down. The relay must throw
// nothing, the others must play on, and that client must go on or end with a MatchError that blames no rules.
import assert from 'node:assert/strict';
import { openReplay, Random, startGame } from 'bulwark-engine';
import { joinMatch, MatchError } from 'bulwark-engine/online';
import { skirmish } from './skirmish.mjs';
import { VirtualNetwork } from './virtual-network.mjs';

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  7,
  8,
  0.5,
  256,
  2 ** 32,
  2 ** 53,
  1e308,
  '',
  '__proto__',
  '{}',
  [],
  [null],
  {},
  { length: 3 },
];
const ODD_BYTES = [0, 1, 2, 3, 4, 127, 128, 255];

function mutate(message, random) {
  const pick = (list) => list[random.below(list.length)];
  const at = random.below(message.length);
  if (random.below(8) === 0) return message.slice(0, at || 1);
  if (typeof message === 'string') {
    const places = [];
    const json = JSON.parse(message, function (key, value) {
      if (key !== '') places.push([this, key]);
      return value;
    });
    const [holder, key] = pick(places);
    const near = typeof holder[key] === 'number' ? holder[key] + random.below(5) - 2 : undefined;
    holder[key] = random.below(3) === 0 ? near : pick(ODD_VALUES);
    return JSON.stringify(json);
  }
  const bytes = [...message];
  const added = Array.from({ length: random.below(3) ** 3 }, () =>
    random.below(2) ? pick(ODD_BYTES) : random.below(256),
  );
  bytes.splice(at, random.below(2), ...added);
  return Uint8Array.from(bytes);
}

/** Returns how many messages it mutated. */
export async function fuzzMatch(Switchboard, seed) {
  const network = new VirtualNetwork(Switchboard, seed);
  const { random } = network;
  const direction = seed % 2 ? 'up' : 'down';
  const read = () => ({ fire: random.below(9) === 0, aim: random.below(20) ? 5 : 6 });
  const honest = [await network.host(skirmish)];
  for (let i = 0; i < 2; i++) honest.push(await network.join(skirmish, honest[0]));
  const { code } = honest[0];
  const target = network.machine({ address: 'target' });
  let [mutated, token, match, isJoining] = [0, undefined, null, false];
  network.tamper = (message, way, machine) => {
    // Ticks, inputs and pings are nearly all that is said, so the rest gets a better chance.
    const odds = typeof message !== 'string' && message[0] <= 2 ? 25 : 5;
    if (way !== direction || machine !== target || random.below(odds) > 0) return message;
    mutated++;
    return mutate(message, random);
  };
  const check = (error) => assert(error instanceof MatchError && error.fault !== 'rules-failed', error.cause ?? error);
  const crashesAt = random.below(3) === 0 ? random.below(60) : -1;
  for (let round = 0; round < 100; round++, await null) {
    if (match?.error) check(match.error);
    if (!isJoining && (!match || match.error)) {
      isJoining = true;
      joinMatch(skirmish, { relay: 'ws://relay', code, token, network: target })
        .then((joined) => ({ token } = match = joined), check)
        .finally(() => (isJoining = false));
    }
    if (round === crashesAt) {
      network.killRelay();
      network.startRelay();
    }
    // A newcomer makes the others give a state, and a drop makes the target tell its past.
    if (round % 25 === 24)
      joinMatch(skirmish, { relay: 'ws://relay', code, watch: true, network: network.machine() }).catch(check);
    if (random.below(30) === 0) target.drop();
    network.play(100, honest, read);
    match?.update(read);
  }
  // Whoever is first at a room that is being built again can spoil it, but can change no tick that another has.
  for (const each of honest) {
    if (crashesAt < 0) assert.equal(each.status, 'playing');
    else if (each.error) check(each.error);
  }
  assert.equal(openReplay(skirmish, honest[0].toReplay()).tick, honest[0].confirmedTick);
  return mutated;
}

/** Mutates a packed state, or the state before it is packed. Returns how many of `count` were refused. */
export function fuzzStates({ arriveAtState, ballotOf, ByteReader, kindOf, packState, TickLog }, seed, count) {
  const random = new Random(seed);
  const [game, log] = [startGame(skirmish, { seed }), new TickLog(kindOf(skirmish).shape)];
  const [first, start] = [game.snapshot(), { options: JSON.stringify(game.options), hash: game.hash() }];
  for (let i = 0; i < 20; i++) {
    game.step([{ fire: true, run: 1, aim: 5 + i }]);
    log.append(new ByteReader(Uint8Array.of(0)));
  }
  const { hashes } = game.log;
  const heading = { tick: game.tick, hash: ballotOf(game.hash(), hashes, game.tick) };
  const pack = (snapshot) => {
    for (const work = packState({ snapshot, hashes }, first); ; ) {
      const { done, value } = work.next();
      if (done) return value;
    }
  };
  const sound = pack(game.snapshot());
  assert(arriveAtState(skirmish, start, log, heading, sound));
  let refused = 0;
  for (let i = 0; i < count; i++) {
    const snapshot = game.snapshot();
    const name = Object.keys(snapshot)[random.below(Object.keys(snapshot).length)];
    const packed = i % 8 ? mutate(sound, random) : pack({ ...snapshot, [name]: mutate(snapshot[name], random) });
    const arrived = arriveAtState(skirmish, start, log, heading, packed);
    if (arrived) assert.equal(arrived.game.hash(), game.hash());
    else refused++;
  }
  return refused;
}
