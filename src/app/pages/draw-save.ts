// Draws a saved game with its own view. It takes the engine and Pixi, so the list is shown without it.
import { createStage, type Stage } from '../../render/stage.ts';
import type { Cartridge } from '../../runtime/cartridge.ts';
import { Screen } from '../../runtime/player/screen.ts';
import { openEntry } from '../../runtime/saves/open-entry.ts';
import { el } from '../../runtime/ui/dom.ts';
import { loadPage } from '../games.ts';
import { settings } from '../site.ts';
import { saves } from '../stored/saves.ts';

/** Twice the size at which a picture is shown. */
const SIDE_PX = 224;

export type Stages = Map<Cartridge, Stage>;

export async function drawSave(
  picture: HTMLCanvasElement,
  id: string,
  stages: Stages,
  signal: AbortSignal,
): Promise<void> {
  const entry = await saves.read(id);
  const cartridge = entry && (await loadPage(entry.summary.game))?.cartridge;
  if (!entry || !cartridge) return;
  await cartridge.loadAssets?.();
  const stage = stages.get(cartridge) ?? (await startStage(cartridge, signal));
  stages.set(cartridge, stage);
  if (signal.aborted) return;
  const screen = new Screen(stage, cartridge);
  Object.assign(screen.display, { dark: settings.display.dark, reducedMotion: true });
  screen.show(openEntry(cartridge.rules, entry).game);
  screen.draw(0, 0);
  Object.assign(picture, { width: stage.canvas.width, height: stage.canvas.height });
  picture.getContext('2d')?.drawImage(stage.canvas, 0, 0);
  screen.clear();
}

async function startStage({ field }: Cartridge, signal: AbortSignal): Promise<Stage> {
  const host = el('div', { 'aria-hidden': 'true' });
  const side = `${SIDE_PX / devicePixelRatio}px`;
  Object.assign(host.style, { position: 'fixed', top: '0', width: side, height: side, visibility: 'hidden' });
  document.body.append(host);
  const stage = await createStage(host, field, 'canvas');
  const end = (): void => {
    stage.destroy();
    host.remove();
  };
  if (signal.aborted) end();
  else signal.addEventListener('abort', end);
  return stage;
}
