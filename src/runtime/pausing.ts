import { button, el } from './dom.ts';
import type { Input } from './input/input.ts';
import type { Player } from './player.ts';

/** The pause key, the banner, and the pause when the player looks away. Returns the toolbar's button. */
export function addPausing(player: Player, input: Input): HTMLButtonElement {
  const { signal } = input;
  const toggle = (): boolean => {
    const applies = player.hasClock && player.mode !== 'demo';
    if (applies) player.setPaused(!player.paused);
    return applies;
  };
  // In play these keys belong to the game, unless it is paused.
  const resume = (): boolean => (player.paused || player.mode === 'replay') && toggle();
  const lookAway = (): unknown => player.paused || toggle();
  // A turn-based game has a clock only in the viewer, which is no reason to poll for pads.
  input.button({ keys: ['KeyP', 'Escape'], pad: player.turnBased ? undefined : ['start'], onPress: toggle });
  input.button({
    keys: ['Space', 'Enter', 'NumpadEnter'],
    pad: player.turnBased ? undefined : ['action'],
    onPress: resume,
  });
  window.addEventListener('blur', lookAway, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && lookAway(), { signal });

  const tapped = (event: PointerEvent): void => {
    // The game's own pointer controls leave a prevented press alone.
    event.preventDefault();
    if (input.surface.tabIndex >= 0) input.surface.focus({ preventScroll: true });
    resume();
  };
  const banner = el(
    'div',
    { class: 'bulwark-paused', pointerdown: tapped },
    el('strong', {}, 'Paused'),
    'Press Space or tap',
  );
  const toggleButton = button('Pause', toggle, { 'data-icon': 'pause' });
  player.stage.element.append(banner);
  let shown = '';
  player.on('change', () => {
    const usable = player.hasClock && player.mode === 'play';
    const state = !usable ? 'off' : player.paused ? 'play' : 'pause';
    if (state === shown) return;
    shown = state;
    banner.hidden = state !== 'play';
    toggleButton.disabled = !usable;
    toggleButton.textContent = state === 'play' ? 'Resume' : 'Pause';
    toggleButton.dataset.icon = state === 'play' ? 'play' : 'pause';
  });
  toggleButton.hidden = player.turnBased;
  return toggleButton;
}
