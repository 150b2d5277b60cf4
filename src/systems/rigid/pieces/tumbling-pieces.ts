// A terrain's loose pieces as rigid bodies: taken out of its pixels, broken as they fall, and put back when they rest.
// All the while they count among its materials.
import { observe, onRemove } from 'bitecs';
import { type Bitmap, POINT } from '../../../bitmap/bitmap.ts';
import { defineArray, defineComponent } from '../../../ecs/define.ts';
import { despawn, spawn } from '../../../ecs/entities.ts';
import { type Component, MEMBERS } from '../../../ecs/state/registry.ts';
import type { World } from '../../../ecs/world.ts';
import { isRemovedBy } from '../../../terrain/materials.ts';
import type { Shape } from '../../../terrain/pieces/shape.ts';
import type { PieceBox, PieceLook, Tumbler } from '../../../terrain/pieces/tumbler.ts';
import type { Terrain } from '../../../terrain/terrain.ts';
import { bodiesOf } from '../../bodies/body-state.ts';
import { terrainsOf } from '../../terrain/add-terrain.ts';
import type { Eroding, Neighbours } from '../neighbours.ts';
import { Outline } from '../outline.ts';
import type { Stepper } from '../stepper.ts';
import { copyClump, findClumps } from './clumps.ts';
import { layDown, turnCells } from './lay-down.ts';
import { PieceReactions, type Pose, STEPS_PER_TURN } from './piece-reactions.ts';
import { type Cells, createCells, PieceStore, pictureOf } from './piece-store.ts';

/** A piece with a longer side or a larger box falls straight down, which costs far less. */
const MAX_SIDE_PX = 512;
const MAX_BOX_PX = 1 << 17;
/** Pieces leave this share of the world's ids to the game. */
const IDS_LEFT = 0.25;

export class TumblingPieces implements Tumbler, Eroding {
  readonly store: PieceStore;
  private readonly world: World;
  private readonly terrain: Terrain;
  private readonly stepper: Stepper;
  private readonly neighbours: Neighbours;
  private readonly Piece: Component;
  private readonly reactions: PieceReactions;
  /** State: how many steps the pieces have had in which something could react. */
  private readonly steps: Int32Array;
  /** Like the world's contacts, landings are no state, and last until those start afresh. */
  private landings = { round: 0, boxes: [] as PieceBox[] };

  constructor(world: World, terrain: Terrain, stepper: Stepper, neighbours: Neighbours, most: number) {
    const name = `bulwark.terrain.${terrainsOf(world).indexOf(terrain)}.tumbling`;
    this.world = world;
    this.terrain = terrain;
    this.stepper = stepper;
    this.neighbours = neighbours;
    this.store = new PieceStore(world, name, most, terrain.grid);
    this.Piece = defineComponent(world, 'bulwark.Piece', {});
    this.reactions = new PieceReactions(terrain.grid, terrain.reactions);
    this.steps = defineArray(world, 'bulwark.Piece.steps', Int32Array, 1);
    // After a reset, a piece is an entity without pixels until the bodies next move.
    const nothing = new Outline(POINT);
    stepper.poses.outlineOfPiece = (entity) =>
      this.has(entity) ? (this.store.outlineOf(entity) ?? nothing) : undefined;
    observe(world, onRemove(this.Piece), (entity: number) => {
      if (!this.store.has(entity)) return;
      for (const code of this.store.cellsOf(entity).codes) this.tally(code, -1);
      this.store.remove(entity);
    });
  }

  get isBusy(): boolean {
    return this.store.entities.some((entity) => !this.stepper.component.asleep[entity]);
  }

  get boxes(): PieceBox[] {
    return this.store.entities.map((entity) => this.boxOf(entity));
  }

  get landed(): PieceBox[] {
    return this.landings.round === this.world.contacts.round ? this.landings.boxes : [];
  }

  get looks(): PieceLook[] {
    return this.store.entities.map((entity) => {
      const { mask, centreX, centreY } = this.stepper.poses.outlineOf(entity);
      const picture = () => pictureOf(this.terrain.grid, this.store.cellsOf(entity));
      const [place, degrees] = [this.neighbours.middleOf(entity), this.stepper.component.angle[entity]];
      return { entity, mask, picture, centre: [centreX, centreY], place, degrees };
    });
  }

  has(entity: number): boolean {
    return this.Piece.has[entity] === 1;
  }

  take(shape: Shape, speed: number): boolean {
    const { world, terrain } = this;
    const [width, height] = [shape.right - shape.left, shape.bottom - shape.top];
    if (Math.max(width, height) > MAX_SIDE_PX || width * height > MAX_BOX_PX || !this.hasRoom(width * height))
      return false;
    const cells = createCells(width, height);
    shape.remove((x, y, code, paint) => {
      const at = (y - shape.top) * width + x - shape.left;
      cells.codes[at] = code;
      cells.paints[at] = paint;
      this.tally(code, 1);
    });
    const entity = this.create(cells);
    const { footing } = this.stepper;
    // The bodies have yet to follow the ground in this tick.
    world.Position.x[entity] = (footing.isKnown ? footing.corner[0] : terrain.x) + shape.left;
    world.Position.y[entity] = (footing.isKnown ? footing.corner[1] : terrain.y) + shape.top;
    world.Velocity.x[entity] = footing.speedX;
    world.Velocity.y[entity] = footing.speedY + speed;
    return true;
  }

