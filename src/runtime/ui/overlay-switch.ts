import type { Player } from '../player/player.ts';
import type { Store } from '../saves/store.ts';
import { button, messageOf } from './dom.ts';
import type { Notify } from './notices.ts';

const OPEN_KEY = 'overlay-open';

/** The overlay is built on the runtime, so the way to fetch it is handed in from above. */
export type LoadOverlay = () => Promise<{
  openOverlay(player: Player, dock: HTMLElement, store: Store, signal: AbortSignal): void;
}>;

export interface OverlayPlace {
  root: HTMLElement;
  dock: HTMLElement;
  store: Store;
  notify: Notify;
  load: LoadOverlay;
}

/** The keys and the button that open the debug overlay. None of its code is fetched or run before that. */
export function addOverlaySwitch(
  player: Player,
  place: OverlayPlace,
  startOpen?: boolean,
): { button: HTMLButtonElement; reopen(): void } {
  const { root, dock, store, notify, load } = place;
  const { input } = player;
  let life: AbortController | null = null;
  const show = async (open: boolean): Promise<void> => {
    life?.abort();
    life = open ? new AbortController() : null;
    for (const each of [root, dock]) each.classList.toggle('bulwark-debugging', open);
    toggleButton.setAttribute('aria-pressed', String(open));
    if (!life) return;
    const { signal } = life;
    try {
      const { openOverlay } = await load();
      if (!signal.aborted) openOverlay(player, dock, store, signal);
    } catch (error) {
      notify(`The debug overlay could not be loaded: ${messageOf(error)}`);
      show(false);
    }
  };
  const toggle = (): void => {
    if (life) store.remove(OPEN_KEY);
    else store.set(OPEN_KEY, 'true');
    show(!life);
    // Nothing else shows a changed speed, or undoes it.
    if (!life) player.setSpeed(1);
  };
  const toggleButton = button('Debug', toggle, { 'data-icon': 'debug', 'aria-keyshortcuts': 'F3' });
  input.button({ keys: ['F3', 'Backquote'], onPress: toggle });
  input.signal.addEventListener('abort', () => life?.abort());
  show(startOpen ?? store.get(OPEN_KEY) === 'true');
  return { button: toggleButton, reopen: () => void show(life !== null) };
}
