/**
 * Returns the function that asks the browser for a frame. More follow for as long as `onFrame` returns true. `elapsedMs` is 0
 * for the first frame after a rest, or after the tab was hidden.
 */
export function requestFrames(onFrame: (nowMs: number, elapsedMs: number) => boolean, signal: AbortSignal): () => void {
  let request = 0;
  let lastMs = Number.NaN;
  const wake = (): void => {
    if (request === 0 && !signal.aborted) request = requestAnimationFrame(run);
  };
  const run = (nowMs: number): void => {
    const elapsedMs = nowMs - lastMs || 0;
    request = 0;
    lastMs = Number.NaN;
    if (!onFrame(nowMs, elapsedMs)) return;
    lastMs = nowMs;
    wake();
  };
  document.addEventListener('visibilitychange', () => (lastMs = Number.NaN), { signal });
  signal.addEventListener('abort', () => cancelAnimationFrame(request));
  return wake;
}
