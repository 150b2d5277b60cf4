// The shallow-water equations on a tree of spans. Liquid keeps its speed, and is pushed by differences of head. Those
// are solved implicitly, so pressure passes at once through a full pipe, and no depth makes a step unstable.
import { GRAVITY } from '../flight.ts';
import type { Gates } from './gates.ts';
import { type Body, MAX_SPANS, type Spans } from './spans.ts';

/** In pixels a tick. A step is split so that nothing passes more than about one span in each part. */
const MAX_SPEED = 3.7;
const MAX_PARTS = 4;
/** A larger body has fewer parts, and so slower waves, to bound its cost. */
const MAX_GATE_PARTS = 4096;
const MAX_JET_SPEED = 6;
/** Deep liquid is held to less. Or it would overtake its own front, which would stand up as a wall. */
const HALF_SPEED_DEPTH_PX = 250;
/** The shares of its speed that liquid loses in a tick: anywhere, at a viscosity of 1, and to the ground at a depth of 1. */
const FRICTION = 0.004;
const THICK_FRICTION = 0.5;
const BED_FRICTION = 0.02;
/** Liquid also seeps down a slope, as if for this many ticks more. That rounds a bore, which would stand as a cliff. */
const SEEP_TICKS = 0.5;
const STEEP_SEEP_TICKS = 8;
const STEEP_RANGE_PX = 80;
const SEEPING_PX = 16;
/** A steeper slope seeps little faster than this one. */
const SEEPING_SLOPE = 2.5;
/** Only this much of a calm lake takes part, and more as its waves grow. Or a ripple would be across it in a few ticks. */
const CALM_DEPTH_PX = 16;
const DEPTH_PER_RANGE = 3;
/** A full span has no surface, but the equations need a little. */
const FULL_AREA = 1e-8;

const reals = (length: number): Float64Array => new Float64Array(length);

/** How deep the liquid is that goes through a gate. Beside dry ground its last pixel stays behind, and creeps. */
function openingOf(left: number, right: number, speed: number, most: number): number {
  const upstream = speed > 0.05 || (speed >= -0.05 && left > right) ? left : right;
  const depth = left <= 1.5 || right <= 1.5 ? upstream - 1 : upstream;
  return depth > 0 ? Math.min((depth * HALF_SPEED_DEPTH_PX) / (HALF_SPEED_DEPTH_PX + depth), most) : 0;
}

export class Solver {
  private readonly spans: Spans;
  private readonly gates: Gates;
  /** By span. Its equation is `diagonal * head - the sum of its gates' couplings * their other heads = known`. */
  private readonly isFull = new Uint8Array(MAX_SPANS);
  private readonly diagonal = reals(MAX_SPANS);
  private readonly known = reals(MAX_SPANS);
  private readonly heads = reals(MAX_SPANS);
  private readonly outflow = reals(MAX_SPANS);
  /** By side: what flows in there in a tick, and that times its speed. */
  private readonly inflow = reals(2 * MAX_SPANS);
  private readonly momentum = reals(2 * MAX_SPANS);
  /** By gate. */
  private readonly opening = reals(2 * MAX_SPANS);
  private readonly seeps = reals(2 * MAX_SPANS);
  private readonly coupling = reals(2 * MAX_SPANS);
  private readonly flux = reals(2 * MAX_SPANS);

  constructor(spans: Spans, gates: Gates) {
    this.spans = spans;
    this.gates = gates;
  }

