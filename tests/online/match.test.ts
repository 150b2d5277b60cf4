// The real match and the real rooms, on a virtual clock.
import {
  addTerrain,
  createWorld,
  defineInput,
  defineRules,
  dropLoosePieces,
  extendWorld,
  openReplay,
} from 'bulwark-engine';
import { hostMatch, joinMatch } from 'bulwark-engine/online';
import { describe, expect, test, vi } from 'vitest';
import { BINARY } from '../../src/online/protocol/messages.ts';
import { Switchboard } from '../../src/relay/switchboard.ts';
import { rulesOf } from '../small-games.ts';
import { pad, skirmish } from './skirmish.mjs';
import { TICK_MS, VirtualNetwork } from './virtual-network.mjs';

async function startMatch(count, settings = {}, rules = skirmish) {
  const network = new VirtualNetwork(Switchboard);
  const [machines, matches] = [[], []];
  for (let i = 0; i < count; i++) {
    machines.push(network.machine());
    const all = { name: `P${i}`, network: machines[i], ...settings };
    matches.push(await (i === 0 ? network.host(rules, all) : network.join(rules, matches[0], all)));
  }
  network.play(500, matches);
  return { network, machines, matches };
}

function listen(match, topic) {
  const heard = [];
  match.on(topic, (value) => heard.push(value));
  return heard;
}

/** Gives `input` once, to one match. */
function once(match, input) {
  let left = 1;
  return (asker) => (asker === match && left-- > 0 ? input : {});
}

const closedInput = (match, seat) => pad.at(match.game, match.confirmedTick - 1)[seat];
const hashesAt = (matches, tick) => new Set(matches.map(({ game }) => game.log.hashes[Math.floor(tick / 256)]));
const FAR = { conditions: { lagMs: 150, jitterMs: 30 } };

test('one who joins late gets painted ground as it has been blasted, dropped and changed', async () => {
  const art = (x, y) => Math.imul(x + 977 * y, 0x9e3779b1) >>> 8;
  const rules = defineRules({
    id: 'mural',
    version: 1,
    input: pad,
    createWorld({ seed }) {
      const world = createWorld({ seed, width: 150, height: 100 });
      const terrain = addTerrain(world, { materials: { earth: { color: 1 } } });
      terrain.fillRect(0, 20, 150, 80, { material: 'earth', color: art });
      terrain.keepLevel();
      terrain.reset();
      return extendWorld(world, { terrain });
    },
    systems: [
      ({ terrain, tick }) => {
        if (tick === 5) terrain.reset(1);
        if (tick === 9) terrain.blast(30, 20, 9, 1, { scorch: 3 });
        if (tick === 12) terrain.fillRect(0, 60, 150, 10, null);
      },
      dropLoosePieces,
    ],
  });
  const { network, matches } = await startMatch(1, {}, rules);
  network.play(20_000, matches);
  matches.push(await network.join(rules, matches[0], { name: 'Late', network: network.machine() }));
  network.play(500, matches);
  const [ours, theirs] = matches.map(({ game }) => [25, 35, 55, 95].map((y) => game.world.terrain.colorAt(41, y)));
  expect([theirs, ours[2]]).toEqual([ours, art(41, 45)]);
});

