import type { Container } from 'pixi.js';
import { BackendContainer } from '../../render/backend/backend-container.ts';
import { canvasOf } from '../../render/backend/context-2d.ts';
import { SpriteBatch } from '../../render/batch/sprite-batch.ts';
import type { Stage } from '../../render/stage.ts';
import { el, setText } from '../../runtime/ui/dom.ts';
import type { Sheet } from '../../sheets/sheet.ts';
import { formatNumber, type Panel } from './panel.ts';

const NAME_COLUMNS = 22;
const MOST_ROWS = 24;
const FRAME_OUTLINE = '#3fe0ff70';
/** A small sheet is enlarged to about this width. */
const PREVIEW_PX = 300;

/** The camera, what each batch and bitmap sprite draws and costs, and the sheets that are in use. */
export function createDrawingPanel(stage: Stage, signal: AbortSignal): Panel & { afterFrame(): void } {
  const [text, previews] = [el('pre'), el('div')];
  const meanMs = new WeakMap<BackendContainer, number>();
  /** They are timed from one update to the next. */
  let timed: BackendContainer[] = [];
  let previewed: Sheet[] = [];
  let frames = 0;
  const time = (parts: BackendContainer[]): void => {
    for (const part of timed) part.drawMs = null;
    for (const part of parts) part.drawMs = 0;
    timed = parts;
    frames = 0;
  };
  signal.addEventListener('abort', () => time([]));
  return {
    content: [text, previews],
    afterFrame: () => frames++,
    update() {
      for (const part of frames > 0 ? timed : []) meanMs.set(part, (part.drawMs ?? 0) / frames);
      time(drawnParts(stage.root));
      const rows = timed.slice(0, MOST_ROWS).map((part) => {
        const [name, count] =
          part instanceof SpriteBatch
            ? [part.sheet.name, part.state.count]
            : [`bitmap ${part.width}x${part.height}`, ''];
        return row(part.label || name, count, meanMs.get(part)?.toFixed(2) ?? '–');
      });
      const more = timed.length > MOST_ROWS ? [`and ${timed.length - MOST_ROWS} more`] : [];
      setText(text, [...describeCamera(stage), row('Batch', 'sprites', 'ms'), ...rows, ...more].join('\n'));

      const sheets = [...new Set(timed.flatMap((part) => (part instanceof SpriteBatch ? part.sheet : [])))];
      if (sheets.length === previewed.length && sheets.every((sheet, i) => sheet === previewed[i])) return;
      previewed = sheets;
      previews.replaceChildren(...sheets.flatMap(preview));
    },
  };
}

function describeCamera({ camera, width, height }: Stage): string[] {
  const view = `View: ${formatNumber(width)}x${formatNumber(height)}`;
  if (!camera) return [`${view}, no camera`];
  const [x, y, zoom] = [camera.x, camera.y, camera.zoom].map(formatNumber);
  return [view, `Camera: (${x}, ${y}), zoom ${zoom}${camera.free ? ', dragged' : ''}`];
}

function drawnParts(container: Container): BackendContainer[] {
  if (!container.visible) return [];
  return container instanceof BackendContainer ? [container] : container.children.flatMap(drawnParts);
}

/** The end of a long name is kept, since an address ends in its file. */
function row(name: string, count: number | string, ms: string): string {
  return name.slice(-NAME_COLUMNS).padEnd(NAME_COLUMNS) + String(count).padStart(9) + ms.padStart(8);
}

function preview({ name, image, frames, animations }: Sheet): HTMLElement[] {
  const fit = PREVIEW_PX / Math.max(image.width, image.height);
  const zoom = fit < 1 ? fit : Math.min(Math.floor(fit), 4);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * zoom));
  const canvas = el('canvas', { width, height, role: 'img', 'aria-label': `The sheet ${name}` });
  const context = canvas.getContext('2d');
  if (context) {
    Object.assign(context, { imageSmoothingEnabled: zoom < 1, strokeStyle: FRAME_OUTLINE });
    context.drawImage(canvasOf(image), 0, 0, width, height);
    for (const { x, y, width, height, rotated } of frames) {
      const [wide, high] = rotated ? [height, width] : [width, height];
      context.rect(x * zoom + 0.5, y * zoom + 0.5, wide * zoom - 1, high * zoom - 1);
    }
    context.stroke();
  }
  const clips = animations.size > 0 ? `; animations: ${[...animations.keys()].join(', ')}` : '';
  return [el('pre', {}, `Sheet ${name}: ${image.width}x${image.height}, frames: ${frames.length}${clips}`), canvas];
}