  /** Moves the depths and the speeds on by a tick. `range` is from the body's lowest surface to its highest. */
  step(body: Body, range: number, viscosity: number): void {
    const { gates, flux, isFull } = this;
    const { speed, depth, pixels, room, isSealed } = this.spans;
    const deepest = CALM_DEPTH_PX + DEPTH_PER_RANGE * range;
    let fastest = 0;
    for (let gate = 0; gate < gates.count; gate++) {
      const own = speed[gates.side[gate]];
      const left = this.depthOver(gates.sill[gate], gates.left[gate]);
      const right = this.depthOver(gates.sill[gate], gates.right[gate]);
      flux[gate] = (1 - viscosity) * own * openingOf(left, right, own, Math.min(gates.height[gate], deepest));
      if (flux[gate] !== 0) fastest = Math.max(fastest, Math.abs(own));
    }
    const parts = Math.min(Math.floor(1.2 * fastest) + 1, MAX_PARTS, Math.ceil(MAX_GATE_PARTS / (gates.count + 1)));
    const seep = parts * (SEEP_TICKS + STEEP_SEEP_TICKS * Math.min(range / STEEP_RANGE_PX, 1)) * (1 - viscosity);
    for (let part = 0; part < parts; part++) {
      this.carrySpeeds(body, 1 / parts, deepest, viscosity, seep);
      for (let span = body.first; span < body.end; span++)
        isFull[span] = isSealed[span] | +(depth[span] + 0.5 > pixels[span] + room[span]);
      if (this.solveHeads(body, 1 / parts)) this.solveHeads(body, 1 / parts);
      this.moveLiquid(body, 1 / parts, Math.min(parts + 0.5, MAX_SPEED));
    }
    // Whoever has the gate in the next step, both its spans know its speed.
    for (let gate = 0; gate < gates.joining; gate++) {
      const side = gates.side[gate];
      const facing = 2 * this.spans.beyond[side] + 1 - (side & 1);
      if (this.spans.beyond[facing] < 0 && flux[gate] !== 0) speed[facing] = speed[side];
    }
  }

  private depthOver(sill: number, span: number): number {
    return span < 0 ? 0 : Math.max(this.spans.depth[span] - this.spans.floor[span] + sill, 0);
  }

  /** What flows towards a gate brings its speed along, and friction takes some. */
  private carrySpeeds({ first, end }: Body, time: number, deepest: number, viscosity: number, seep: number): void {
    const friction = FRICTION + THICK_FRICTION * viscosity * viscosity;
    const { gates, inflow, momentum, flux, opening, seeps } = this;
    const { speed } = this.spans;
    for (let side = 2 * first; side < 2 * end; side++) inflow[side] = momentum[side] = 0;
    for (let gate = 0; gate < gates.joining; gate++) {
      const into = flux[gate] > 0 ? 2 * gates.right[gate] : 2 * gates.left[gate] + 1;
      inflow[into] += Math.abs(flux[gate]);
      momentum[into] += Math.abs(flux[gate]) * speed[gates.side[gate]];
    }
    for (let gate = 0; gate < gates.count; gate++) {
      const left = gates.left[gate];
      const right = gates.right[gate];
      const side = gates.side[gate];
      const arriving = (left < 0 ? 0 : inflow[2 * left]) + (right < 0 ? 0 : inflow[2 * right + 1]);
      const brought = (left < 0 ? 0 : momentum[2 * left]) + (right < 0 ? 0 : momentum[2 * right + 1]);
      const leftDepth = this.depthOver(gates.sill[gate], left);
      const rightDepth = this.depthOver(gates.sill[gate], right);
      const both = leftDepth + rightDepth;
      const most = Math.min(gates.height[gate], deepest);
      const wetness = Math.min(leftDepth, rightDepth, SEEPING_PX) / SEEPING_PX;
      seeps[gate] = 1 + (seep * wetness * SEEPING_SLOPE) / (SEEPING_SLOPE + Math.abs(leftDepth - rightDepth));
      const mass = Math.max(Math.min(gate < gates.joining ? both / 2 : both, most), 0.5);
      const drag = arriving + mass * friction + BED_FRICTION * (1 + Math.abs(speed[side]));
      let next = (speed[side] * mass + time * brought) / (mass + time * drag);
      if ((right < 0 && next < 0) || (left < 0 && next > 0)) next = 0;
      speed[side] = next;
      opening[gate] = (1 - viscosity) * openingOf(leftDepth, rightDepth, next, most);
    }
  }

