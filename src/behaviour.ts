// The engine's behaviour has a version, so that correcting a fault breaks no stored game. A replay or a save names the
// version that it was made with, and plays under that one, faults included. One that names none is version 1.

export const LATEST_BEHAVIOUR = 2;

/** Every difference between the versions, with the first version that has it. */
const FIRST_VERSION_WITH = {
  /** A shot's path starts on the pixel that it left. Before, rounding could put the start on the pixel behind. */
  exactSweepStart: 2,
  /**
   * A sweep finds the same things in both directions: it passes a pixel that it only meets at a corner, and its end
   * is not lost to the rounding of `x + dx`. Before, it went across first at a corner, whichever way it was heading.
   */
  reversibleSweeps: 2,
  /** A run that has an `Acceleration`, or a row outside its promised speeds, loses the promise. Before, rows tunnelled. */
  checkedSpeeds: 2,
  /** A long run reports its rows outside the field however far off they are. Before, the broad phase missed some. */
  farRowsReported: 2,
  /** Each row of a run with `Solid` stops projectiles. Before, there was one wall, at the run's own position. */
  solidRows: 2,
  /** A projectile without `Velocity` stands still. Before, it was swept with the speed of its id's last owner. */
  noInheritedSpeed: 2,
  /** The rows of a despawned run are given out again. Before, they were lost. */
  rowsReused: 2,
  /**
   * bitecs's own `addEntity` and `removeEntity` work, and its pending removals are committed before each tick. Before,
   * the engine never heard of such entities, and what observers saw depended on who had last called `query`.
   */
  bitecsFollowed: 2,
  /** Snapshots and hashes pass over the ids and rows that were never given out. Before, they read whole columns. */
  unusedRowsSkipped: 2,
};

export type Behaviour = { readonly version: number } & { readonly [Name in keyof typeof FIRST_VERSION_WITH]: boolean };

export function behaviourOf(version: number): Behaviour {
  const differences = Object.entries(FIRST_VERSION_WITH).map(([name, first]) => [name, version >= first]);
  return { version, ...Object.fromEntries(differences) };
}

const RUNNING = Symbol.for('bulwark.running');
const shared = globalThis as { [RUNNING]?: { behaviour: Behaviour } };
shared[RUNNING] ??= { behaviour: behaviourOf(LATEST_BEHAVIOUR) };

/**
 * The behaviour of the game whose rules are running at this moment, and otherwise the latest. It cannot be an argument:
 * rules call `createWorld` and a bitmap's `sweep` themselves, and that bitmap need not belong to any world. Copies of the
 * engine share it, since `bulwark verify --rules` may run rules that import another copy.
 */
export const running: { behaviour: Behaviour } = shared[RUNNING];

/** Calls `work(subject)` with `behaviour` as the running one. */
export function runUnder<Subject, Result>(
  behaviour: Behaviour,
  work: (subject: Subject) => Result,
  subject: Subject,
): Result {
  const outer = running.behaviour;
  running.behaviour = behaviour;
  try {
    return work(subject);
  } finally {
    running.behaviour = outer;
  }
}
