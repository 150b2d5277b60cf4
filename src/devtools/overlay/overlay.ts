export function openOverlay(..._: unknown[]): void {}