describe('time', () => {
  test('a lost packet now and then does not delay a player’s own input', async () => {
    const { network, matches } = await startMatch(2, FAR);
    network.play(4000, matches);
    const delays = new Set();
    for (let loss = 0; loss < 12; loss++) {
      // TCP holds all else back until the packet has been sent again.
      matches[0].conditions.isCut = true;
      network.after(300, () => (matches[0].conditions.isCut = false));
      network.play(1500, matches, () => void delays.add(matches[0].stats.delay));
    }
    expect([...delays]).toEqual([1]);
  });

  test('at a round trip of 150 ms nobody stalls, and each of eight takes under 3 kB a second', async () => {
    const { network, matches } = await startMatch(8, FAR);
    network.play(1000, matches);
    const before = matches.map(({ stats, game }) => ({ ...stats, tick: game.tick }));
    network.play(5000, matches, ({ game, seat }) => ({
      aim: 5 + ((game.tick * (seat + 1)) % 355),
      fire: game.tick % 9 === 0,
    }));
    for (const [i, { stats, game }] of matches.entries()) {
      expect(stats).toMatchObject({ stalls: 0, delay: 1, pingMs: expect.closeTo(170, -2) });
      expect(Math.abs(game.tick - before[i].tick - 300)).toBeLessThan(4);
      expect(stats.bytesReceived + stats.bytesSent - before[i].bytesReceived - before[i].bytesSent).toBeLessThan(
        15_000,
      );
    }
  });

  test('your own input shows within two ticks, and is closed on the tick that it showed at', async () => {
    const { network, matches } = await startMatch(2, FAR);
    const [mine] = matches;
    network.play(1000, matches);
    const [events, cancels, { tick }] = [listen(mine, 'event'), listen(mine, 'cancel'), mine.game];
    network.play(1000, matches, once(mine, { fire: true }));
    expect(events.filter(({ type }) => type === 'fired')).toMatchObject([{ tick: tick + 1 }]);
    expect(cancels).toEqual([]);
  });

  test('a far player bears their own lag', async () => {
    const { network, matches } = await startMatch(2);
    matches[1].conditions.lagMs = 600;
    network.play(4000, matches);
    expect(matches[0].stats).toMatchObject({ delay: 1, stalls: 0 });
    expect(matches[1].stats.delay).toBeGreaterThan(20);
    expect(matches[1].stats.depth).toBeLessThanOrEqual(17);
    matches[1].conditions.lagMs = 0;
    network.play(7000, matches);
    expect(matches[1].stats.delay).toBe(1);
  });

  test('a game whose ticks are costly gets more delay, and shallow rollbacks', async () => {
    const { network, matches } = await startMatch(1);
    const machine = network.machine();
    let spent = 0;
    const heavy = { ...skirmish, systems: [...skirmish.systems, () => (spent += 3)] };
    // The work is seen by the match's clock, and is over by the next frame.
    const slow = await network.join(heavy, matches[0], {
      ...FAR,
      network: { ...machine, now: () => machine.now() + spent },
    });
    const costs = [];
    for (let frame = 0; frame < 600; frame++, network.run(TICK_MS)) {
      matches[0].update(() => ({ aim: 5 + (frame % 300) }));
      spent = 0;
      slow.update();
      costs.push(spent);
      spent = 0;
    }
    expect(slow.stats.delay).toBeGreaterThan(8);
    expect(Math.max(...costs.slice(300))).toBeLessThan(TICK_MS);
    expect(matches[0].confirmedTick - slow.confirmedTick).toBeLessThan(10);
  });

  test('a hidden player lets go, follows without frames, and can still give a newcomer the state', async () => {
    const { network, matches } = await startMatch(1);
    const [hidden] = matches;
    network.play(200, matches, () => ({ run: 1 }));
    expect(closedInput(hidden, 0)).toEqual({ here: true, run: 1 });
    network.run(20_000);
    expect([hidden.status, closedInput(hidden, 0)]).toEqual(['playing', { here: true }]);
    let played = 0;
    const late = await network.join({ ...skirmish, systems: [...skirmish.systems, () => played++] }, hidden);
    expect([late.confirmedTick > 1200, played < 30]).toEqual([true, true]);
    expect(openReplay(skirmish, late.toReplay()).tick).toBe(late.confirmedTick);
    network.play(200, matches, () => ({ run: 1 }));
    expect(closedInput(hidden, 0)).toEqual({ here: true, run: 1 });
  });

  test('presses that come late together are each played, one a tick', async () => {
    const { network, matches } = await startMatch(2);
    const events = listen(matches[0], 'event');
    matches[1].conditions.isCut = true;
    let shot = 0;
    network.play(1000, matches, ({ seat }) => (seat === 1 && shot < 5 ? { fire: true, shot: ++shot } : {}));
    matches[1].conditions.isCut = false;
    network.play(500, matches);
    const fired = events.filter(({ type }) => type === 'fired');
    expect(fired.map(({ b, tick }) => [b, tick - fired[0].tick + 1])).toEqual([1, 2, 3, 4, 5].map((n) => [n, n]));
  });
});

