/** Calls `onFrame` at every animation frame until it returns false. Rejects at once on abort, even in a hidden tab. */
export function eachFrame(signal: AbortSignal, onFrame: (nowMs: number) => boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => {
      cancelAnimationFrame(request);
      reject(signal.reason);
    };
    const frame = (nowMs: number): void => {
      try {
        if (onFrame(nowMs) && !signal.aborted) {
          request = requestAnimationFrame(frame);
          return;
        }
        resolve();
      } catch (error) {
        reject(error);
      }
      signal.removeEventListener('abort', abort);
    };
    let request = requestAnimationFrame(frame);
    signal.addEventListener('abort', abort);
  });
}