  crushing(mask: Bitmap, x: number, y: number): PieceBox | undefined {
    const piece = this.store.entities.find((entity) => {
      if (this.stepper.component.calm[entity] > 0) return false;
      const turned = this.stepper.maskOf(entity);
      return turned.bitmap.overlaps(mask, x - turned.x, y - turned.y);
    });
    return piece === undefined ? undefined : this.boxOf(piece);
  }

  carve(mask: Bitmap, x: number, y: number, power: number): void {
    const reach = (mask.width + mask.height) / 2;
    this.erode(x + mask.width / 2, y + mask.height / 2, reach, power, (atX, atY) => mask.get(atX - x, atY - y));
  }

  blast(x: number, y: number, radius: number, power: number): void {
    const [middleX, middleY, reach] = [Math.floor(x) + 0.5, Math.floor(y) + 0.5, radius + 0.5];
    const isIn = (atX: number, atY: number): boolean =>
      (atX - middleX) * (atX - middleX) + (atY - middleY) * (atY - middleY) < reach * reach;
    this.erode(middleX, middleY, reach, power, isIn);
  }

  /** A piece that can react is kept awake, so one that sleeps needs no look while the flow rests. */
  react(): void {
    const { reactions, steps, store } = this;
    if (store.count === 0 || !reactions.survey()) return;
    const isFlowing = this.terrain.mover.isMoving;
    steps[0]++;
    for (const entity of store.entities) {
      const isAsleep = this.stepper.component.asleep[entity] === 1;
      if (isAsleep && isFlowing && this.isRestless(entity)) this.neighbours.wake(entity);
      if (isAsleep || (steps[0] + entity) % STEPS_PER_TURN !== 0) continue;
      this.reshape(entity, (cells) => reactions.react(cells, this.poseOf(entity), STEPS_PER_TURN, steps[0]));
    }
  }

  /** Before the bodies move: removes the pieces that a reset has emptied, and those that have left by an open edge. */
  sweepUp(): void {
    const { Piece, terrain } = this;
    for (let entity = Piece[MEMBERS].next(0); entity; entity = Piece[MEMBERS].next(entity)) {
      if (!this.store.has(entity) || this.boxOf(entity).top > terrain.height) despawn(this.world, entity);
    }
  }

  /** Makes ground of those that have just fallen asleep, the lowest first. One that floats, hangs or lies on a body stays one. */
  layDown(sleepers: readonly number[]): void {
    const { world, terrain, store, stepper } = this;
    const { poses } = stepper;
    const pieces = sleepers.filter((entity) => this.has(entity) && !bodiesOf(world)?.tethers?.isTied(entity));
    const boxes: PieceBox[] = [];
    for (const entity of pieces) stepper.place(entity);
    for (const entity of pieces.sort((a, b) => poses.y[b] - poses.y[a])) {
      const { centreX, centreY, area } = poses.outlines[entity];
      const cells = store.cellsOf(entity);
      const turned = turnCells(
        cells,
        [centreX, centreY],
        [poses.x[entity], poses.y[entity]],
        stepper.component.angle[entity],
      );
      const box = layDown(terrain.grid, turned);
      if (!box && this.reactions.survey() && this.isRestless(entity)) this.neighbours.wake(entity);
      if (!box) continue;
      store.remove(entity);
      despawn(world, entity);
      boxes.push({ ...box, pixels: area, speed: 0 });
      world.events.emit('pieceLanded', terrain.x + (box.left + box.right) / 2, terrain.y + box.bottom, area);
    }
    if (boxes.length > 0) this.landings = { round: world.contacts.round, boxes };
  }

