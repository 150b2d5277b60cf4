// The real relay and the real match, joined by a virtual clock in place of sockets and timers.
import { Random } from 'bulwark-engine';
import { hostMatch, joinMatch } from 'bulwark-engine/online';
import { RELAY_LIMITS } from 'bulwark-engine/relay';

export const TICK_MS = 1000 / 60;

export class VirtualNetwork {
  now = 0;
  /** The relay that a new connection leads to. With null, none answers. */
  relay = null;
  isProxied = false;
  /** While set, it is given each message and its direction, and returns what is delivered. */
  tamper = null;
  #Switchboard;
  #timers = [];
  #connections = new Set();

  /** `Switchboard` is no export of the package, so tests and scripts each bring their build of it. */
  constructor(Switchboard, seed = 1, limits = {}) {
    this.#Switchboard = Switchboard;
    this.random = new Random(seed);
    this.startRelay(limits);
  }

  after(ms, work) {
    const timer = { at: this.now + Math.max(ms, 0.001), work };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
  }

  run(ms) {
    const end = this.now + ms;
    while (this.#timers.at(-1)?.at <= end) {
      const { at, work } = this.#timers.pop();
      this.now = Math.max(this.now, at);
      work();
    }
    this.now = Math.max(this.now, end);
  }

  /** Runs until a promise has settled, and returns it. */
  async until(promise) {
    let isSettled = false;
    promise.catch(() => {}).then(() => (isSettled = true));
    for (const end = this.now + 120_000; !isSettled; await null) {
      if (this.now > end) throw new Error('It never settled.');
      this.run(5);
    }
    return promise;
  }

  startRelay(limits = {}) {
    const relay = new this.#Switchboard(
      { ...RELAY_LIMITS, ...limits },
      () => this.now,
      (error) => {
        throw error;
      },
    );
    const keepTime = () => {
      if (relay.isDead) return;
      relay.advance();
      this.after(relay.dueAt - this.now, keepTime);
    };
    keepTime();
    this.relay = relay;
    return relay;
  }

  killRelay(relay = this.relay) {
    relay.isDead = true;
    if (relay === this.relay) this.relay = null;
    for (const connection of this.#connections) if (connection.relay === relay) connection.drop();
  }

  /** One machine's view of it, with a clock of its own. `drop` breaks its connections, `freeze` stops its code for a while, and `unload` does both for good. */
  machine({ address = 'home', rate = 1, offset = 0 } = {}) {
    const machine = {
      now: () => offset + this.now * rate,
      random: () => this.random.fraction(),
      after: (ms, work) => {
        let isOff = false;
        this.after(ms / rate, () => machine.soon(() => isOff || work()));
        return () => (isOff = true);
      },
      connect: (url, listener) => this.#connect(machine, { address, code: url.split('/').at(-1) }, listener),
      drop: () => {
        for (const connection of this.#connections) if (connection.machine === machine) connection.drop();
      },
      unload: () => {
        machine.drop();
        machine.frozen = [];
      },
      frozen: null,
      soon: (work) => (machine.frozen ? machine.frozen.push(work) : work()),
      freeze: (ms) => {
        if (machine.frozen) return;
        machine.frozen = [];
        this.after(ms, () => {
          const { frozen } = machine;
          machine.frozen = null;
          for (const work of frozen) work();
        });
      },
    };
    return machine;
  }

  host(rules, settings = {}) {
    return this.until(
      hostMatch(rules, { relay: 'ws://relay', options: { seed: 1 }, network: this.machine(), ...settings }),
    );
  }

  join(rules, { code }, settings = {}) {
    return this.until(joinMatch(rules, { relay: 'ws://relay', code, network: this.machine(), ...settings }));
  }

  /** Calls each match's `update` 60 times a second. */
  play(ms, matches, read = () => ({})) {
    for (const end = this.now + ms; this.now < end; this.run(TICK_MS)) {
      for (const match of matches) match.update(() => read(match));
    }
  }

  #connect(machine, caller, listener) {
    const { relay, isProxied } = this;
    let [isUp, isHeard] = [true, true];
    const toClient = (work) => this.after(0, () => machine.soon(() => isHeard && work()));
    const end = (code) => {
      if (!isUp) return;
      isUp = false;
      this.#connections.delete(connection);
      toClient(() => listener.closed(code));
      this.after(0, () => line?.closed());
    };
    const pass = (message, direction) => (this.tamper ? this.tamper(message, direction, machine) : message);
    const socket = {
      unreadBytes: 0,
      send(message) {
        const passed = pass(message, 'down');
        if (isUp && passed) toClient(() => listener.received(passed));
      },
      close: end,
    };
    const connection = { machine, relay, drop: () => end(1006) };
    this.#connections.add(connection);
    if (relay) toClient(() => listener.opened());
    const line = relay?.accept(socket, { ...caller, isProxied });
    if (!relay) end(1006);
    return {
      send: (message) => {
        const passed = pass(message, 'up');
        if (isUp && passed) this.after(0, () => relay.isDead || line.receive(passed));
      },
      close() {
        isHeard = false;
        end(1005);
      },
    };
  }
}
