import { createStage, type Stage } from 'bulwark-engine/render';
import type { RendererKind } from './sprites/context.ts';

/** A black stage with a pixel for each unit. */
export function startStage(field: { width: number; height: number }, kind: RendererKind): Promise<Stage> {
  const host = document.body.appendChild(document.createElement('div'));
  Object.assign(host.style, { width: `${field.width}px`, height: `${field.height}px` });
  return createStage(host, { ...field, background: 0 }, kind);
}