  /**
   * Lets `change` write a piece's cells, which it must tally. If it returns true, the piece is split into what hangs together,
   * and each part goes on as it moved.
   */
  reshape(entity: number, change: (cells: Cells) => boolean): void {
    const { world, store, neighbours, terrain } = this;
    const { angle, spin } = this.stepper.component;
    const cells = store.cellsOf(entity);
    const { centreX, centreY } = this.stepper.poses.outlineOf(entity);
    const [x, y] = neighbours.middleOf(entity);
    const [cos, sin] = [this.stepper.poses.cos[entity], this.stepper.poses.sin[entity]];
    if (!change(cells)) return;
    const [speedX, speedY, turn] = [world.Velocity.x[entity], world.Velocity.y[entity], (spin[entity] * Math.PI) / 180];
    const armTo = (atX: number, atY: number): number[] => [
      cos * (atX - centreX) - sin * (atY - centreY),
      sin * (atX - centreX) + cos * (atY - centreY),
    ];
    const follow = (part: number, left: number, top: number): void => {
      const own = this.stepper.poses.outlineOf(part);
      const [armX, armY] = armTo(left + own.centreX, top + own.centreY);
      [world.Position.x[part], world.Position.y[part]] = [x + armX - own.centreX, y + armY - own.centreY];
      [world.Velocity.x[part], world.Velocity.y[part]] = [speedX - turn * armY, speedY + turn * armX];
      [angle[part], spin[part]] = [angle[entity], spin[entity]];
    };
    const clumps = findClumps(cells);
    for (const clump of clumps) {
      const isCrumb = clump.length <= terrain.loose.crumb;
      if (clump === clumps[0] && !isCrumb) continue;
      const part = copyClump(cells, clump);
      // With no room for another body, it stays a part of this one.
      if (!isCrumb && !this.hasRoom(part.cells.codes.length)) continue;
      if (!isCrumb) follow(this.create(part.cells), part.x, part.y);
      for (const at of clump) {
        if (isCrumb) {
          const [armX, armY] = armTo((at % cells.width) + 0.5, Math.floor(at / cells.width) + 0.5);
          world.events.emit(
            'crumbled',
            Math.floor(x + armX),
            Math.floor(y + armY),
            terrain.grid.colorOf(cells.codes[at], cells.paints[at]),
          );
          this.tally(cells.codes[at], -1);
        }
        cells.codes[at] = cells.paints[at] = 0;
      }
    }
    if (!(clumps[0]?.length > terrain.loose.crumb)) {
      despawn(world, entity);
      return;
    }
    store.noteWritten(entity);
    this.weigh(entity);
    follow(entity, 0, 0);
    neighbours.wake(entity);
  }

  tally(code: number, change: number): void {
    const { totals, palette, bankShift } = this.terrain.grid;
    if (code !== 0) totals[palette.owners[code >> bankShift]] += change;
  }

  /** Removes the pixels whose middles pass a test, all of which lie within `reach` of (x, y) of the field. */
  private erode(x: number, y: number, reach: number, power: number, isIn: (x: number, y: number) => boolean): void {
    const { neighbours } = this;
    const { poses } = this.stepper;
    for (const entity of this.store.entities) {
      const [ownX, ownY] = neighbours.pointIn(entity, x, y);
      const { width, height } = poses.outlines[entity].mask;
      if (ownX < -reach || ownY < -reach || ownX > width + reach || ownY > height + reach) continue;
      const [cos, sin] = [poses.cos[entity], poses.sin[entity]];
      this.reshape(entity, ({ codes, paints }) => {
        let isChanged = false;
        for (let row = Math.max(Math.floor(ownY - reach), 0); row < Math.min(ownY + reach, height); row++) {
          for (let column = Math.max(Math.floor(ownX - reach), 0); column < Math.min(ownX + reach, width); column++) {
            const [at, dx, dy] = [row * width + column, column + 0.5 - ownX, row + 0.5 - ownY];
            const material = this.terrain.grid.materialOf(codes[at]);
            if (!material || !isRemovedBy(power, material) || !isIn(x + cos * dx - sin * dy, y + sin * dx + cos * dy))
              continue;
            this.tally(codes[at], -1);
            codes[at] = paints[at] = 0;
            isChanged = true;
          }
        }
        return isChanged;
      });
    }
  }

  private isRestless(entity: number): boolean {
    this.reactions.react(this.store.cellsOf(entity), this.poseOf(entity), 0, 0);
    return this.reactions.isRestless;
  }

  private poseOf(entity: number): Pose {
    const { poses, footing } = this.stepper;
    const [x, y] = this.neighbours.pointOf(entity, 0.5, 0.5);
    return { x: x - footing.corner[0], y: y - footing.corner[1], cos: poses.cos[entity], sin: poses.sin[entity] };
  }

  private create(cells: Cells): number {
    const { world } = this;
    const entity = spawn(world, world.Position, world.Velocity, this.Piece, this.stepper.component);
    this.store.add(entity, cells);
    this.weigh(entity);
    return entity;
  }

  private weigh(entity: number): void {
    const { weight, area } = this.stepper.poses.outlineOf(entity);
    this.stepper.component.density[entity] = weight / area;
  }

  private hasRoom(area: number): boolean {
    const { alive, capacity } = this.world.registry;
    const id = alive.indexOf(0, 1);
    return id > 0 && id <= capacity * (1 - IDS_LEFT) && this.store.hasRoom(area);
  }

  private boxOf(entity: number): PieceBox {
    const { terrain } = this;
    const [x, y] = this.neighbours.middleOf(entity);
    const { extents, outlines } = this.stepper.poses;
    const [left, top, right, bottom] = [...extents.subarray(4 * entity, 4 * entity + 4)].map((extent, i) =>
      Math.round(extent + (i % 2 ? y - terrain.y : x - terrain.x)),
    );
    return { left, top, right, bottom, pixels: outlines[entity].area, speed: this.world.Velocity.y[entity] };
  }
}
