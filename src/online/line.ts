// A line to the relay that mends itself: it connects again after a loss, and follows a room that a proxy has moved.
import type { Network, Socket } from './network.ts';
import { faultOf, MatchError, type MatchFault, mayPass } from './protocol/faults.ts';
import type { FromClient, Message } from './protocol/messages.ts';

/** Silence is counted in beats and not in time, since a page that was frozen has not been listening. */
const BEAT_MS = 1000;
const SILENT_BEATS = 3;
const FIRST_CONNECT_BEATS = 10;
const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 1000;
/** About two minutes' worth. */
const MAX_RETRIES = 160;
/** A probe that is still out is left to finish, unless it is older than this. */
const PROBE_MS = 3000;

export interface LineListener {
  opened(): void;
  received(message: Message): void;
  /** It is being mended. */
  lost(): void;
  ended(error: MatchError): void;
}

export class Line {
  bytesSent = 0;
  bytesReceived = 0;
  private readonly network: Network;
  private readonly url: string;
  private readonly listener: LineListener;
  private socket: Socket | null = null;
  private isOpen = false;
  private probe: Socket | null = null;
  private probeEndsAt = 0;
  private stopTimer = () => {};
  private silentBeats = 0;
  /** Null until the line has once been of use. Until then a failure is final. */
  private retries: number | null = null;

  constructor(network: Network, url: string, listener: LineListener) {
    this.network = network;
    this.url = url;
    this.listener = listener;
    this.connect();
  }

  /** While there is no connection, it does nothing. */
  send(message: Uint8Array | FromClient): void {
    if (!this.isOpen) return;
    const data = message instanceof Uint8Array ? message : JSON.stringify(message);
    this.bytesSent += data.length;
    this.socket?.send(data);
  }

  /** Call it once the relay has let the client in. */
  keepUp(): void {
    this.retries = 0;
  }

  /** Connects again if a new connection would no longer lead to the relay with this id. */
  checkStillAt(relay: string): void {
    const now = this.network.now();
    if (this.probe && now < this.probeEndsAt) return;
    this.probeEndsAt = now + PROBE_MS;
    this.endProbe();
    const probe = this.network.connect(this.url, {
      opened: () => probe.send(JSON.stringify({ type: 'probe' } satisfies FromClient)),
      received: (answer) => (String(answer).includes(relay) ? this.endProbe() : this.lose('closing')),
      closed: () => this.endProbe(),
    });
    this.probe = probe;
  }

  close(): void {
    this.stopTimer();
    this.socket?.close();
    this.endProbe();
    this.socket = null;
    this.isOpen = false;
  }

  private endProbe(): void {
    this.probe?.close();
    this.probe = null;
  }

  private connect(): void {
    const { listener } = this;
    this.silentBeats = 0;
    this.socket = this.network.connect(this.url, {
      opened: () => {
        this.isOpen = true;
        this.silentBeats = 0;
        listener.opened();
      },
      received: (message) => {
        this.silentBeats = 0;
        this.bytesReceived += message.length;
        listener.received(message);
      },
      closed: (code) => this.lose(faultOf(code)),
    });
    this.stopTimer = this.network.after(BEAT_MS, this.beat);
  }

  private readonly beat = (): void => {
    if (++this.silentBeats > (this.retries === null ? FIRST_CONNECT_BEATS : SILENT_BEATS)) this.lose('unreachable');
    else this.stopTimer = this.network.after(BEAT_MS, this.beat);
  };

  private lose(fault: MatchFault): void {
    const { network, retries } = this;
    this.close();
    if (retries === null || retries >= MAX_RETRIES || !mayPass(fault)) {
      this.listener.ended(new MatchError(fault));
      return;
    }
    this.retries = retries + 1;
    // By chance, so that all the clients of a relay that has died do not come at once.
    const ms = (Math.min(FIRST_RETRY_MS * 2 ** retries, LONGEST_RETRY_MS) * (1 + network.random())) / 2;
    this.stopTimer = network.after(ms, () => this.connect());
    this.listener.lost();
  }
}
