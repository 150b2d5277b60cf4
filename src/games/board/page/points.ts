import { tileValue } from 'bulwark-engine';
import { el } from '../../host/index.ts';
import { type BoardLook, Geometry } from './geometry.ts';
import type { BoardHost } from './types.ts';

/** A fast replay makes merges quicker than they fade. */
const MOST_SHOWN = 24;

/** Each merge's points rise from its tile. */
export function addPoints({ player }: BoardHost, look: BoardLook): void {
  const layer = el('div', { class: 'board-points', 'aria-hidden': 'true' });
  player.stage.element.append(layer);
  player.on('event', ({ type, b: tile, c: rank }) => {
    if (type !== 'tilesMerged') return;
    const { size, Tile } = player.shown.world;
    const points: HTMLElement = el('span', { animationend: () => points.remove() }, `+${tileValue(rank)}`);
    new Geometry(look, size, player.stage.scale).place(points, Tile.cell[tile]);
    if (layer.childElementCount >= MOST_SHOWN) layer.firstChild?.remove();
    layer.append(points);
  });
}
