import type { Verdict } from '../../games/host/host.ts';
import type { Player } from '../../runtime/player/player.ts';
import type { Session } from '../../runtime/saves/session.ts';
import { button, el } from '../../runtime/ui/dom.ts';

const RECORD_WORDS = { plain: 'New best score!', assisted: 'New best score with help!' };
const CONFETTI_PIECES = 70;

/** Adds the panel that says how a game ended to `below`, and returns the function that fills it. */
export function addVerdict(
  player: Player,
  session: Session,
  below: HTMLElement,
  room: HTMLElement,
): (verdict: Verdict | null) => void {
  /** The verdict on the player's own game. A replay's offers nothing. */
  let shown: Verdict | null = null;
  let shownText = '';
  const offer = (action: 'tryAgain' | 'keepGoing', label: string, key: string, codes: string[]): HTMLElement => {
    const act = (): boolean => {
      const chosen = shown?.[action];
      chosen?.();
      return chosen !== undefined;
    };
    player.input.button({ keys: codes, onPress: act });
    const element = button(label, act, { 'aria-keyshortcuts': key, 'data-returns-keys': true, class: 'primary' });
    element.append(el('kbd', { 'aria-hidden': 'true' }, key));
    return element;
  };
  const keepGoing = offer('keepGoing', 'Keep going', 'Space', ['Space']);
  const tryAgain = offer('tryAgain', 'Try again', 'Enter', ['Enter', 'NumpadEnter']);
  // A live region that is always there, so that the verdict is in the page once and heard once.
  const words = el('div', { role: 'status' });
  const actions = el('p', { class: 'row', hidden: true }, keepGoing, tryAgain);
  const panel = el('div', { class: 'verdict' }, words, actions);
  below.append(panel);

  return (verdict) => {
    const isOwn = player.mode === 'play';
    const record = verdict && isOwn ? session.record : undefined;
    shown = isOwn ? verdict : null;
    const text = verdict ? JSON.stringify([verdict, record, isOwn]) : '';
    if (text === shownText) return;
    shownText = text;
    delete panel.dataset.state;
    actions.hidden = !verdict;
    words.replaceChildren();
    room.querySelector('.confetti')?.remove();
    if (!verdict) return;
    const { title, detail, won } = verdict;
    panel.dataset.state = won ? 'won' : 'lost';
    words.append(el('strong', {}, title), el('p', {}, `${detail} `, record && el('em', {}, RECORD_WORDS[record])));
    keepGoing.hidden = !shown?.keepGoing;
    tryAgain.hidden = !isOwn;
    tryAgain.className = shown?.keepGoing ? '' : 'primary';
    if (won || record) throwConfetti(room);
  };
}

/** The style sheet moves it, and shows none under reduced motion. */
function throwConfetti(room: HTMLElement): void {
  const pieces = Array.from({ length: CONFETTI_PIECES }, () => {
    const piece = el('i');
    for (const name of ['--across', '--delay', '--drift', '--hue']) piece.style.setProperty(name, `${Math.random()}`);
    piece.addEventListener('animationend', () => piece.remove());
    return piece;
  });
  room.append(el('div', { class: 'confetti', 'aria-hidden': 'true' }, ...pieces));
}
