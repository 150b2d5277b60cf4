import type { Summary } from '../../runtime/saves/entry.ts';
import { el } from '../../runtime/ui/dom.ts';
import type { Stages } from './draw-save.ts';

/** A picture takes its game's whole world, so the page gets this long between two to answer the player. */
const BREAK_MS = 50;

/** Returns what makes a saved game's picture. They are drawn one at a time while they are in sight, and none is stored. */
export function createPictures(signal: AbortSignal): (game: Summary) => HTMLCanvasElement {
  const stages: Stages = new Map();
  const inSight = new Set<HTMLCanvasElement>();
  let isDrawing = false;
  const sight = new IntersectionObserver(async (entries) => {
    for (const { target, isIntersecting } of entries) {
      inSight[isIntersecting ? 'add' : 'delete'](target as HTMLCanvasElement);
    }
    if (isDrawing) return;
    isDrawing = true;
    for (const picture of inSight) {
      await new Promise((resume) => setTimeout(resume, BREAK_MS));
      if (signal.aborted) return;
      if (!inSight.delete(picture)) continue;
      sight.unobserve(picture);
      await import('./draw-save.ts')
        .then(({ drawSave }) => drawSave(picture, picture.dataset.save ?? '', stages, signal))
        // A game is worth listing even where it cannot be drawn.
        .catch(console.warn);
    }
    isDrawing = false;
  });
  signal.addEventListener('abort', () => sight.disconnect());
  return ({ id, about }) => {
    const picture = el('canvas', { width: 1, height: 1, 'aria-hidden': 'true', 'data-save': id });
    if (about) sight.observe(picture);
    return picture;
  };
}
