// The controls that the replay viewer and the debug overlay share.

import type { Player } from '../player/player.ts';
import { scrub } from '../player/time-travel.ts';
import { el } from '../ui/dom.ts';

export interface Widget {
  readonly element: HTMLElement;
  update(): void;
}

export function createTimeline(player: Player, label: string): Widget {
  const element: HTMLInputElement = el('input', {
    type: 'range',
    'aria-label': label,
    input: () => scrub(player, element.valueAsNumber),
  });
  const update = (): void => {
    const { firstTick, lastTick, tick } = player.shown;
    if (element.min !== String(firstTick)) element.min = String(firstTick);
    if (element.max !== String(lastTick)) element.max = String(lastTick);
    // A seek that arrives must not pull the handle from under a drag.
    if (!element.matches(':active')) element.valueAsNumber = tick;
  };
  return { element, update };
}

export function createSpeedPicker(player: Player, speeds: readonly number[]): Widget {
  let byPointer = false;
  const element = el(
    'select',
    {
      'aria-label': 'Speed',
      pointerdown: () => (byPointer = true),
      keydown: () => (byPointer = false),
      change: () => {
        player.setSpeed(Number(element.value));
        // Or the game's arrow keys would go on changing the speed.
        if (byPointer) player.input.takeKeys();
      },
    },
    ...speeds.map((speed) => el('option', { value: speed }, `${speed}×`)),
  );
  const update = (): void => {
    if (element.value !== String(player.speed)) element.value = String(player.speed);
  };
  return { element, update };
}
