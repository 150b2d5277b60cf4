import { button, messageOf } from './dom.ts';
import type { Input } from './input/input.ts';
import type { Player } from './player.ts';
import type { Store } from './storage/store.ts';

const OPEN_KEY = 'overlay-open';

export interface OverlayPlace {
  root: HTMLElement;
  dock: HTMLElement;
  store: Store;
  notify: (message: string) => void;
}

/** The keys and the button that open the debug overlay. None of its code is fetched or run before that. */
export function addOverlaySwitch(
  player: Player,
  input: Input,
  place: OverlayPlace,
  startOpen?: boolean,
): HTMLButtonElement {
  const { root, dock, store, notify } = place;
  let life: AbortController | null = null;
  const show = async (open: boolean): Promise<void> => {
    life?.abort();
    life = open ? new AbortController() : null;
    root.classList.toggle('bulwark-debugging', open);
    toggleButton.setAttribute('aria-pressed', String(open));
    if (!life) return;
    const { signal } = life;
    try {
      const { openOverlay } = await import('../devtools/overlay/overlay.ts');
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
  };
  const toggleButton = button('Debug', toggle, { 'data-icon': 'debug', 'aria-keyshortcuts': 'F3' });
  input.button({ keys: ['F3', 'Backquote'], onPress: toggle });
  input.signal.addEventListener('abort', () => life?.abort());
  show(startOpen ?? store.get(OPEN_KEY) === 'true');
  return toggleButton;
}
