import type { GravityWorld } from '../world.ts';

/**
 * The tile that looks selected. To the rules a selection is a tick, which would end redo; so one can also be held here,
 * and be sent together with the move that follows it.
 */
export class Cursor {
  /** Set by the view. */
  shake: ((tile: number) => void) | undefined;
  private readonly world: GravityWorld;
  private held: { tile: number; tick: number } | null = null;

  constructor(world: GravityWorld) {
    this.world = world;
  }

  /** 0 if there is none. */
  get tile(): number {
    return this.held?.tick === this.world.tick ? this.held.tile : this.world.selection.tile;
  }

  get cell(): number | undefined {
    return this.tile ? this.world.Tile.cell[this.tile] : undefined;
  }

  hold(cell: number): void {
    this.held = { tile: this.world.cells[cell], tick: this.world.tick };
  }

  release(): void {
    this.held = null;
  }
}

const cursors = new WeakMap<GravityWorld, Cursor>();

/** The view and the controls of one world share it. */
export function cursorOf(world: GravityWorld): Cursor {
  const cursor = cursors.get(world) ?? new Cursor(world);
  cursors.set(world, cursor);
  return cursor;
}
