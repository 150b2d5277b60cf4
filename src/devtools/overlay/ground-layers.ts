// The layers for terrains and bodies.
import { Rectangle } from 'pixi.js';
import { surfaceNormal } from '../../bitmap/surface.ts';
import type { World } from '../../ecs/world.ts';
import { bodiesOf, moverOf } from '../../systems/bodies/body-state.ts';
import { terrainsOf } from '../../systems/terrain/add-terrain.ts';
import { addIfSeen, addLine, type Layer, type LayerScene, MOST_ROWS } from './layer-painters.ts';
import { paintMaterials } from './material-map.ts';
import { shieldsOf, thingsOf } from './things.ts';

/** Lengths are in the world's pixels at a view this wide, and grow with a wider one so that they can still be seen. */
const VIEW_PX = 512;
const NORMAL_PX = 7;
const NORMALS_APART_PX = 8;
/** A line shows where a thing would be after this many ticks. */
const AHEAD_TICKS = 4;

const hasTerrain = (world: World): boolean => terrainsOf(world).length > 0;
const magnification = ({ width, height }: Rectangle): number => Math.ceil(Math.max(width, height) / VIEW_PX);

/** Where the ground's surface crosses a grid of lines. */
function traceGroundNormals(path: CanvasPath, { world, view }: LayerScene): void {
  const [apart, length] = [NORMALS_APART_PX, NORMAL_PX].map((px) => px * magnification(view));
  for (const terrain of terrainsOf(world)) {
    const { pixels, stride, solidFrom } = terrain;
    const [left, top] = [Math.max(Math.floor(view.x) - terrain.x, 1), Math.max(Math.floor(view.y) - terrain.y, 1)];
    const right = Math.min(view.right - terrain.x, terrain.width);
    const bottom = Math.min(view.bottom - terrain.y, terrain.height);
    let room = 4 * MOST_ROWS;
    // Between a pixel and the one to its left, or the one above it.
    const mark = (x: number, y: number, backX: number, backY: number): void => {
      const isSolid = pixels[y * stride + x] >= solidFrom;
      if (isSolid === pixels[(y - backY) * stride + x - backX] >= solidFrom || room-- <= 0) return;
      const [atX, atY] = [terrain.x + x - (isSolid ? 0 : backX), terrain.y + y - (isSolid ? 0 : backY)];
      const [normalX, normalY] = terrain.normalAt(atX, atY) ?? [0, 0];
      // A slope crosses lines of both directions, and is marked by those that it crosses more squarely.
      if (Math.abs(normalX) > Math.abs(normalY) === (backX === 1))
        addLine(path, atX + 0.5, atY + 0.5, length * normalX, length * normalY);
    };
    for (let x = Math.ceil(left / apart) * apart; x < right; x += apart)
      for (let y = top; y < bottom; y++) mark(x, y, 0, 1);
    for (let y = Math.ceil(top / apart) * apart; y < bottom; y += apart)
      for (let x = left; x < right; x++) mark(x, y, 1, 0);
  }
}

/** Of each walker and bouncer that is near its ground. */
function traceBodyNormals(path: CanvasPath, { world, view }: LayerScene): void {
  const state = bodiesOf(world);
  if (!state) return;
  const length = 2 * NORMAL_PX * magnification(view);
  const shields = shieldsOf(world);
  for (const { entity, x, y, width, height, bitmap } of thingsOf(world, MOST_ROWS)) {
    const ground = moverOf(state, entity)?.ground;
    if (!ground || !bitmap) continue;
    const corner = shields.find((shield) => shield.bitmap === ground) ?? { x: 0, y: 0 };
    const normal = surfaceNormal(ground, bitmap, x - corner.x, y - corner.y);
    addLine(path, x + width / 2, y + height / 2, length * normal.x, length * normal.y);
  }
}

