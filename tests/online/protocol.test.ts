import { startGame } from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as arrival from '../../src/online/arrival.ts';
import { kindOf } from '../../src/online/game-kind.ts';
import { packState, unpackState } from '../../src/online/packed-state.ts';
import { ByteReader, ByteWriter } from '../../src/online/protocol/bytes.ts';
import { CODE, newCode, tidyCode } from '../../src/online/protocol/secrets.ts';
import { Tick, TickCursor, TickLog } from '../../src/online/protocol/tick-log.ts';
import { Switchboard } from '../../src/relay/switchboard.ts';
import { finish } from '../../src/timeline/slices.ts';
import { fuzzMatch, fuzzStates } from './fuzz.mjs';
import { pad, skirmish } from './skirmish.mjs';

const SHAPE = { seats: 2, sizes: [8, 2 ** 53], presses: [1, 0], seated: [0, 0] };

test('any ticks come back from a log, also across its pages, and a copy has the same digests', () => {
  const seat = fc.tuple(fc.nat(7), fc.maxSafeNat(), fc.nat(3));
  const ticks = fc.array(fc.tuple(seat, seat), { minLength: 2, maxLength: 20 });
  const holds = (pattern) => {
    const [log, copy, tick] = [new TickLog(SHAPE), new TickLog(SHAPE), new Tick(SHAPE)];
    const cursor = new TickCursor(copy);
    const channelsAt = (at) => pattern[at % pattern.length].flatMap((each) => each.slice(0, 2));
    for (let at = 0; at < 4200; at++) {
      tick.copy({ channels: channelsAt(at), played: pattern[at % pattern.length].map((each) => each[2]) });
      log.close(tick, new ByteWriter());
    }
    while (copy.length < log.length) {
      const reader = new ByteReader(log.stretchFrom(copy.length).bytes);
      for (let i = 0; i < 1000 && !reader.isDone; i++) copy.append(reader);
    }
    expect(Array.from({ length: 4200 }, (_, at) => `${cursor.next()}` === `${channelsAt(at)}`)).not.toContain(false);
    const places = [0, 1, log.pages[1].firstTick - 1, log.pages[1].firstTick, 4200];
    expect(places.map((at) => copy.digestAt(at))).toEqual(places.map((at) => log.digestAt(at)));
    expect(new Set(places.map((at) => log.digestAt(at))).size).toBe(places.length);
  };
  fc.assert(fc.property(ticks, holds), { seed: 1, numRuns: 5 });
});

test('a tick that is cut off leaves the log as it was', () => {
  const log = new TickLog(SHAPE);
  expect(() => log.append(new ByteReader(Uint8Array.of(3, 4, 2, 4)))).toThrow(/understand/);
  expect([log.length, log.latest.channels]).toEqual([0, [0, 0, 0, 0]]);
});

test('any state comes back from its difference from any other', () => {
  const parts = [{ name: 'it', words: new Int32Array(100) }];
  const bytes = fc.uint8Array({ maxLength: 400, size: 'max' }).map((it) => ({ it }));
  const holds = (snapshot, first) => {
    const state = { snapshot, hashes: [] };
    expect(unpackState(finish(packState(state, first)), parts, first)).toEqual(state);
  };
  fc.assert(fc.property(bytes, bytes, holds), { seed: 1, numRuns: 30 });
  expect(() => holds({ it: new Uint8Array(401) }, { it: new Uint8Array(0) })).toThrow(/too large/);
  expect(() => holds({ other: new Uint8Array(4) }, { other: new Uint8Array(0) })).toThrow(/other parts/);
});

test('a code survives being read out', () => {
  expect(newCode()).toMatch(CODE);
  expect(tidyCode(' abOl-i234\n')).toBe('AB011234');
});

test('offline, a seated field is a button', () => {
  const game = startGame(skirmish, { seed: 1 });
  game.step([{}, { here: true }]);
  expect([pad.read(game.world, 0).here, pad.read(game.world, 1).here]).toEqual([false, true]);
});

test('a log remembers a bounded number of its cuts, and never says that more of it was kept than was', () => {
  const game = startGame(skirmish, { seed: 1 });
  game.keepRecent(1);
  for (let i = 0; i < 600; i++) {
    game.step([]);
    game.step([]);
    game.seek(game.tick - 1);
    game.cut();
  }
  const { log } = game;
  expect([log.cuts.length, log.keptSince(600), log.keptSince(590), log.keptSince(100)]).toEqual([600, 600, 591, 1]);
  expect(JSON.stringify(log.cuts).length).toBeLessThan(1200);
});

// `npm run fuzz:online` goes on from here.
test.each([1, 2])('mutated messages are refused or borne, from seed %i', async (seed) => {
  expect(await fuzzMatch(Switchboard, seed)).toBeGreaterThan(5);
});

test('a mutated state is refused, or is the right one', () => {
  expect(fuzzStates({ ...arrival, ByteReader, kindOf, packState, TickLog }, 1, 100)).toBeGreaterThan(80);
});
