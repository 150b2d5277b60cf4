import { button, type Child, el } from './dom.ts';

/** Opens a modal dialog, which removes itself when it closes or `signal` aborts. The game gets no keys meanwhile. */
export function openDialog(title: string, signal: AbortSignal, ...content: Child[]): HTMLDialogElement {
  const dialog = el('dialog', { class: 'bulwark-dialog', 'aria-label': title }, el('h2', {}, title), ...content);
  const remove = (): void => {
    signal.removeEventListener('abort', remove);
    dialog.remove();
  };
  dialog.addEventListener('close', remove);
  signal.addEventListener('abort', remove);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Says whether any dialog of the page is open, in which case a game should not act by itself. */
export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/**
 * Asks `question` in a dialog, and calls `act` if the player presses the button named `action`. A `note` is shown under
 * the question.
 */
export function confirmAction(
  question: string,
  action: string,
  signal: AbortSignal,
  act: () => void,
  note?: string,
): void {
  const accept = (): void => {
    dialog.close();
    act();
  };
  const cancel = button('Cancel', () => dialog.close(), { autofocus: true });
  const dialog = openDialog(
    question,
    signal,
    note && el('p', {}, note),
    el('div', { class: 'bulwark-row' }, button(action, accept), cancel),
  );
}