describe('events', () => {
  /** The other starts to run from `start` just before the shot, which hits within 12 pixels. */
  async function shootAtRunner(start) {
    const { network, matches } = await startMatch(2, FAR);
    const [mine, theirs] = matches;
    let left = start;
    const run = ({ seat }) => (seat === 1 && left-- > 0 ? { run: 1 } : {});
    network.play(1000, matches, run);
    const heard = { events: listen(mine, 'event'), cancels: listen(mine, 'cancel') };
    left = 8;
    network.play(5 * TICK_MS, matches, run);
    const fire = once(mine, { fire: true });
    network.play(1000, [mine, theirs], (match) => ({ ...run(match), ...fire(match) }));
    return [heard.events, heard.cancels].map((list) => list.filter(({ type }) => type === 'hit'));
  }

  test('those that come before the first frame wait for a listener', async () => {
    const network = new VirtualNetwork(Switchboard);
    const mine = await network.host(skirmish);
    await network.join(skirmish, mine);
    network.run(100);
    const events = listen(mine, 'event');
    mine.update();
    expect(events.map(({ type, a }) => `${type} ${a}`)).toEqual(['joined 0', 'joined 1']);
  });

  test('a hit that did not happen is cancelled', async () => {
    const [events, cancels] = await shootAtRunner(11);
    expect(events).toMatchObject([{ a: 1, b: 11, isCorrection: false }]);
    expect(cancels).toEqual(events);
  });

  test('a hit that only moved is a correction, with the same id', async () => {
    const [events, cancels] = await shootAtRunner(0);
    expect(events).toMatchObject([
      { b: 0, isCorrection: false },
      { id: events[0].id, isCorrection: true },
    ]);
    expect(cancels).toEqual([{ ...events[0], isCorrection: true }]);
  });

  test('readConfirmed sees no guess, and a rollback is told before and after, at one tick', async () => {
    const { network, matches } = await startMatch(2, FAR);
    const [mine] = matches;
    const ticks = [];
    for (const topic of ['rewinding', 'rewound']) mine.on(topic, () => ticks.push(mine.game.tick));
    network.play(5 * TICK_MS, matches, () => ({ run: 1 }));
    expect([mine.game.world.x[0] > 0, mine.readConfirmed(({ x }) => x[0])]).toEqual([true, 0]);
    network.play(500, matches, () => ({ run: 1 }));
    expect(ticks).toEqual([expect.any(Number), ticks[0]]);
  });
});

describe('seats', () => {
  test('a name that is typed in a hurry, or while the relay is away, reaches everyone', async () => {
    const { network, matches } = await startMatch(2, FAR);
    const names = () => matches.map(({ seats, status }) => `${status} ${seats[1].name}`);
    for (let i = 0; i <= 300; i++) {
      matches[1].rename(`Zoë ${i}`);
      network.play(TICK_MS, matches);
    }
    network.play(1000, matches);
    expect(names()).toEqual(['playing Zoë 300', 'playing Zoë 300']);
    network.killRelay();
    network.play(300, matches);
    matches[1].rename('Łukasz');
    network.startRelay();
    network.play(6000, matches);
    expect(names()).toEqual(['playing Łukasz', 'playing Łukasz']);
    expect(() => matches[1].rename('x'.repeat(200))).toThrow(/A name is a text of up to/);
  });

  test('a seat is kept for its token for 30 seconds, and is then given away', async () => {
    const { network, machines, matches } = await startMatch(2);
    const [mine, theirs] = matches;
    const unload = (machine) => [machine.unload(), network.run(100)];
    unload(machines[1]);
    expect(mine.seats.slice(0, 3)).toEqual([
      { name: 'P0', isConnected: true },
      { name: 'P1', isConnected: false },
      null,
    ]);
    expect((await network.join(skirmish, mine, { token: 'f'.repeat(32) })).seat).toBe(2);
    const machine = network.machine();
    expect((await network.join(skirmish, mine, { token: theirs.token, network: machine })).seat).toBe(1);
    unload(machine);
    network.run(29_000);
    expect(closedInput(mine, 1)).toEqual({ here: true });
    network.run(2000);
    expect([closedInput(mine, 1), mine.seats[1]]).toEqual([{}, null]);
  });

  test('a second window takes the seat, and the first is told', async () => {
    const { network, matches } = await startMatch(1);
    expect((await network.join(skirmish, matches[0], { token: matches[0].token })).seat).toBe(0);
    expect([matches[0].status, matches[0].error.fault]).toEqual(['ended', 'replaced']);
  });

  test('the rules see one go and another come, however quickly, and nobody can unseat themselves', async () => {
    const { network, matches } = await startMatch(2);
    const events = listen(matches[0], 'event');
    const joining = joinMatch(skirmish, { relay: 'ws://relay', code: matches[0].code, network: network.machine() });
    matches[1].leave();
    expect((await network.until(joining)).seat).toBe(1);
    network.play(500, [matches[0]], () => ({ here: false, run: 1 }));
    expect(events.map(({ type, a }) => `${type} ${a}`)).toEqual(['left 1', 'joined 1']);
  });

  test('a watcher has no seat, is not asked for input, and never guesses', async () => {
    const { network, matches } = await startMatch(1);
    const watcher = await network.join(skirmish, matches[0], { watch: true, ...FAR });
    network.play(2000, [watcher], () => expect.unreachable());
    expect([watcher.seat, watcher.stats.depth, watcher.confirmedTick > 120]).toEqual([null, 0, true]);
  });

  test('someone alone who reloads gets the match back from the relay’s log', async () => {
    const { network, machines, matches } = await startMatch(1);
    network.play(5000, matches, () => ({ run: 1 }));
    machines[0].unload();
    const again = await network.join(skirmish, matches[0], { token: matches[0].token });
    expect([again.seat, again.game.log.hashes[1]]).toEqual([0, matches[0].game.log.hashes[1]]);
  });

  test('after a long absence the game jumps to a state', async () => {
    const { network, machines, matches } = await startMatch(2);
    const [games, statuses] = [listen(matches[1], 'game'), listen(matches[1], 'status')];
    machines[1].drop();
    matches[1].conditions.isCut = true;
    network.run(40_000);
    matches[1].conditions.isCut = false;
    network.play(3000, matches);
    expect(games).toEqual([matches[1].game]);
    expect(statuses).toEqual(['reconnecting', 'playing']);
    expect(openReplay(skirmish, matches[1].toReplay()).tick).toBeGreaterThan(2500);
  });
});

