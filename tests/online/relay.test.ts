// The real relay on loopback, with real matches and with clients that break its limits.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { deflateRawSync } from 'node:zlib';
import { openReplay } from 'bulwark-engine';
import { hostMatch, joinMatch } from 'bulwark-engine/online';
import { attachRelay, RELAY_LIMITS, startRelay } from 'bulwark-engine/relay';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { kindOf } from '../../src/online/game-kind.ts';
import { faultOf } from '../../src/online/protocol/faults.ts';
import { BINARY, begin } from '../../src/online/protocol/messages.ts';
import { newCode, newToken } from '../../src/online/protocol/secrets.ts';
import { addressOf } from '../../src/relay/address.ts';
import { Switchboard } from '../../src/relay/switchboard.ts';
import { pad, skirmish } from './skirmish.mjs';
import { VirtualNetwork } from './virtual-network.mjs';

const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 10 });
const START = { options: '{"seed":1}', hash: '' };

async function start(settings) {
  const relay = await startRelay({ port: 0, ...settings });
  onTestFinished(relay.close);
  return relay;
}

/** Plays frames until the test ends. */
async function played(opening, read) {
  const match = await opening;
  const frames = setInterval(() => match.update(read), 16);
  onTestFinished(() => [clearInterval(frames), match.leave()]);
  return match;
}

const host = ({ url }, read) => played(hostMatch(skirmish, { relay: url, options: { seed: 1 }, name: '<b>Zoë' }), read);
const join = ({ url }, { code }, read) => played(joinMatch(skirmish, { relay: url, code }), read);

/** A bare connection. `fault` is how it ends. */
async function connect({ url }, code = newCode(), headers = {}) {
  const socket = new WebSocket(`${url}/${code}`, { headers });
  const heard = [];
  socket.on('message', (data, isBinary) => isBinary || heard.push(JSON.parse(data)));
  const fault = once(socket, 'close').then(([closeCode]) => (closeCode < 4000 ? closeCode : faultOf(closeCode)));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return { socket, heard, fault };
}

/** Resolves with a connection whose `answer` is 'welcome', or the fault that it was refused with. */
async function enter(relay, code, fields = {}, headers = {}) {
  const client = await connect(relay, code, headers);
  const hello = { type: 'hello', protocol: 1, game: kindOf(skirmish), name: '', watches: false };
  client.socket.send(JSON.stringify({ ...hello, token: newToken(), visit: newToken(), ...fields }));
  const answer = await Promise.race([client.fault, once(client.socket, 'message').then(() => 'welcome')]);
  return { ...client, answer };
}

test('a match is played, joined late, and outlives its relay', async () => {
  const relay = await start();
  const mine = await host(relay, () => ({ run: 1, aim: 9 }));
  await until(() => mine.confirmedTick > 130);
  let presses = 3;
  const theirs = await join(relay, { code: mine.code.toLowerCase() }, () => ({ fire: presses-- > 0 }));
  expect([theirs.seat, theirs.seats[0].name]).toEqual([1, '<b>Zoë']);
  await until(() => presses < -10);
  await relay.close();
  await until(() => theirs.status === 'reconnecting');
  const before = theirs.toReplay();
  await start({ port: Number(new URL(relay.url).port) });
  await until(() => mine.status === 'playing' && mine.confirmedTick > JSON.parse(before).ticks + 20);
  const replay = openReplay(skirmish, mine.toReplay());
  expect(Array.from({ length: replay.tick }, (_, tick) => pad.at(replay, tick)[1].fire).filter(Boolean).length).toBe(3);
  replay.seek(JSON.parse(before).ticks);
  expect(replay.toReplay()).toBe(before);
});

test('a client that breaks a rule gets a clear close, and the others play on', async () => {
  const relay = await start();
  const mine = await host(relay);
  const statuses = [];
  mine.on('status', (status) => statuses.push(status));
  const input = (...numbers) => numbers.reduce((message, number) => message.number(number), begin('input')).written;
  const breaches = [
    ['bad-message', '{'],
    ['bad-message', '{"type":"probe"}'],
    ['bad-message', Uint8Array.of(99)],
    // A tick of its own making, a change that its channel has no room for, and a channel past its seat's.
    ['bad-message', Uint8Array.of(BINARY.tick, 0)],
    ['bad-message', input(0, 1, 8)],
    ['bad-message', input(0, 1 << 4, 1)],
    ['bad-message', input(0, 0), 1, { watches: true }],
    [1009, new Uint8Array(64 * 1024 + 1)],
    ['too-fast', '{"type":"ready"}', 2000],
    ['too-fast', input(1e6, 0), 129],
    ['too-fast', null, 2000, { watches: true }],
  ];
  const token = newToken();
  for (const [fault, message, times = 1, hello = {}] of breaches) {
    const client = await enter(relay, mine.code, { token, ...hello });
    for (let i = 0; i < times; i++) message === null ? client.socket.ping() : client.socket.send(message);
    expect([client.answer, await client.fault], String(message).slice(0, 20)).toEqual(['welcome', fault]);
  }
  const tick = mine.confirmedTick;
  await until(() => mine.confirmedTick > tick + 5);
  expect(statuses).toEqual([]);
});

