// One match of 2 to 8 with everything that can go wrong, all of it drawn from a seed. It throws if a promise is broken.
import assert from 'node:assert/strict';
import { openReplay, startGame } from 'bulwark-engine';
import { hostMatch, joinMatch } from 'bulwark-engine/online';
import { pad, skirmish } from './skirmish.mjs';
import { TICK_MS, VirtualNetwork } from './virtual-network.mjs';

/** Long enough for a room to be built again twice over, and for hashes to be compared after that. */
const CALM_MS = 14_000;

const keyOf = ({ type, tick, a, b }) => `${tick} ${type} ${a} ${b}`;

/** One load of a page. */
class Visit {
  match = null;
  heard = new Map();
  shots = [];
  desyncs = [];
  hiddenUntil = 0;
  input = {};

  constructor(sim, settings = {}) {
    const { network, random } = sim;
    this.sim = sim;
    this.machine = network.machine({ rate: 0.99 + random.fraction() / 50, offset: random.below(1e7) });
    this.frameMs = [1000 / 144, TICK_MS, TICK_MS, TICK_MS, 1000 / 30, 100][random.below(6)];
    const conditions = { lagMs: random.below(300), jitterMs: random.below(80) };
    const all = { relay: 'ws://relay', network: this.machine, conditions, code: sim.code, ...settings };
    sim.visits.push(this);
    this.opened = (sim.code ? joinMatch : hostMatch)(skirmish, all).then(
      (match) => this.begin(match),
      (error) => (this.refusal = error.fault),
    );
  }

  get isPlaying() {
    return this.match !== null && this.match.status !== 'ended' && !this.isUnloaded;
  }

  begin(match) {
    this.match = match;
    this.sim.code = match.code;
    // Guesses that were played before anyone could listen are not owed.
    this.firstTick = match.game.tick;
    match.confirmFirst('died');
    match.on('event', (event) => {
      assert(!this.heard.has(event.id), 'an event was heard twice');
      if (event.type === 'died') assert(event.tick < match.confirmedTick, 'an event did not wait');
      this.heard.set(event.id, event);
    });
    match.on('cancel', (event) => {
      assert.equal(keyOf(this.heard.get(event.id)), keyOf(event));
      assert.notEqual(event.type, 'died');
      this.heard.delete(event.id);
    });
    match.on('desync', (desync) => this.desyncs.push(desync));
    this.frame();
  }

  frame = () => {
    const { match, sim } = this;
    if (!this.isPlaying) return;
    const before = match.confirmedTick;
    if (sim.network.now >= this.hiddenUntil) match.update(this.read);
    assert(match.confirmedTick >= before && match.game.tick >= match.confirmedTick);
    this.machine.after(this.frameMs * (0.9 + sim.random.fraction() / 5), this.frame);
  };

  read = () => {
    const { random } = this.sim;
    if (this.sim.isCalm) return {};
    if (random.below(12) === 0) this.input = { run: random.below(3) - 1, duck: random.below(4) === 0 };
    const fire = random.below(10) === 0;
    if (fire) this.shots.push(++this.sim.shots);
    return { ...this.input, aim: 5 + random.below(355), fire, shot: this.shots.at(-1) };
  };

  unload() {
    this.isUnloaded = true;
    this.machine.unload();
  }
}

/** Each is given a visit that is playing, and may happen at any moment. */
const MISHAPS = {
  stall({ network, random }, { match }) {
    match.conditions.isCut = true;
    network.after(random.below(1500), () => (match.conditions.isCut = false));
  },
  cut({ network, random }, { match }) {
    match.conditions.isCut = true;
    network.after(3000 + random.below(3000), () => (match.conditions.isCut = false));
  },
  drop: (_, { machine }) => machine.drop(),
  freeze: ({ random }, { machine }) => machine.freeze(random.below(4000)),
  hide({ network, random }, visit) {
    visit.hiddenUntil = network.now + random.below(4000);
  },
  lag({ random }, { match }) {
    match.conditions.lagMs = random.below(500);
  },
  join(sim) {
    if (sim.visits.length < 8) new Visit(sim);
  },
  watch: (sim) => new Visit(sim, { watch: true }),
  leave(sim, { match }) {
    if (sim.players.length > 2) match.leave();
  },
  reload(sim, visit) {
    const { token, seat } = visit.match;
    if (seat === null || sim.players.length < 2 || visit.machine.frozen) return;
    visit.unload();
    sim.network.after(sim.random.below(1000), () => {
      new Visit(sim, { token }).oldSeat = seat;
    });
  },
};