describe('the door', () => {
  const otherStart = (options) => skirmish.createWorld({ seed: options.seed + 1 });
  test.each([
    [{ id: 'chess' }, 'other-game'],
    [{ version: 2 }, 'other-rules'],
    [{ input: defineInput({ players: 8, fields: { fire: 'button' } }) }, 'other-rules'],
    [{ createWorld: otherStart }, 'other-rules'],
  ])('other rules are refused, early or late: %j', async (change, fault) => {
    const { network, matches } = await startMatch(1);
    for (const ms of [0, 5000]) {
      network.run(ms);
      await expect(network.join({ ...skirmish, ...change }, matches[0])).rejects.toMatchObject({ fault });
    }
    network.run(100);
    expect(matches[0].seats.filter(Boolean).length).toBe(1);
  });

  test('another behaviour, another protocol, a full match, a wrong code and no relay are each named', async () => {
    const { network, matches } = await startMatch(8);
    const faultOf = (settings) => network.join(skirmish, matches[0], settings).catch(({ fault }) => fault);
    expect([await faultOf(), await faultOf({ code: '00000000' }), await faultOf({ code: '../x' })]).toEqual([
      'full',
      'no-room',
      'no-room',
    ]);
    for (const [field, fault] of [
      ['behaviour', 'other-rules'],
      ['protocol', 'outdated'],
    ]) {
      network.tamper = (message) => message.replace?.(`"${field}":`, '$&9') ?? message;
      expect(await faultOf({ watch: true })).toBe(fault);
    }
    network.relay = null;
    expect(await faultOf()).toBe('unreachable');
  });

  test('what cannot be played online is refused with its cure', async () => {
    const settings = { relay: 'ws://relay', options: { seed: 1 }, network: new VirtualNetwork(Switchboard).machine() };
    await expect(
      hostMatch(
        rulesOf(() => {}, []),
        settings,
      ),
    ).rejects.toThrow(/defineInput/);
    await expect(hostMatch({ ...skirmish, accepts: () => true }, settings)).rejects.toThrow(/accepts/);
    await expect(hostMatch(skirmish, { ...settings, name: 'x'.repeat(65) })).rejects.toThrow(/64 characters/);
    await expect(hostMatch(skirmish, { ...settings, relay: 'example.com' })).rejects.toThrow(/wss:/);
    await expect(hostMatch(skirmish, { ...settings, signal: AbortSignal.abort('no') })).rejects.toBe('no');
  });

  test('rules that throw end the match for that player, who keeps the replay', async () => {
    const fail = (world) => world.tick === 100 && expect.unreachable('at 100');
    const { network, matches } = await startMatch(1, {}, { ...skirmish, systems: [fail] });
    expect(() => network.play(2000, matches)).toThrow('at 100');
    expect([matches[0].error.fault, JSON.parse(matches[0].toReplay()).ticks > 90]).toEqual(['rules-failed', true]);
  });
});

