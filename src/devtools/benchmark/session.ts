import type { RendererKind } from '../../render/pick-renderer.ts';
import { createStage, type Stage } from '../../render/stage.ts';
import type { Cartridge } from '../../runtime/cartridge.ts';
import { RENDERER_LABELS } from './wording.ts';

/** What the parts of one run share. */
export interface Session {
  readonly host: HTMLElement;
  readonly signal: AbortSignal;
  readonly refreshHz: number;
  markVoid(reason: string): void;
  /** Only between measurements, since showing it costs a layout. */
  announce(label: string): void;
  advance(steps: number): void;
}

/** Lends a new stage to `use`, and frees it whatever happens. */
export async function withStage<Result>(
  session: Session,
  cartridge: Cartridge,
  renderer: RendererKind,
  use: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  await cartridge.loadAssets?.();
  const stage = await createStage(session.host, cartridge.field, renderer);
  const noteLoss = (): void => session.markVoid('The graphics context was lost during the run.');
  const losses = ['webglcontextlost', 'contextlost'];
  for (const loss of losses) stage.canvas.addEventListener(loss, noteLoss);
  try {
    if (stage.kind !== renderer) throw new Error(`${RENDERER_LABELS[renderer]} could not start.`);
    return await use(stage);
  } finally {
    // Destroying a WebGL renderer loses its context on purpose.
    for (const loss of losses) stage.canvas.removeEventListener(loss, noteLoss);
    stage.destroy();
  }
}
