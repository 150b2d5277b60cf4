import type { PadControl } from '../input/button.ts';
import type { Player } from '../player/player.ts';
import { button, el } from './dom.ts';

/** What pauses a mounted game, besides its Pause button and `player.setPaused`. */
export interface PauseSettings {
  /** Whether it pauses when its window loses the focus. It is true if left out. */
  onBlur?: boolean;
  /** Whether it pauses when its tab is hidden. It is true if left out. A hidden game stands still and is silent anyway. */
  onHidden?: boolean;
  /** The `KeyboardEvent.code`s that pause and resume, in place of Escape and the letter P. */
  keys?: readonly string[];
  /** The controls of a gamepad that pause and resume, in place of `'start'`. */
  pad?: readonly PadControl[];
}

const TAP_CSS_PX = 10;
const NEVER: PauseSettings = { onBlur: false, onHidden: false, keys: [], pad: [] };

/**
 * The pause key, and the pause when the player looks away. Returns the button, and the note that says "Paused", which
 * belongs beside the field: the player needs to see what they are coming back to.
 */
export function addPausing(
  player: Player,
  choice: boolean | PauseSettings = true,
): { button: HTMLButtonElement; note: HTMLElement } {
  const {
    onBlur = true,
    onHidden = true,
    keys,
    pad = ['start'],
  }: PauseSettings = choice === true ? {} : choice || NEVER;
  const { input } = player;
  const { signal } = input;
  const toggle = (): boolean => {
    const applies = player.hasClock && player.mode !== 'demo' && (player.paused || !player.match);
    if (applies) player.setPaused(!player.paused);
    return applies;
  };
  // In play these keys belong to the game, unless it is paused.
  const resume = (): boolean => (player.paused || player.mode === 'replay') && toggle();
  const lookAway = (): unknown => player.paused || toggle();
  // A turn-based game has a clock only in the viewer, which is no reason to poll for pads.
  input.button({
    keys: keys ?? ['Escape'],
    letters: keys ? [] : ['p'],
    pad: player.turnBased ? undefined : pad,
    onPress: toggle,
  });
  input.button({
    keys: ['Space', 'Enter', 'NumpadEnter'],
    pad: player.turnBased ? undefined : ['action'],
    onPress: resume,
  });
  if (onBlur) window.addEventListener('blur', lookAway, { signal });
  if (onHidden) document.addEventListener('visibilitychange', () => document.hidden && lookAway(), { signal });

  let down: PointerEvent | undefined;
  const pressed = (event: PointerEvent): void => {
    // The game's own pointer controls leave a prevented press alone.
    event.preventDefault();
    input.takeKeys();
    // Where the player can look around, only the release tells a tap from a pan or a pinch.
    if (player.stage.camera?.settings.gestures) down = event.isPrimary ? event : undefined;
    else resume();
  };
  const released = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const travelPx =
      down?.pointerId === pointerId ? Math.hypot(clientX - down.clientX, clientY - down.clientY) : Infinity;
    down = undefined;
    if (travelPx < TAP_CSS_PX && !player.stage.camera?.dragging) resume();
  };
  const taps = { pointerdown: pressed, pointerup: released };
  const how = matchMedia('(pointer: coarse)').matches ? 'Tap to resume' : 'Press Space to resume';
  const note = el('p', { class: 'bulwark-paused', ...taps }, el('strong', {}, 'Paused'), el('span', {}, how));
  const veil = el('div', { class: 'bulwark-veil', 'data-camera-drags': true, ...taps });
  const toggleButton = button('Pause', toggle, { 'data-icon': 'pause' });
  player.stage.element.append(veil);
  let shown = '';
  player.on('change', () => {
    const usable = player.hasClock && player.mode === 'play';
    const state = player.match ? 'online' : !usable ? 'off' : player.paused ? 'play' : 'pause';
    if (state === shown) return;
    shown = state;
    note.hidden = veil.hidden = state !== 'play';
    toggleButton.disabled = !usable;
    toggleButton.hidden = player.turnBased || choice === false || state === 'online';
    toggleButton.textContent = state === 'play' ? 'Resume' : 'Pause';
    toggleButton.dataset.icon = state === 'play' ? 'play' : 'pause';
  });
  return { button: toggleButton, note };
}