describe('states', () => {
  test.each([0, 2])('player %i parts from the rest, and alone is told and put right', async (wrong) => {
    const { network, matches } = await startMatch(3);
    const desyncs = matches.map((match) => listen(match, 'desync'));
    network.run(1000);
    matches[wrong].game.world.wounds[2] = 7;
    network.play(8000, matches);
    const told = [{ tick: 256, parts: [{ name: 'wounds', firstByte: 8, bytes: 1 }] }];
    expect(desyncs).toMatchObject([[], [], []].with(wrong, told));
    expect(hashesAt(matches, 512).size).toBe(1);
    expect(openReplay(skirmish, matches[wrong].toReplay()).tick).toBeGreaterThan(512);
  });

  test.each([
    ['damaged', (piece) => piece.subarray(0, -5)],
    ['missing', () => null],
  ])('if the state that a player gives is %s, another is asked', async (_, spoil) => {
    const { network, machines, matches } = await startMatch(2);
    network.play(3000, matches, () => ({ run: 1, fire: true }));
    const givers = [];
    network.tamper = (message, direction, machine) => {
      if (direction !== 'up' || message[0] !== BINARY.state) return message;
      return givers.push(machines.indexOf(machine)) === 1 ? spoil(message) : message;
    };
    const late = await network.join(skirmish, matches[0]);
    expect([givers, openReplay(skirmish, late.toReplay()).tick]).toEqual([[0, 1], late.confirmedTick]);
  });

  test('a sound state that is not the agreed one is not taken', async () => {
    const { network, machines, matches } = await startMatch(3);
    network.run(3000);
    const { game } = matches[0];
    const snapshot = game.snapshot.bind(game);
    game.snapshot = () => ({ ...snapshot(), wounds: Uint8Array.of(9, 0, 0, 0) });
    const late = await network.join(skirmish, matches[0], { network: machines[0] });
    expect(late.game.world.wounds[0]).toBe(0);
    expect(openReplay(skirmish, late.toReplay()).tick).toBe(late.confirmedTick);
  });

  test('a late join to a dug-up 2048x1024 terrain takes under 100 kB', async () => {
    const quarry = defineRules({
      id: 'quarry',
      version: 1,
      input: pad,
      createWorld({ seed }) {
        const world = createWorld({ seed, width: 2048, height: 1024 });
        const terrain = addTerrain(world, { materials: { earth: { color: 0x8a5a2b } } });
        for (let x = 0; x < 2048; x += 16) terrain.fillRect(x, 100 + world.random.below(99), 16, 1024, 'earth');
        return extendWorld(world, { terrain });
      },
      systems: [
        ({ terrain, random }) => terrain.fillCircle(random.below(2048), random.below(1024), 8 + random.below(24), null),
      ],
    });
    const { network, matches } = await startMatch(1, {}, quarry);
    const whole = matches[0].game.world.terrain.count('earth');
    network.run(16_000);
    const late = await network.join(quarry, matches[0]);
    expect(late.game.world.terrain.count('earth')).toBeLessThan(0.6 * whole);
    expect(late.game.hash()).toBe(matches[0].game.hash());
    expect(late.stats.bytesReceived).toBeLessThan(100_000);
  });
});

