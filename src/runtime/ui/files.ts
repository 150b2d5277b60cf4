import { el } from './dom.ts';

/** Long enough for any browser to have begun the download. */
const REVOKE_AFTER_MS = 10_000;

export function saveFile(name: string, text: string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/** An input that is not in the page could be collected while its picker is open. */
const openPickers = new Set<HTMLInputElement>();

export function pickFile(onPick: (file: File) => void): void {
  const closed = (): void => {
    openPickers.delete(input);
    if (input.files?.[0]) onPick(input.files[0]);
  };
  const input = el('input', { type: 'file', change: closed, cancel: closed });
  openPickers.add(input);
  input.click();
}

export function onFileDrop(surface: EventTarget, signal: AbortSignal, onDrop: (file: File) => void): void {
  const listener = (event: Event): void => {
    const transfer = (event as DragEvent).dataTransfer;
    if (event.defaultPrevented || !transfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop' && transfer.files[0]) onDrop(transfer.files[0]);
  };
  surface.addEventListener('dragover', listener, { signal });
  surface.addEventListener('drop', listener, { signal });
}
