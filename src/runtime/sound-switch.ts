import { button } from './dom.ts';
import type { Player } from './player.ts';

/** Lets sound start on the first press, and adds the mute key. Returns the toolbar's button. */
export function addSoundSwitch(player: Player): HTMLButtonElement {
  const { input } = player;
  const { surface, signal } = input;
  // A key or a mouse button counts as a user's activation as it goes down, a finger only as it lifts.
  const unlock = (): void => {
    if (navigator.userActivation?.hasBeenActive !== false) player.speaker.unlock();
  };
  for (const type of ['keydown', 'pointerdown', 'pointerup']) {
    surface.addEventListener(type, unlock, { signal, capture: true });
  }
  input.button({ pad: ['action', 'start'], onPress: () => player.speaker.unlock() });

  const toggle = (): void => player.setMuted(!player.muted);
  input.button({ letters: ['m'], onPress: toggle });
  const mute = button('Mute', toggle);
  player.on('change', () => {
    if (mute.getAttribute('aria-pressed') === String(player.muted)) return;
    mute.setAttribute('aria-pressed', String(player.muted));
    mute.dataset.icon = player.muted ? 'muted' : 'sound';
  });
  return mute;
}
