import { el } from './dom.ts';

/** Long enough for any browser to have begun the download. */
const REVOKE_AFTER_MS = 10_000;

export function saveFile(name: string, text: string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

export function pickFile(onPick: (file: File) => void): void {
  const input: HTMLInputElement = el('input', {
    type: 'file',
    change: () => input.files?.[0] && onPick(input.files[0]),
  });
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
