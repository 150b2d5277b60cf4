// What a version of the engine's behaviour may put in place of today's code. Each member is named after the constant or
// function that it replaces, and today's version has none of them. The types say only what the earlier code reads.

type Vector = Readonly<Record<'x' | 'y', Float32Array>>;
type Tag = { readonly has: Uint8Array };

export interface PastWorld {
  readonly tick: number;
  readonly Velocity: Vector & Tag;
  readonly Acceleration: Vector & Tag;
  readonly Run: Readonly<
    Record<'first' | 'count', Int32Array> & Record<`${'min' | 'max'}Speed${'X' | 'Y'}`, Float32Array>
  >;
  readonly registry: {
    readonly capacity: number;
    readonly alive: Uint8Array;
    readonly spareRows: number;
    readonly usedRows: number;
    highestId: number;
    writtenRows: number;
    readonly ids: { isFollowing: boolean; readonly onChange: (id: number, isAlive: boolean) => void };
  };
}

export type Axis = 'x' | 'y';

export interface SpeedRange {
  min: number;
  max: number;
}

export interface Behaviour {
  readonly version: number;
  /** The same version, as it played in a world that has bodies. */
  readonly withBodies?: Behaviour;

  /** Is called once, on a new and empty world. */
  readonly begin?: (world: Pick<PastWorld, 'registry'>) => void;
  readonly addEntity?: (world: PastWorld, ...components: object[]) => void;
  readonly removeEntity?: (world: PastWorld, entity: number) => void;
  readonly commitRemovals?: (world: object) => void;
  readonly findGaps?: (world: PastWorld) => { first: number; rows: number }[];

  readonly isAtCorner?: (step: number, dx: number, dy: number) => boolean;
  readonly endRounding?: number;

  readonly movesAlong?: (world: PastWorld, run: number, axis: Axis) => boolean;
  readonly findSpeeds?: (world: PastWorld, run: number, axis: Axis, range: SpeedRange) => void;
  readonly hasSpeed?: (world: PastWorld, entity: number) => boolean;
  readonly hasTargetRows?: (world: PastWorld, entity: number) => boolean;
  readonly startPixel?: (position: number, speed: number) => number;
  readonly cellsPerRow?: number;
  readonly smallMaskPx?: number;
  readonly pixelsPerRow?: number;
  /** Drops some of the `count` rows that the near map has picked, and returns how many are left. */
  readonly siftPicked?: (near: Uint8Array, shift: number, Position: Vector, rows: Int32Array, count: number) => number;
}
