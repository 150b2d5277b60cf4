// Makes a network worse on purpose. Like TCP, it delays messages and never reorders them.
import type { Network } from './network.ts';

/**
 * How much worse than it is a match's connection is made. A change counts at once.
 * @see {@link joinMatch}
 */
export interface NetworkConditions {
  /** Milliseconds that are added to each round trip. */
  lagMs: number;
  /** Up to so many more are added by chance. */
  jitterMs: number;
  /** While this is true, nothing gets through either way. */
  isCut: boolean;
}

const CUT_POLL_MS = 20;

export function underConditions(network: Network, conditions: NetworkConditions): Network {
  return {
    ...network,
    connect(url, listener) {
      const [up, down] = [new Lane(network, conditions), new Lane(network, conditions)];
      const socket = network.connect(url, {
        // A handshake takes a whole round trip.
        opened: () => up.pass(() => down.pass(() => listener.opened())),
        received: (message) => down.pass(() => listener.received(message)),
        closed: (code) => up.pass(() => down.pass(() => listener.closed(code))),
      });
      return {
        send: (message) => up.pass(() => socket.send(message)),
        close() {
          down.stop();
          if (!conditions.isCut) return up.pass(() => socket.close());
          up.stop();
          socket.close();
        },
      };
    },
  };
}

/** One direction of one connection. */
class Lane {
  private readonly network: Network;
  private readonly conditions: NetworkConditions;
  private queue: { dueAt: number; deliver: () => void }[] = [];
  private isStopped = false;
  private isDraining = false;

  constructor(network: Network, conditions: NetworkConditions) {
    this.network = network;
    this.conditions = conditions;
  }

  pass(deliver: () => void): void {
    const { network, conditions } = this;
    if (this.isStopped) return;
    this.queue.push({
      dueAt: network.now() + (conditions.lagMs + conditions.jitterMs * network.random()) / 2,
      deliver,
    });
    if (!this.isDraining) this.drain();
  }

  stop(): void {
    this.isStopped = true;
    this.queue = [];
  }

  private readonly drain = (): void => {
    const { network, conditions } = this;
    this.isDraining = true;
    try {
      while (this.queue.length > 0 && !conditions.isCut && this.queue[0].dueAt <= network.now())
        this.queue.shift()?.deliver();
    } finally {
      this.isDraining = this.queue.length > 0;
      if (this.isDraining)
        network.after(conditions.isCut ? CUT_POLL_MS : this.queue[0].dueAt - network.now(), this.drain);
    }
  };
}
