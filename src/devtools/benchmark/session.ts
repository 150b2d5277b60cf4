import type { RendererKind } from '../../render/pick-renderer.ts';
import { createStage, type Stage } from '../../render/stage.ts';
import type { Cartridge } from '../../runtime/cartridge.ts';
import { RENDERER_LABELS } from './wording.ts';

/** What the parts of one run share. */
export interface Session {
  readonly host: HTMLElement;
  readonly signal: AbortSignal;
  readonly refreshHz: number;
  /** How far the progress bar has come, in rounds of a scene. */
  doneSteps: number;
  markVoid(reason: string): void;
  /** Only between measurements, since showing it costs a layout. */
  announce(label: string): void;
}

/** Lends a new stage to `use`, and frees it whatever happens. */
export async function withStage(
  session: Session,
  cartridge: Cartridge,
  renderer: RendererKind,
  use: (stage: Stage) => Promise<void>,
): Promise<void> {
  await cartridge.loadAssets?.();
  const stage = await createStage(session.host, cartridge.field, renderer);
  stage.onLossChange = () => session.markVoid('The graphics context was lost during the run.');
  try {
    if (stage.kind !== renderer) throw new Error(`${RENDERER_LABELS[renderer]} could not start.`);
    await use(stage);
  } finally {
    stage.destroy();
  }
}
