import type { MatchEvent } from '../../online/heard-events.ts';
import type { Player } from '../player/player.ts';
import { button } from '../ui/dom.ts';

/** Plays the cartridge's sounds, from the first press on, and adds the mute key. Returns the toolbar's button. */
export function addSound(player: Player): HTMLButtonElement {
  const { input, speaker, cartridge } = player;
  const { surface, signal } = input;
  const follow = (): void => {
    const sounding = !player.muted && !player.paused && player.mode !== 'demo' && !document.hidden;
    speaker.setAudible(sounding && (player.hasClock || player.turnBased), sounding);
  };
  player.on('event', (event) => {
    speaker.cause = (event as MatchEvent).id;
    cartridge.playSound?.(event, speaker);
    speaker.cause = undefined;
  });
  player.on('cancel', (event) => speaker.cancel((event as MatchEvent).id));
  player.on('change', follow);
  player.on('seeking', follow);
  document.addEventListener('visibilitychange', follow, { signal });
  signal.addEventListener('abort', () => speaker.close());

  // A key or a mouse button counts as a user's activation as it goes down, a finger only as it lifts.
  const unlock = (): void => {
    if (navigator.userActivation?.hasBeenActive !== false) speaker.unlock();
  };
  for (const type of ['keydown', 'pointerdown', 'pointerup']) {
    surface.addEventListener(type, unlock, { signal, capture: true });
  }
  input.button({ pad: ['action', 'start'], onPress: () => speaker.unlock() });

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
