// Which behaviour is in force. A replay or a save names the version that it was made with, and plays under that one,
// faults included, so that correcting a fault breaks no stored game.
import type { Behaviour } from './behaviour.ts';

export const LATEST_BEHAVIOUR = 3;

const RUNNING = Symbol.for('bulwark.behaviour');
const shared = globalThis as { [RUNNING]?: { behaviour: Behaviour } };
shared[RUNNING] ??= { behaviour: { version: LATEST_BEHAVIOUR } };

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