test('an input for a closed tick is played in an open one, in its own seat, and a value that the game lacks is 0', async () => {
  const relay = await start();
  const mine = await host(relay);
  await until(() => mine.confirmedTick > 5);
  const closed = mine.confirmedTick;
  const { socket } = await enter(relay, mine.code);
  // For tick 0: run 1, and an aim of 3, where the range begins at 5.
  socket.send(begin('input').number(0).number(0b110).number(2).number(6).written);
  await until(() => pad.at(mine.game, mine.confirmedTick - 1)[1].run);
  const replay = openReplay(skirmish, mine.toReplay());
  expect(pad.at(replay, closed - 1)[1]).toEqual({});
  expect(pad.at(replay, replay.tick - 1).slice(0, 2)).toEqual([{ here: true }, { here: true, run: 1 }]);
});

describe('the limit on', () => {
  const opens = { opens: START };

  test.each([
    ['rooms', 2, 'busy'],
    ['roomsPerAddress', 2, 'too-many'],
    ['connections', 2, 'busy'],
    ['connectionsPerAddress', 2, 'too-many'],
    ['connectsPerSecond', 2 / 8, 'too-many'],
    ['triesPerSecond', 2 / 100, 'too-many'],
  ])('%s', async (limit, value, fault) => {
    const relay = await start({ limits: { [limit]: value } });
    const answers = [];
    for (let i = 0; i < 3; i++) answers.push((await enter(relay, newCode(), opens)).answer);
    expect(answers).toEqual(['welcome', 'welcome', fault]);
  });

  test('guesses hides which codes are right, but lets a seat’s token in', async () => {
    const relay = await start({ limits: { triesPerSecond: 0.03 } });
    const [code, token] = [newCode(), newToken()];
    const answers = [];
    for (const [tried, fields] of [[code, { ...opens, token }], [], [], [], [code], [code, { token }]]) {
      answers.push((await enter(relay, tried, fields)).answer);
    }
    expect(answers).toEqual(['welcome', 'no-room', 'no-room', 'too-many', 'too-many', 'welcome']);
  });

  test('watchers, names and options', async () => {
    const relay = await start({ limits: { watchersPerRoom: 1 } });
    const code = newCode();
    const answers = [];
    const long = { opens: { ...START, options: ' '.repeat(8193) } };
    for (const fields of [long, opens, { watches: true }, { watches: true }, { name: 'x'.repeat(65) }, opens]) {
      answers.push((await enter(relay, code, fields)).answer);
    }
    expect(answers).toEqual(['bad-message', 'welcome', 'welcome', 'full', 'bad-message', 'busy']);
  });

  test.each([
    [{ silentMs: 100 }, 'silent'],
    [{ logTicks: 5 }, 'too-long'],
    [{ logBytes: 8 }, 'too-long'],
  ])('%j', async (limits, fault) => {
    expect(await (await enter(await start({ limits }), newCode(), opens)).fault).toBe(fault);
  });

  test('the wait for a hello', async () => {
    expect(await (await connect(await start({ limits: { helloMs: 100 } }))).fault).toBe('silent');
  });

  test('all that is stored', async () => {
    const relay = await start({ limits: { storedBytes: 5 } });
    await enter(relay, newCode(), opens);
    await until(async () => (await enter(relay, newCode(), opens)).answer === 'busy');
  });

  test('a state', async () => {
    const relay = await start();
    const code = newCode();
    const giver = await enter(relay, code, opens);
    giver.socket.send('{"type":"ready"}');
    (await enter(relay, code)).socket.send('{"type":"want"}');
    const { tick } = await until(() => giver.heard.find(({ type }) => type === 'check'));
    giver.socket.send(JSON.stringify({ type: 'hash', tick, hash: '' }));
    const piece = begin('state').number(tick).number(0).raw(new Uint8Array(60_000)).written;
    for (let i = 0; i < 150; i++) giver.socket.send(piece);
    expect(await giver.fault).toBe('bad-message');
  });

  test.each([
    ['that unpacks to too much', 70_000, 1e5, 'bad-message'],
    ['that is longer than it said', 20, 10, 'bad-message'],
    ['that is longer than a match may be', 2000, 2000, 'too-long'],
  ])('a log %s', async (_, sent, ticks, fault) => {
    const past = { start: START, roster: [], ticks, digest: newToken() };
    const client = await enter(await start({ limits: { logTicks: 1000 } }), newCode(), { past });
    await until(() => client.heard.some(({ type }) => type === 'upload'));
    client.socket.send(begin('ticks').raw(deflateRawSync(new Uint8Array(sent))).written);
    expect(await client.fault).toBe(fault);
  });

  // The system's own buffers would take minutes to fill.
  test('unread output', async () => {
    const network = new VirtualNetwork(Switchboard);
    const match = await network.host(skirmish);
    await network.join(skirmish, match);
    [...network.relay.peers][1].socket.unreadBytes = 256 * 1024 + 1;
    network.run(300);
    expect([[...network.relay.faults], match.status]).toEqual([[['too-slow', 1]], 'playing']);
  });
});

