// The working memory of the waves. A span is one column of one liquid, from its floor up, and may be dry. Each side of a
// span has at most one gate, to whatever lies beside its floor: so a gate belongs to the higher of the spans that it joins.

/** In one step, for each liquid. What lies beyond waits, or creeps. */
export const MAX_SPANS = 16_384;
/** What a side can lead to, besides a span. */
export const SHUT = -1;
export const DROP = -2;

const wholes = (length = MAX_SPANS): Int32Array => new Int32Array(length);
const reals = (length = MAX_SPANS): Float64Array => new Float64Array(length);

export class Spans {
  /** The liquid in hand. */
  bank = 0;
  count = 0;
  readonly x: Int32Array = wholes();
  /** The row of its lowest pixel. */
  readonly floor: Int32Array = wholes();
  /** From there up: its own pixels, those of lighter matter that lies on it, and those of air. */
  readonly pixels: Int32Array = wholes();
  readonly cover: Int32Array = wholes();
  readonly room: Int32Array = wholes();
  /** How many of `pixels` are the liquid. The rest are bubbles, grains and drops of other liquids. */
  readonly own: Int32Array = wholes();
  /** 1 if it has any of those, or a cover of several layers. */
  readonly isMixed: Int32Array = wholes();
  /** For one that hangs over a hole, the row under it. Any other has SHUT. */
  readonly leak: Int32Array = wholes();
  /** Its depth with the fraction that no pixel shows. */
  readonly depth: Float64Array = reals();
  /** Its head is this plus its depth: the height of its floor, and the weight of its cover in pixels of its own liquid. */
  readonly base: Float64Array = reals();
  /** For a dry one, how many spans it is from a wet one. */
  readonly dryness: Int32Array = wholes();
  /** For one that is level and at rest, how many spans it is from one that is not. */
  readonly calm: Int32Array = wholes();
  /** 1 for one that is full, and lies so low that air cannot get in. A jolt could otherwise open bubbles there for ever. */
  readonly isSealed: Int32Array = wholes();
  /** For how many steps its body has been idle, or -1 if it was at rest. */
  readonly idle: Int32Array = wholes();
  readonly nextInColumn: Int32Array = wholes();
  /** By side, at twice the span's index, the left first: where its gate leads, and the speed there to the right. */
  readonly beyond: Int32Array = wholes(2 * MAX_SPANS);
  readonly speed: Float64Array = reals(2 * MAX_SPANS);
  /** By side: how much has gone over a drop in this step. */
  readonly poured: Float64Array = reals(2 * MAX_SPANS);

  /** The row above its room. */
  ceilingOf(span: number): number {
    return this.floor[span] - this.pixels[span] - this.cover[span] - this.room[span];
  }
}

/** The spans from `first` up to `end`, which are all joined. */
export interface Body {
  readonly first: number;
  readonly end: number;
}
