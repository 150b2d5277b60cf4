// What a player sees of online play: the way in, the invitation, and a banner for all that goes wrong.
import type { Match } from '../../online/match.ts';
import { MAX_NAME_CHARS } from '../../online/protocol/limits.ts';
import { copyText } from '../ui/clipboard.ts';
import { openDialog } from '../ui/dialog.ts';
import { button, type Child, el } from '../ui/dom.ts';
import { ownName } from './connect.ts';
import { codeIn, linkTo } from './invitation.ts';

export const STYLES = `
@layer bulwark {
  .bulwark-banner {
    position: absolute; inset: auto 8px 8px; z-index: 2; box-sizing: border-box; display: grid; gap: 10px; width: fit-content;
    max-width: min(520px, 100% - 16px); margin: auto; padding: 12px 16px; border: 1px solid var(--_line); border-radius: 12px;
    background: var(--_paper); color: var(--_ink); font: 15px/1.4 var(--_font); text-align: center; overflow-wrap: anywhere;
  }
  .bulwark-banner:empty { display: none; }
  .bulwark-banner p { margin: 0; }
  .bulwark-banner .bulwark-row { justify-content: center; }
  .bulwark-dialog label { display: grid; gap: 4px; }
  .bulwark-code { font: 700 28px/1.2 ui-monospace, monospace; letter-spacing: 0.08em; user-select: all; }
  .bulwark-seats { display: flex; flex-wrap: wrap; gap: 2px 14px; padding: 0; list-style: none; }
}`;

export const row = (...buttons: Child[]): HTMLElement => el('div', { class: 'bulwark-row' }, ...buttons);

export function nameOfSeat(name: string, seat: number): string {
  return name.trim() || `Player ${seat + 1}`;
}

function field(
  label: string,
  attributes: Parameters<typeof el>[1],
  onEnter?: () => void,
): [HTMLElement, HTMLInputElement] {
  const keydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // The dialog closes, and the key would go on to the game.
    event.preventDefault();
    event.stopPropagation();
    onEnter?.();
  };
  const input = el('input', { type: 'text', autocomplete: 'off', spellcheck: 'false', keydown, ...attributes });
  return [el('label', {}, label, input), input];
}

function nameField(onEnter: () => void, onInput?: (name: string) => void): HTMLElement {
  const input = (): void => {
    ownName.set(box.value);
    onInput?.(box.value);
  };
  const [label, box] = field('Your name', { value: ownName.get(), maxlength: MAX_NAME_CHARS, input }, onEnter);
  return label;
}

/** Asks whether to open a match or to join one. */
export function openDoor(signal: AbortSignal, asksName: boolean, go: (code?: string) => void): void {
  const leaveFor = (code?: string): void => {
    if (code === '') return void codeField.focus();
    dialog.close();
    go(code);
  };
  const join = (): void => leaveFor(codeIn(codeField.value.trim()));
  const [code, codeField] = field('Or a friend’s code', { autocapitalize: 'characters' }, join);
  const dialog = openDialog(
    'Play online',
    signal,
    asksName && nameField(() => leaveFor()),
    button('Start a match and invite friends', () => leaveFor(), { class: 'primary' }),
    code,
    row(
      button('Join', join),
      button('Close', () => dialog.close()),
    ),
  );
}

/** Shows the link, the code and who is there. The match goes on behind it. */
export function openInvitation(match: Match, signal: AbortSignal, asksName: boolean, leave: () => void): void {
  const link = linkTo(match.code);
  const [linkLabel, linkField] = field('Link', { value: link, readonly: true, focus: () => linkField.select() });
  const reach = /^(localhost|127\.0\.0\.1|\[::1\]|)$/.test(location.hostname)
    ? 'This link opens only on this computer. For friends on your network, serve the game with --host, and open the address that it prints.'
    : 'Whoever has the link or the code can join.';
  const status = el('p', { role: 'status' }, reach);
  const copy = async (): Promise<void> => {
    const isCopied = await copyText(link);
    if (!isCopied) linkField.focus();
    status.textContent = isCopied
      ? 'The link is copied.'
      : 'The browser would not copy it. The link is selected: copy it from there.';
  };
  const seats = el('ul', { class: 'bulwark-seats', 'aria-label': 'Players' });
  const showSeats = (): void => {
    const items = match.seats.flatMap((seat, i) => {
      const note = i === match.seat ? ' (you)' : seat?.isConnected ? '' : ' (away)';
      return seat ? el('li', {}, el('bdi', {}, nameOfSeat(seat.name, i)), note) : [];
    });
    seats.replaceChildren(...items);
  };
  const closed = new AbortController();
  const dialog = openDialog(
    'Invite friends',
    signal,
    el('p', {}, 'Code ', el('span', { class: 'bulwark-code' }, match.code)),
    linkLabel,
    status,
    asksName &&
      nameField(
        () => dialog.close(),
        (name) => match.rename(name),
      ),
    seats,
    row(
      button('Copy link', copy, { class: 'primary', autofocus: true }),
      button('Leave the match', leave),
      button('Close', () => dialog.close()),
    ),
  );
  dialog.addEventListener('close', () => closed.abort());
  match.on('seats', showSeats, closed.signal);
  match.on('status', (now) => now === 'ended' && dialog.close(), closed.signal);
  showSeats();
}