test('a forwarded address counts only behind a trusted proxy', async () => {
  for (const [trustProxy, second] of [
    [false, 'too-many'],
    [true, 'welcome'],
  ]) {
    const relay = await start({ trustProxy, limits: { connectionsPerAddress: 1 } });
    const from = (address) => enter(relay, newCode(), { opens: START }, { 'x-forwarded-for': `192.0.2.9, ${address}` });
    expect([(await from('192.0.2.1')).answer, (await from('192.0.2.2')).answer]).toEqual(['welcome', second]);
  }
  const of = (remoteAddress) => addressOf({ headers: {}, socket: { remoteAddress } }, false);
  const addresses = ['::ffff:192.0.2.1', '2001:db8::1', '2001:db8:0:0:1:2:3:4', '2001:db8:0:1::1'];
  expect(addresses.map(of)).toEqual(['192.0.2.1', '2001:db8:0:0', '2001:db8:0:0', '2001:db8:0:1']);
});

test('a relay forgets a room that all have left, and in the end their address', async () => {
  const network = new VirtualNetwork(Switchboard);
  (await network.host(skirmish)).leave();
  network.run(500);
  expect(network.relay.rooms.size).toBe(0);
  network.run(1000);
  expect(network.relay.isIdle).toBe(true);
});

test('the log has counts and nothing else, and only when they change', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const relay = await start({ log: (line) => lines.push(line) });
  vi.advanceTimersByTime(60_000);
  await enter(relay, newCode(), { opens: START, name: 'Zoë' });
  await enter(relay, newCode());
  vi.advanceTimersByTime(180_000);
  expect(lines).toEqual(['{"rooms":1,"connections":1,"closed":{"no-room":1}}']);
});

test('closing tells each client, and does not wait for one that will not answer', async () => {
  const relay = await start();
  const [polite, deaf] = [await connect(relay), await connect(relay)];
  deaf.socket.pause();
  await relay.close();
  expect(await polite.fault).toBe('closing');
  await expect(hostMatch(skirmish, { relay: relay.url, options: { seed: 1 } })).rejects.toThrow(/cannot be reached/);
});

test('on a server of yours, it leaves other WebSockets alone', async () => {
  const server = createServer();
  const relay = attachRelay(server);
  const others = new WebSocketServer({ noServer: true });
  server.on(
    'upgrade',
    (request, ...rest) =>
      request.url === '/hot' && others.handleUpgrade(request, ...rest, (socket) => socket.close(1000)),
  );
  onTestFinished(() => relay.close().then(() => server.close()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `ws://127.0.0.1:${server.address().port}`;
  expect([await (await connect({ url }, 'hot')).fault, (await host({ url })).seat]).toEqual([1000, 0]);
});

test('a wrong setting is named', async () => {
  await expect(startRelay({ port: 0, limits: { sofas: 1 } })).rejects.toThrow(/"sofas"/);
  await expect(startRelay({ port: 0, limits: { rooms: Number.NaN } })).rejects.toThrow(/"rooms"/);
  await expect(startRelay({ port: 0, host: '' })).rejects.toThrow(/host/);
});

test('the docs state each limit as it is', () => {
  const rows = [...readFileSync('docs/relay.md', 'utf8').matchAll(/^\| `(\w+)` +\| (\d+) /gm)];
  expect(Object.fromEntries(rows.map(([, name, value]) => [name, Number(value)]))).toEqual(RELAY_LIMITS);
});
