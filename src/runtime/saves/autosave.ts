// When to write a save. The tail keeps the moves safe meanwhile, so saves need only keep the tail short.
const RUNNING_GAP_MS = 5000;
const RESTING_GAP_MS = 250;
/** A level that is slow to pack is saved less often, so that saving takes at most this share of the time. */
const MOST_TIME_SHARE = 0.03;
/** Well inside what a tail can hold. */
const LONGEST_GAP_MS = 20_000;

export type PlanSave = (change: { canWait: boolean; isRunning: boolean; workMs: number }) => void;

/** Returns the function that has a change saved in good time. That never puts off a save that is due sooner. */
export function planSaves(save: () => void, signal: AbortSignal): PlanSave {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dueMs = 0;
  signal.addEventListener('abort', () => clearTimeout(timer));
  return ({ canWait, isRunning, workMs }) => {
    const runningGapMs = Math.min(Math.max(canWait ? RUNNING_GAP_MS : 0, workMs / MOST_TIME_SHARE), LONGEST_GAP_MS);
    const gapMs = isRunning ? runningGapMs : canWait ? RESTING_GAP_MS : 0;
    if (signal.aborted || (timer && performance.now() + gapMs >= dueMs)) return;
    clearTimeout(timer);
    dueMs = performance.now() + gapMs;
    timer = setTimeout(() => {
      timer = undefined;
      save();
    }, gapMs);
  };
}
