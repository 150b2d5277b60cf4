// One key for a whole move: each pair that can be joined wears a digit.

import { PLAYING } from '../../board/board.ts';
import { Geometry } from '../../board/page/geometry.ts';
import type { BoardHost } from '../../board/page/types.ts';
import { el } from '../../host/index.ts';
import { type GravityWorld, SIZE } from '../world.ts';
import { cellBeside, findJoins } from './joins.ts';
import type { Push } from './pusher.ts';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function addJoinKeys({ player }: BoardHost, push: Push): void {
  const join = (digit: number, otherWay: boolean): void => {
    const found = findJoins(player.game.world as GravityWorld)[digit - 1];
    if (!found) return;
    const { cell, move } = found;
    if (otherWay && move === 'left') push('right', cellBeside(cell, move));
    else push(move, cell);
  };
  for (const digit of DIGITS) {
    const onPress = (event?: KeyboardEvent): void => player.afterSeek(() => join(digit, event?.shiftKey ?? false));
    player.input.button({ keys: [`Digit${digit}`, `Numpad${digit}`], onPress });
  }

  const layer = el('div', { class: 'gravity-keys', 'aria-hidden': 'true' });
  player.stage.element.append(layer);
  let shown = '';
  player.on('change', () => {
    const world = player.shown.world as GravityWorld;
    const joins = player.mode === 'play' && world.play.phase === PLAYING ? findJoins(world) : [];
    const state = JSON.stringify([world.play.moves, joins]);
    if (state === shown) return;
    shown = state;
    const geometry = new Geometry('well', SIZE, player.stage.scale);
    const caps = joins.slice(0, DIGITS.length).map(({ cell, move }, i) => {
      const cap = el('kbd', {}, String(DIGITS[i]));
      geometry.place(cap, cell, move === 'left' ? [-1, 0] : [0, 1]);
      return cap;
    });
    layer.replaceChildren(...caps);
  });
}
