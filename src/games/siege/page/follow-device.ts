// Notes what the player last pressed, also on the title and in a pause, so that the first lesson is in its words.
import type { Input } from 'bulwark-engine/runtime';
import type { Hand } from './hand.ts';

/** With these held, or by themselves, a key says nothing about how someone plays. */
const isModifier = ({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean =>
  key === 'Shift' || ctrlKey || altKey || metaKey;

/** Call it before any other control is made, since one may keep a press from those after it. */
export function followDevice(input: Input, hand: Hand): void {
  const options = { signal: input.signal, capture: true };
  const onKey = (event: KeyboardEvent): void => {
    // Someone whose mouse is on the field may pick a tool by its number, and still aim with the mouse.
    if (!isModifier(event) && !(hand.device === 'mouse' && hand.isShown)) hand.device = 'keys';
  };
  const onPointer = ({ pointerType }: PointerEvent): void => {
    hand.device = pointerType === 'mouse' ? 'mouse' : 'touch';
  };
  // A mouse that lies still is also said to move when the page changes under it.
  const onMove = ({ pointerType, movementX, movementY, target }: PointerEvent): void => {
    if (pointerType === 'mouse' && (movementX || movementY) && target instanceof HTMLCanvasElement)
      hand.device = 'mouse';
  };
  window.addEventListener('pointermove', onMove, options);
  window.addEventListener('keydown', onKey, options);
  window.addEventListener('pointerdown', onPointer, options);
  input.button({
    pad: ['action', 'start', 'leftTrigger', 'left', 'right'],
    onPress() {
      hand.device = 'pad';
    },
  });
}
