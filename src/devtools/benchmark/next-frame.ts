/** Resolves to the time of the next animation frame, inside that frame. Rejects at once on abort, even in a hidden tab. */
export function nextFrame(signal: AbortSignal): Promise<number> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    requestAnimationFrame((nowMs) => {
      signal.removeEventListener('abort', abort);
      resolve(nowMs);
    });
  });
}