/** These come when all are in touch, since those who are away for a whole rebuilding may lose the match. */
const UPHEAVALS = {
  async crash(sim) {
    const { network, random } = sim;
    // Some have the relay's last ticks, and some do not.
    for (const { machine } of sim.playing) if (random.below(2)) network.after(random.below(40), machine.drop);
    network.run(40);
    network.killRelay();
    await sim.run(random.below(1000));
    network.startRelay();
  },
  move: ({ network }) => network.startRelay(),
  async corrupt(sim) {
    if (sim.players.length < 3) return;
    sim.corrupted = sim.players[sim.random.below(sim.players.length)];
    sim.corrupted.hiddenUntil = sim.network.now + 1500;
    await sim.run(1400);
    sim.corrupted.match.game.world.wounds[0] += 3;
  },
};

export async function simulateMatch(Switchboard, seed) {
  const network = new VirtualNetwork(Switchboard, seed);
  const { random } = network;
  const pick = (list) => list[random.below(list.length)];
  const happened = [];
  const sim = {
    network,
    random,
    visits: [],
    shots: 0,
    get playing() {
      return sim.visits.filter((visit) => visit.isPlaying);
    },
    get players() {
      return sim.playing.filter(({ match }) => match.seat !== null);
    },
    async run(ms) {
      for (const end = network.now + ms; network.now < end; await null) network.run(4);
    },
  };
  const upheaval = pick([...Object.keys(UPHEAVALS), null, null]);
  network.isProxied = upheaval === 'move' || random.below(4) === 0;

  await network.until(new Visit(sim, { options: { seed } }).opened);
  for (let i = random.below(7); i >= 0; i--) {
    new Visit(sim);
    await sim.run(random.below(700));
  }
  for (let i = random.below(12); i >= 0; i--) {
    happened.push(pick(Object.keys(MISHAPS)));
    MISHAPS[happened.at(-1)](sim, pick(sim.playing));
    await sim.run(random.below(1200));
  }
  await sim.run(8000);
  await network.until(Promise.all(sim.visits.map(({ opened }) => opened)));
  if (upheaval) {
    happened.push(upheaval);
    await UPHEAVALS[upheaval](sim);
    await sim.run(2000);
  }
  sim.isCalm = true;
  await sim.run(upheaval ? CALM_MS : 2000);
  return { happened, ...judge(sim) };
}

function judge(sim) {
  const { visits, playing, corrupted } = sim;
  const ticks = playing.map(({ match }) => match.confirmedTick);
  assert(Math.max(...ticks) - Math.min(...ticks) < 60, `someone is left behind: ${ticks}`);
  for (const { match } of playing) assert.equal(match.status, 'playing');
  for (const { match } of playing) match.leave();

  const longest = playing[ticks.indexOf(Math.max(...ticks))].match;
  const replay = openReplay(skirmish, longest.toReplay());
  const truth = startGame(skirmish, replay.options);
  const ends = new Set(visits.map(({ match }) => match?.confirmedTick));
  const [events, replays] = [[], new Map()];
  for (let cursor = 0; ; truth.step(pad.at(replay, truth.tick))) {
    cursor = truth.world.events.read(cursor, (event) => events.push({ ...event }));
    if (ends.has(truth.tick)) replays.set(truth.tick, truth.toReplay());
    if (truth.tick === replay.tick) break;
  }
  const fired = events.filter(({ type }) => type === 'fired').map(({ b }) => b);
  assert.equal(new Set(fired).size, fired.length, 'a press was doubled');

  for (const visit of visits) {
    const { match } = visit;
    assert.equal(visit.refusal, undefined);
    assert(visit.isUnloaded || match.error.fault === 'left', match.error?.fault);
    assert.equal(match.toReplay(), replays.get(match.confirmedTick), 'a replay differs');
    assert.equal(visit.desyncs.length, Number(visit === corrupted));
    if (visit.oldSeat !== undefined) assert.equal(match.seat, visit.oldSeat);
    if (playing.includes(visit))
      assert.deepEqual(
        fired.filter((shot) => visit.shots.includes(shot)),
        visit.shots,
      );
    if (visit.isUnloaded) continue;
    const owed = (list) =>
      list
        .filter(({ tick }) => tick >= visit.firstTick)
        .map(keyOf)
        .sort();
    assert.deepEqual(owed([...visit.heard.values()]), owed(events.filter(({ tick }) => tick < match.confirmedTick)));
  }
  if (corrupted)
    assert.deepEqual(
      corrupted.desyncs[0].parts.map(({ name }) => name),
      ['wounds'],
    );
  const rollbacks = visits.reduce((sum, { match }) => sum + match.stats.rollbacks, 0);
  return { visits: visits.length, ticks: replay.tick, presses: fired.length, events: events.length, rollbacks };
}
