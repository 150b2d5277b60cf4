import type { Input } from 'bulwark-engine/runtime';
import { MOVES, type Move } from '../board.ts';

const MOVE_KEYS: Record<Move, string[]> = {
  up: ['ArrowUp', 'KeyW'],
  right: ['ArrowRight', 'KeyD'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
};
/** In CSS pixels, so that a swipe feels the same on a board of any size. */
const SWIPE_PX = 22;

export function onMoveKeys(input: Input, listener: (move: Move, shifted: boolean) => void): void {
  for (const move of MOVES) {
    input.button({
      keys: MOVE_KEYS[move],
      repeats: true,
      onPress: (event) => listener(move, event?.shiftKey ?? false),
    });
  }
}

export interface Gestures {
  /** Where a press begins, in the field's units. */
  onTouch?(x: number, y: number): void;
  onSwipe(move: Move): void;
  /** The press ended without a swipe. */
  onTap?(): void;
}

/** A swipe or a mouse drag anywhere on the page makes one move, as soon as it is long enough. */
export function onGestures(input: Input, { onTouch, onSwipe, onTap }: Gestures): void {
  let start: PointerEvent | null = null;
  input.onPointer(
    ({ phase, x, y, event }) => {
      if (phase === 'down') {
        // A second finger means a pinch.
        start = event.isPrimary ? event : null;
        if (start) onTouch?.(x, y);
        return;
      }
      if (start?.pointerId !== event.pointerId) return;
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      const swiped = phase !== 'cancel' && Math.max(Math.abs(dx), Math.abs(dy)) >= SWIPE_PX;
      if (swiped || phase !== 'move') start = null;
      if (swiped) onSwipe(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up');
      else if (phase === 'up') onTap?.();
    },
    { anywhere: true },
  );
}

/** Whether the player has a touch screen and no mouse, which changes the wording. */
export function usesTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
