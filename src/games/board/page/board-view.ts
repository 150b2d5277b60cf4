// The rules finish a move at once, and the view then acts out its events. A new move ends the act before it, so
// animation never delays input.
import { type GameEvent, select } from 'bulwark-engine';
import type { Display, View } from 'bulwark-engine/runtime';
import { Container, Sprite } from 'pixi.js';
import type { BoardWorld } from '../board.ts';
import { type BoardLook, Geometry } from './geometry.ts';
import { BoardTextures } from './textures.ts';
import { TileActor } from './tile-actor.ts';

const SLIDE_MS = 100;
const POP_MS = 140;
const FALL_ONE_CELL_MS = 130;
const BETWEEN_DROPS_MS = 130;
const SHAKE_MS = 320;
/** An animation's first frame already shows some progress, so that a key answers at once. */
const HEAD_START_MS = 12;

export interface BoardStyle {
  /** In a well, new tiles fall from above rather than grow in place. */
  look: BoardLook;
  selectedTile(): number;
}

export class BoardView implements View {
  readonly root = new Container();
  private readonly world: BoardWorld;
  private readonly display: Display;
  private readonly style: BoardStyle;
  private readonly actors = new Map<number, TileActor>();
  /** Tiles that have merged away, and are still sliding under their partner. */
  private leaving: TileActor[] = [];
  private look!: { geometry: Geometry; textures: BoardTextures; scale: number; dark: boolean };
  private actTick = -1;
  private startMs = Number.NaN;
  private drops = 0;

  constructor(world: BoardWorld, display: Display, style: BoardStyle) {
    this.world = world;
    this.display = display;
    this.style = style;
    this.reset();
    if (world.tick > 0) return;
    for (const tile of world.spawned.subarray(0, world.play.spawnedCount)) this.enter(tile, 0);
  }

  reset(): void {
    const { world, root } = this;
    const { scale, dark } = this.display;
    const restyled = this.look?.scale !== scale || this.look.dark !== dark;
    this.beginAct(-1);
    for (const child of root.removeChildren(restyled ? 0 : 1)) child.destroy();
    if (restyled) {
      this.look?.textures.destroy();
      const geometry = new Geometry(this.style.look, world.size, scale);
      this.look = { geometry, textures: new BoardTextures(geometry, dark), scale, dark };
      root.scale.set(1 / scale);
      root.addChild(new Sprite(this.look.textures.board()));
    }
    this.actors.clear();
    for (const tile of select(world, [world.Tile])) this.addActor(tile, world.Tile.cell[tile], world.Tile.rank[tile]);
  }

  onEvent({ type, tick, a, b, c }: GameEvent): void {
    const actor = this.actors.get(a);
    if (type === 'tileMoved') {
      if (tick !== this.actTick) this.beginAct(tick);
      actor?.slide(c, 0, SLIDE_MS);
    } else if (type === 'tilesMerged' && actor) {
      actor.vanish(SLIDE_MS);
      this.root.setChildIndex(actor.sprite, 1);
      this.leaving.push(actor);
      this.actors.delete(a);
      this.actors.get(b)?.pop(c, SLIDE_MS, POP_MS);
    } else if (type === 'tileFell') {
      actor?.fall(c, SLIDE_MS, FALL_ONE_CELL_MS * Math.sqrt((c - b) / this.world.size));
    } else if (type === 'tileSpawned') {
      this.addActor(a, b, c);
      this.enter(a, SLIDE_MS);
    }
  }

  shake(tile: number): void {
    this.beginAct(-1);
    this.actors.get(tile)?.shake(SHAKE_MS);
  }

  draw(nowMs: number): boolean {
    if (Number.isNaN(this.startMs)) this.startMs = nowMs - HEAD_START_MS;
    const elapsedMs = this.display.reducedMotion ? Number.POSITIVE_INFINITY : nowMs - this.startMs;
    const selected = this.actors.get(this.style.selectedTile());
    let animating = false;
    for (const actor of [...this.leaving, ...this.actors.values()]) {
      animating = actor.pose(elapsedMs) || animating;
      actor.sprite.texture = this.look.textures.tile(actor.shownRank, actor === selected);
    }
    return animating;
  }

  destroy(): void {
    this.look.textures.destroy();
  }

  private beginAct(tick: number): void {
    for (const actor of this.leaving) actor.sprite.destroy();
    for (const actor of this.actors.values()) actor.finish();
    this.leaving = [];
    this.actTick = tick;
    this.startMs = Number.NaN;
    this.drops = 0;
  }

  private addActor(tile: number, cell: number, rank: number): void {
    const actor = new TileActor(this.look.geometry, cell, rank);
    this.actors.set(tile, actor);
    this.root.addChild(actor.sprite);
  }

  private enter(tile: number, startMs: number): void {
    const actor = this.actors.get(tile);
    const cells = 1 + Math.floor(this.world.Tile.cell[tile] / this.world.size);
    if (this.style.look === 'grid') actor?.grow(startMs, POP_MS);
    else actor?.dropFromCeiling(startMs + BETWEEN_DROPS_MS * this.drops++, FALL_ONE_CELL_MS * Math.sqrt(cells));
  }
}
