// The layers. Each adds shapes to a path, in the world's units.

import type { Rectangle } from 'pixi.js';
import { CELL_PX } from '../../bitmap/raster.ts';
import type { World } from '../../ecs/world.ts';
import { bodiesOf } from '../../systems/bodies/body-state.ts';
import { isTileWorld, shieldsOf, thingsOf } from './things.ts';

/** Of each run. More would hide the game, and slow it. */
export const MOST_ROWS = 500;

export interface LayerScene {
  readonly world: World;
  /** The part of the world that is on the screen. */
  readonly view: Rectangle;
  readonly contacts: readonly { x: number; y: number }[];
  readonly uploads: readonly (readonly [x: number, y: number, width: number, height: number])[];
}

export interface Layer {
  readonly name: string;
  readonly fill?: string;
  readonly stroke?: string;
  /** Without it, the layer is offered for every world. */
  isFor?(world: World): boolean;
  /** A layer with neither colour paints by itself. */
  trace(path: CanvasRenderingContext2D, scene: LayerScene): void;
}

/** A large terrain has far more shapes than a frame has time for. */
export function addIfSeen(path: CanvasPath, view: Rectangle, x: number, y: number, wide: number, high: number): void {
  if (x < view.right && y < view.bottom && x + wide > view.x && y + high > view.y) path.rect(x, y, wide, high);
}

export function addLine(path: CanvasPath, x: number, y: number, across: number, down: number): void {
  path.moveTo(x, y);
  path.lineTo(x + across, y + down);
}

export const COMMON_LAYERS: readonly Layer[] = [
  {
    name: 'Bounds',
    stroke: '#3fe0ff',
    trace(path, { world }) {
      for (const { x, y, width, height } of thingsOf(world, MOST_ROWS)) path.rect(x, y, width, height);
    },
  },
  {
    name: 'Collision masks',
    fill: '#ff3df0b0',
    trace(path, { world, view }) {
      for (const { entity, x, y, bitmap } of thingsOf(world, MOST_ROWS)) {
        const collides =
          world.Projectile.has[entity] ||
          world.Solid.has[entity] ||
          world.Shield.has[entity] ||
          bodiesOf(world)?.Body.has[entity];
        if (!bitmap || !collides) continue;
        const { spans } = bitmap;
        for (let i = 0; i < spans.length; i += 3)
          addIfSeen(path, view, x + spans[i + 1], y + spans[i], spans[i + 2] - spans[i + 1], 1);
      }
    },
  },
  {
    name: 'Swept paths',
    stroke: '#ffe14d',
    trace(path, { world }) {
      for (const { entity, row, x, y, width, height } of thingsOf(world, MOST_ROWS)) {
        if (!world.Projectile.has[entity]) continue;
        const [fromX, fromY] = [x - world.Velocity.x[row], y - world.Velocity.y[row]];
        path.rect(fromX, fromY, width, height);
        addLine(path, fromX + width / 2, fromY + height / 2, x - fromX, y - fromY);
      }
    },
  },
  {
    name: 'Contacts',
    stroke: '#ff4040',
    trace(path, { contacts }) {
      for (const { x, y } of contacts) {
        path.rect(x, y, 1, 1);
        path.rect(x - 3, y - 3, 7, 7);
      }
    },
  },
  {
    name: 'Uploaded rows',
    fill: '#ffa03c60',
    stroke: '#ffa03c',
    trace(path, { uploads }) {
      for (const rect of uploads) path.rect(...rect);
    },
  },
  {
    name: 'Occupancy grid',
    stroke: '#b79bff',
    trace(path, { world, view }) {
      for (const { x, y, bitmap } of shieldsOf(world)) {
        bitmap.updateCells();
        const { cells, cellsWide } = bitmap;
        cells.forEach((solid, cell) => {
          const [column, row] = [cell % cellsWide, Math.floor(cell / cellsWide)];
          if (solid) addIfSeen(path, view, x + column * CELL_PX, y + row * CELL_PX, CELL_PX, CELL_PX);
        });
      }
    },
  },
  {
    name: 'Tile cells',
    stroke: '#ff3df0',
    trace(path, { world }) {
      if (!isTileWorld(world)) return;
      for (const cell of world.cells.keys()) path.rect(cell % world.size, Math.floor(cell / world.size), 1, 1);
    },
  },
];