  /** Returns whether a full span has opened, since its head fell below its ceiling. Air has no pressure to hold it up. */
  private solveHeads({ first, end }: Body, time: number): boolean {
    const { gates, diagonal, known, heads, coupling, opening, isFull } = this;
    const { base, depth, pixels, room, speed, isSealed } = this.spans;
    for (let span = first; span < end; span++) {
      const head = base[span] + depth[span];
      diagonal[span] = isFull[span] ? FULL_AREA : 1;
      known[span] = isFull[span] ? FULL_AREA * head + depth[span] - pixels[span] - room[span] : head;
    }
    for (let gate = gates.joining; gate < gates.count; gate++) {
      const span = gates.leaf[gate];
      const pull = opening[gate] * time * time * GRAVITY;
      diagonal[span] += pull;
      known[span] += pull * this.outsideHead(gate) - opening[gate] * time * Math.abs(speed[gates.side[gate]]);
    }
    for (let gate = 0; gate < gates.joining; gate++) {
      const left = gates.left[gate];
      const right = gates.right[gate];
      const leaf = gates.leaf[gate];
      const carried = opening[gate] * time * speed[gates.side[gate]];
      const pull = opening[gate] * time * time * GRAVITY * this.seeps[gate];
      known[left] -= carried;
      known[right] += carried;
      // The leaf has all its terms now, so its head is a line in that of the other span.
      const share = 1 / (diagonal[leaf] + pull);
      coupling[gate] = pull * share;
      diagonal[left + right - leaf] += diagonal[leaf] * coupling[gate];
      known[left + right - leaf] += known[leaf] * coupling[gate];
      diagonal[leaf] += pull;
    }
    for (let span = first; span < end; span++) heads[span] = known[span] / diagonal[span];
    for (let gate = gates.joining - 1; gate >= 0; gate--) {
      const leaf = gates.leaf[gate];
      heads[leaf] += coupling[gate] * heads[gates.left[gate] + gates.right[gate] - leaf];
    }
    let hasOpened = false;
    for (let span = first; span < end; span++) {
      if (!isFull[span] || isSealed[span] || heads[span] > base[span] + pixels[span] + room[span] - 1) continue;
      isFull[span] = 0;
      hasOpened = true;
    }
    return hasOpened;
  }

  /** The head against which liquid leaves over a drop, which is that of the middle of the jet. */
  private outsideHead(gate: number): number {
    return this.opening[gate] / 2 - this.gates.sill[gate];
  }

  private moveLiquid({ first, end }: Body, time: number, fastest: number): void {
    const { gates, heads, opening, flux, outflow, isFull } = this;
    const { depth, speed, poured } = this.spans;
    for (let span = first; span < end; span++) outflow[span] = 0;
    for (let gate = 0; gate < gates.count; gate++) {
      const left = gates.left[gate];
      const right = gates.right[gate];
      const side = gates.side[gate];
      const slope =
        (left < 0 ? this.outsideHead(gate) : heads[left]) - (right < 0 ? this.outsideHead(gate) : heads[right]);
      const gain = GRAVITY * time * slope;
      flux[gate] = opening[gate] * (speed[side] + this.seeps[gate] * gain);
      const most = gate < gates.joining ? fastest : MAX_JET_SPEED;
      speed[side] = opening[gate] === 0 ? speed[side] / 2 : Math.max(-most, Math.min(speed[side] + gain, most));
      const from = flux[gate] > 0 ? left : right;
      if (from < 0) flux[gate] = 0;
      else outflow[from] += time * Math.abs(flux[gate]);
    }
    // From here on it is the share of its outflow that a span can afford.
    for (let span = first; span < end; span++)
      outflow[span] =
        isFull[span] || outflow[span] <= depth[span] ? 1 : Math.max(depth[span], 0) / (outflow[span] || 1);
    for (let gate = 0; gate < gates.count; gate++) {
      if (flux[gate] === 0) continue;
      const left = gates.left[gate];
      const right = gates.right[gate];
      flux[gate] *= outflow[flux[gate] > 0 ? left : right];
      if (left >= 0) depth[left] -= time * flux[gate];
      if (right >= 0) depth[right] += time * flux[gate];
      if (gate >= gates.joining) poured[gates.side[gate]] += time * Math.abs(flux[gate]);
    }
  }
}
