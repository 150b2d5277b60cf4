// Long work is a generator, which yields wherever it may be interrupted. It is then run at once, or in slices of time.

// Present in every browser and in Node, but not in the language's own types, which the headless code compiles with.
declare const performance: { now(): number };
declare const MessageChannel: new () => Record<
  'port1' | 'port2',
  { onmessage: unknown; postMessage(message: null): void; close(): void }
>;

export function finish<Result>(work: Generator<unknown, Result>): Result {
  return runSlice(work, Number.POSITIVE_INFINITY).value as Result;
}

/** Does at least one step, and returns the last that it did. */
export function runSlice<Step, Result>(work: Generator<Step, Result>, sliceMs: number): IteratorResult<Step, Result> {
  const deadlineMs = performance.now() + sliceMs;
  for (;;) {
    const step = work.next();
    if (step.done || (sliceMs < Number.POSITIVE_INFINITY && performance.now() >= deadlineMs)) return step;
  }
}

/** Lets the page answer between two slices. A timer would not do: in a hidden tab it runs once a second. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  }).finally(() => port1.close());
}
