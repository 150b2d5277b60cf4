// Which tick to show, and how far after it this player's input is played. The relay owns the time: this clock runs just
// far enough ahead of it that an input arrives before its tick is closed.
import { TICK_MS } from './protocol/limits.ts';

const SAMPLES = 16;
/**
 * This share of the pings is taken as the worst case. The rest are let be late: they have most likely waited behind
 * a lost packet, and to allow for that would delay every input.
 */
const COVERED = 0.75;
/** A tick for where a frame falls in its tick, and one to spare. */
const MARGIN_TICKS = 2;
const MIN_DELAY_TICKS = 1;
/** Past this, a player's own delay grows. */
const USUAL_DEPTH_TICKS = 16;
/** Past this, the game waits for the relay. */
export const MAX_DEPTH_TICKS = 30;
/** What a rollback may take of a frame. */
const ROLLBACK_MS = 8;
/** The clock is put right by running up to this much faster or slower. Past `JUMP_TICKS` it is simply set. */
const MAX_SLEW = 0.05;
const JUMP_TICKS = 8;

export class Clock {
  /** The tick to show, with its fraction. It is null until the relay has answered a ping. */
  position: number | null = null;
  delay = MIN_DELAY_TICKS;
  pingMs = 0;
  /** What a tick costs on this machine. */
  tickMs = 0;
  guesses = true;
  /** The relay's time less ours, in ticks: as a ping arrived there, and as its answer arrived here. */
  private samples: { sent: number; received: number }[] = [];
  /** Our time plus this is the tick that an input sent now is in time for. */
  private inputOffset = 0;
  /** How far that is ahead of the closed ticks that have arrived. */
  private lead = 0;
  private movedAt = 0;

  /** How many ticks may be guessed before the game waits. */
  get maxDepth(): number {
    return Math.min(2 * this.affordableDepth, MAX_DEPTH_TICKS);
  }

  /** Call it when the relay's time may have jumped. */
  reset(): void {
    this.samples = [];
    this.position = null;
  }

  hearPing(sentAt: number, relayTicks: number, now: number): void {
    const { samples } = this;
    samples.push({ sent: relayTicks - sentAt / TICK_MS, received: relayTicks - now / TICK_MS });
    if (samples.length > SAMPLES) samples.shift();
    this.inputOffset =
      quantile(
        samples.map(({ sent }) => sent),
        COVERED,
      ) + MARGIN_TICKS;
    this.lead =
      this.inputOffset +
      quantile(
        samples.map(({ received }) => -received),
        COVERED,
      );
    this.pingMs =
      quantile(
        samples.map(({ sent, received }) => sent - received),
        0.5,
      ) * TICK_MS;
    if (this.position !== null) return;
    this.delay = this.neededDelay;
    this.position = this.targetAt(now);
    this.movedAt = now;
  }

  /** One slow frame, as from the garbage collector, counts for little. */
  hearCost(ms: number, ticks: number): void {
    this.tickMs += (Math.min(ms / ticks, 4 * this.tickMs + 0.1) - this.tickMs) / 20;
  }

  advance(now: number): void {
    if (this.position === null) return;
    const elapsed = (now - this.movedAt) / TICK_MS;
    const needed = this.neededDelay;
    this.position += elapsed;
    this.movedAt = now;
    const spare = this.delay - needed;
    // A small excess goes a tick at a time, each once the clock has made up for the one before.
    const mayFall = spare > (needed > MIN_DELAY_TICKS ? 1 : 0) && this.targetAt(now) - this.position < 0.5;
    if (spare < 0 || spare > JUMP_TICKS) this.delay = needed;
    else if (mayFall) this.delay--;
    const error = this.targetAt(now) - this.position;
    const most = Math.abs(error) > JUMP_TICKS ? Number.POSITIVE_INFINITY : MAX_SLEW * elapsed;
    this.position += Math.max(-most, Math.min(error, most));
  }

  private get affordableDepth(): number {
    return this.guesses ? Math.min(Math.floor(ROLLBACK_MS / this.tickMs), USUAL_DEPTH_TICKS) : 0;
  }

  private get neededDelay(): number {
    return Math.max(Math.ceil(this.lead) - this.affordableDepth, MIN_DELAY_TICKS);
  }

  private targetAt(now: number): number {
    return now / TICK_MS + this.inputOffset - this.delay;
  }
}

function quantile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}
