// The examples, and the engine that they run on. The site's build keeps it apart, so it must import none of the site's state.
import type { Application } from 'pixi.js';
import type { RendererChoice, RendererKind } from '../../render/pick-renderer.ts';
import type { Cartridge } from '../../runtime/cartridge.ts';
import { mountWith } from '../../runtime/mount.ts';
import type { OnlineSettings } from '../../runtime/mount-settings.ts';
import { button, el } from '../../runtime/ui/dom.ts';
import { offerToConsole } from '../console.ts';

type StartApplication = (element: HTMLElement, renderer?: RendererKind) => Promise<Application>;

export interface RunSettings {
  renderer: RendererChoice;
  /** For an example that has seats. */
  online: OnlineSettings;
  /** With reduced motion, the example waits, paused. */
  display: { dark: boolean; reducedMotion: boolean };
  /** Ends the example when it aborts. */
  signal: AbortSignal;
}

export interface Example {
  readonly source: string;
  /** False for a Pixi application, which has no world for the overlay to show. */
  readonly isCartridge: boolean;
  readonly isOnline: boolean;
  run(element: HTMLElement, how: RunSettings): Promise<void>;
}

const FOLDER = '../../../examples/gallery';
const PROGRAMS = import.meta.glob<Cartridge | StartApplication>('../../../examples/gallery/*.ts', {
  import: 'default',
});
const SOURCES = import.meta.glob<string>('../../../examples/gallery/*.ts', { query: '?raw', import: 'default' });

export async function loadExample(name: string): Promise<Example> {
  const [program, source] = await Promise.all([PROGRAMS[`${FOLDER}/${name}.ts`](), SOURCES[`${FOLDER}/${name}.ts`]()]);
  const isCartridge = typeof program !== 'function';
  return {
    source,
    isCartridge,
    isOnline: isCartridge && hasSeats(program),
    run: (...where) => (isCartridge ? play(program, ...where) : animate(program, ...where)),
  };
}

const hasSeats = ({ rules }: Cartridge): boolean => Boolean(rules.input?.seated.length);

async function play(
  cartridge: Cartridge,
  element: HTMLElement,
  { renderer, online, display, signal }: RunSettings,
): Promise<void> {
  const loadOverlay = () => import('../../devtools/overlay/overlay.ts');
  const { player, unmount } = await mountWith(loadOverlay, element, cartridge, {
    input: 'page',
    renderer,
    online: hasSeats(cartridge) && online,
    // The site could not open an example's replay again.
    toolbar: ['pause', 'sound', 'restart', 'invite', 'debug'],
  });
  if (signal.aborted) return unmount();
  signal.addEventListener('abort', unmount);
  player.setDisplay(display);
  player.setPaused(display.reducedMotion);
  offerToConsole(player, signal);
}

async function animate(
  start: StartApplication,
  element: HTMLElement,
  { renderer, display, signal }: RunSettings,
): Promise<void> {
  const frame = element.appendChild(el('div', { class: 'example-application' }));
  const app = await start(frame, renderer === 'auto' ? undefined : renderer);
  const destroy = (): void => app.destroy({ removeView: true }, { children: true });
  if (signal.aborted) return destroy();
  signal.addEventListener('abort', destroy);
  const setRunning = (running: boolean): void => {
    if (running) app.start();
    else app.stop();
    pause.textContent = running ? 'Pause' : 'Resume';
  };
  const pause = button('Pause', () => setRunning(!app.ticker.started));
  element.append(el('div', { class: 'bulwark-toolbar' }, pause));
  app.render();
  setRunning(!display.reducedMotion);
}
