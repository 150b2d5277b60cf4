import type { Summary } from '../../runtime/saves/entry.ts';
import { el } from '../../runtime/ui/dom.ts';
import type { Stages } from './draw-save.ts';

/** A picture takes its game's whole world, so the page gets this long between two to answer the player. */
const BREAK_MS = 50;

/** Pictures of saved games, drawn one at a time while they are in sight. None is stored. */
export class SavePictures {
  private readonly signal: AbortSignal;
  private readonly stages: Stages = new Map();
  private readonly inSight = new Set<HTMLCanvasElement>();
  private isDrawing = false;
  private readonly sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      this.inSight[isIntersecting ? 'add' : 'delete'](target as HTMLCanvasElement);
    }
    if (!this.isDrawing) this.drawAll();
  });

  constructor(signal: AbortSignal) {
    this.signal = signal;
    signal.addEventListener('abort', () => this.sight.disconnect());
  }

  create({ id, about }: Summary): HTMLCanvasElement {
    const picture = el('canvas', { width: 1, height: 1, 'aria-hidden': 'true', 'data-save': id });
    if (about) this.sight.observe(picture);
    return picture;
  }

  private async drawAll(): Promise<void> {
    this.isDrawing = true;
    for (const picture of this.inSight) {
      await new Promise((resume) => setTimeout(resume, BREAK_MS));
      if (this.signal.aborted) return;
      if (!this.inSight.delete(picture)) continue;
      this.sight.unobserve(picture);
      await import('./draw-save.ts')
        .then(({ drawSave }) => drawSave(picture, picture.dataset.save ?? '', this.stages, this.signal))
        // A game is worth listing even where it cannot be drawn.
        .catch(console.warn);
    }
    this.isDrawing = false;
  }
}