/** Some of the columns of liquid that move, each with a line for its speed. */
function traceCurrents(path: CanvasPath, { world, view }: LayerScene): void {
  const apart = NORMALS_APART_PX * magnification(view);
  for (const terrain of terrainsOf(world)) {
    terrain.mover.waves?.records.each((x, floor, depth, speed) => {
      if (x % apart !== 0 || depth === 0) return;
      const [atX, atY] = [terrain.x + x + 0.5, terrain.y + floor + 1 - depth / 2];
      addLine(path, atX, atY - depth / 2, 0, depth);
      addLine(path, atX, atY, AHEAD_TICKS * speed, 0);
    });
  }
}

/** The pixels in view that are next to something with which they can react. */
function traceReactions(path: CanvasPath, { world, view }: LayerScene): void {
  for (const terrain of terrainsOf(world)) {
    let room = 16 * MOST_ROWS;
    terrain.eachAwakeChunk((left, top, size) => {
      const box = new Rectangle(terrain.x + left, terrain.y + top, size, size);
      if (!view.intersects(box) || terrain.reactions.chemistry.changes.length === 0) return;
      for (let y = top; y < Math.min(top + size, terrain.height) && room > 0; y++) {
        for (let x = left; x < Math.min(left + size, terrain.width); x++)
          if (terrain.reactions.hasPartner(x, y) && room-- > 0) path.rect(terrain.x + x, terrain.y + y, 1, 1);
      }
    });
  }
}

/** It is opaque, so it belongs under the others. */
export const MATERIALS_LAYER: Layer = { name: 'Materials', isFor: hasTerrain, trace: paintMaterials };

export const GROUND_LAYERS: readonly Layer[] = [
  {
    name: 'Awake chunks',
    fill: '#52e89228',
    stroke: '#52e892',
    isFor: hasTerrain,
    trace(path, { world, view }) {
      for (const terrain of terrainsOf(world)) {
        terrain.eachAwakeChunk((x, y, size) => addIfSeen(path, view, terrain.x + x, terrain.y + y, size, size));
      }
    },
  },
  {
    name: 'Spray',
    stroke: '#ffe14d',
    isFor: hasTerrain,
    trace(path, { world }) {
      for (const { spray, x, y } of terrainsOf(world)) {
        for (let i = 0; i < spray.count; i += Math.ceil(spray.count / MOST_ROWS))
          addLine(path, x + spray.x[i], y + spray.y[i], AHEAD_TICKS * spray.speedX[i], AHEAD_TICKS * spray.speedY[i]);
      }
    },
  },
  { name: 'Currents', stroke: '#7df9ff', isFor: hasTerrain, trace: traceCurrents },
  { name: 'Reactions', fill: '#ff3d3de0', isFor: hasTerrain, trace: traceReactions },
  {
    name: 'Loose pieces',
    fill: '#ff704030',
    stroke: '#ff7040',
    isFor: hasTerrain,
    trace(path, { world }) {
      for (const { x, y, width, height, speed } of terrainsOf(world).flatMap(({ pieces }) => pieces)) {
        path.rect(x, y, width, height);
        addLine(path, x + width / 2, y + height, 0, AHEAD_TICKS * speed);
      }
    },
  },
  {
    name: 'Bodies',
    stroke: '#b6ff3d',
    isFor: (world) => bodiesOf(world) !== undefined,
    trace(path, { world }) {
      const state = bodiesOf(world);
      for (const { entity, row, x, y, width, height } of thingsOf(world, MOST_ROWS)) {
        if (!state || !(state.Body.has[entity] || moverOf(state, entity))) continue;
        const ahead = world.Velocity.has[entity] ? AHEAD_TICKS : 0;
        path.rect(x, y, width, height);
        addLine(path, x + width / 2, y + height / 2, ahead * world.Velocity.x[row], ahead * world.Velocity.y[row]);
      }
    },
  },
  {
    name: 'Normals',
    stroke: '#ffffff',
    isFor: (world) => hasTerrain(world) || bodiesOf(world) !== undefined,
    trace(path, scene) {
      traceGroundNormals(path, scene);
      traceBodyNormals(path, scene);
    },
  },
];