describe('a room that is built again', () => {
  const run = () => ({ run: 1, fire: true });
  const roomsInUse = (...relays) =>
    relays.filter(({ rooms }) => [...rooms.values()].some(({ room }) => !room.isEmpty)).length;

  function crashWithNewsForOne(network, lucky, matches) {
    network.tamper = (message, direction, machine) => (direction === 'up' || machine === lucky ? message : null);
    network.play(500, matches, run);
    network.killRelay();
    network.tamper = null;
    network.play(300, matches);
  }

  test('goes on within five seconds from the longest log, with the same seats', async () => {
    const { network, machines, matches } = await startMatch(3, FAR);
    matches[2].conditions.lagMs = 400;
    network.run(70_000);
    crashWithNewsForOne(network, machines[2], matches);
    const longest = matches[2].toReplay();
    expect(matches[2].confirmedTick).toBeGreaterThan(matches[0].confirmedTick + 20);
    network.startRelay();
    network.play(4500, matches, run);
    expect(matches.map(({ status, seat }) => [status, seat])).toEqual([0, 1, 2].map((seat) => ['playing', seat]));
    const replay = openReplay(skirmish, matches[0].toReplay());
    replay.seek(JSON.parse(longest).ticks);
    expect(replay.toReplay()).toBe(longest);
  });

  test('is not split when a proxy moves it and one player reconnects, nor when it moves back', async () => {
    const { network, machines, matches } = await startMatch(3);
    network.isProxied = true;
    for (const machine of machines) machine.drop();
    network.play(4000, matches, run);
    const [first, second] = [network.relay, network.startRelay()];
    for (const relay of [second, first]) {
      network.relay = relay;
      machines[1].drop();
      const before = matches[0].confirmedTick;
      network.play(5000, matches, run);
      expect(matches.map(({ status }) => status)).toEqual(Array(3).fill('playing'));
      expect([relay.peers.size, roomsInUse(first, second), matches[0].confirmedTick > before + 100]).toEqual([
        3,
        1,
        true,
      ]);
    }
    expect(hashesAt(matches, matches[0].confirmedTick - 10).size).toBe(1);
  });

  test('follows a proxy for one connection a second, even if most of its players are frozen', async () => {
    const { network, machines, matches } = await startMatch(6);
    network.isProxied = true;
    for (const machine of machines) machine.drop();
    network.play(4000, matches, run);
    const first = network.relay;
    const accept = vi.spyOn(first, 'accept');
    network.play(10_000, matches, run);
    expect(accept).toHaveBeenCalledTimes(10);
    for (const machine of machines.slice(2)) machine.freeze(10_000);
    network.play(1000, matches.slice(0, 2), run);
    const second = network.startRelay();
    network.play(1500, matches.slice(0, 2), run);
    expect([first.peers.size, second.peers.size]).toEqual([4, 2]);
  });

  test('keeps the ticks that only the relay still has, when all have been away', async () => {
    const { network, machines, matches } = await startMatch(2);
    network.isProxied = true;
    matches[1].conditions.isCut = true;
    machines[1].drop();
    network.play(500, matches, run);
    machines[0].unload();
    const seen = matches[0].toReplay();
    matches[1].conditions.isCut = false;
    network.run(500);
    await network.join(skirmish, matches[0], { token: matches[0].token });
    network.run(100);
    const replay = openReplay(skirmish, matches[1].toReplay());
    replay.seek(JSON.parse(seen).ticks);
    expect(replay.toReplay()).toBe(seen);
  });

  test('does not start from a minority while the others may be playing elsewhere', async () => {
    const { network, machines, matches } = await startMatch(3);
    const first = network.relay;
    network.startRelay();
    machines[2].drop();
    network.play(20_000, matches);
    expect(matches.map(({ status }) => status)).toEqual(['playing', 'playing', 'reconnecting']);
    network.relay = first;
    machines[2].drop();
    network.play(2000, matches);
    expect([matches[2].status, matches[2].seat, first.peers.size]).toEqual(['playing', 2, 3]);
  });

  test('never changes a tick that someone has confirmed: they are told instead', async () => {
    const { network, machines, matches } = await startMatch(3);
    crashWithNewsForOne(network, machines[2], matches);
    const seen = matches[2].toReplay();
    matches[2].conditions.isCut = true;
    network.startRelay();
    network.play(8000, matches.slice(0, 2));
    matches[2].conditions.isCut = false;
    network.play(3000, matches);
    expect([matches[0].status, matches[2].error.fault]).toEqual(['playing', 'parted']);
    expect(matches[2].toReplay()).toBe(seen);
  });
});

describe('the end', () => {
  const isOver = ({ wounds }) => wounds[1] > 0;

  test('is the same tick for everyone, and no tick is played after it', async () => {
    const { network, matches } = await startMatch(3, FAR);
    for (const match of matches) match.endWhen(isOver);
    matches[2].conditions.lagMs = 400;
    network.play(3000, matches, once(matches[0], { fire: true }));
    const { game } = matches[0];
    expect(matches.map(({ error }) => error?.fault)).toEqual(['over', 'over', 'over']);
    expect(new Set(matches.map((match) => match.toReplay())).size).toBe(1);
    expect(pad.at(game, game.tick - 1)[0].fire).toBe(true);
  });

  test('does not come on a guess that was wrong', async () => {
    const { network, matches } = await startMatch(2, FAR);
    const [mine, theirs] = matches;
    let wasGuessed = false;
    const isOverNow = (world) => pad.read(world, 0).fire && !pad.read(world, 1).duck;
    mine.endWhen((world) => {
      wasGuessed ||= isOverNow(world);
      return isOverNow(world);
    });
    network.play(50, matches, (asker) => ({ duck: asker === theirs }));
    const fire = once(mine, { fire: true });
    network.play(1000, matches, (asker) => (asker === theirs ? { duck: true } : fire(asker)));
    expect([wasGuessed, mine.status, Math.abs(mine.game.tick - theirs.game.tick) < 4]).toEqual([true, 'playing', true]);
  });
});
