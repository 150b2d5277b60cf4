import type { Child } from '../../runtime/ui/dom.ts';

/** What one section of the overlay shows. It is updated a few times a second, and only while it is open. */
export interface Panel {
  readonly content: Child[];
  update?(): void;
}

export function formatBytes(bytes: number): string {
  if (bytes < 10_000) return `${Math.round(bytes)} B`;
  return bytes < 1e7 ? `${Math.round(bytes / 1e3)} kB` : `${Math.round(bytes / 1e6)} MB`;
}

export function formatNumber(value: number): string {
  return Number.isInteger(value) ? String(value) : value.toFixed(2);
}
