import type { World } from '../ecs/world.ts';
import type { RendererChoice } from '../render/pick-renderer.ts';
import { createStage } from '../render/stage.ts';
import { type Game, startGame } from '../timeline/game.ts';
import type { Cartridge } from './cartridge.ts';
import { adoptStyles, button, el, messageOf } from './dom.ts';
import { onFileDrop } from './files.ts';
import { keepKeysWithGame } from './input/focus.ts';
import { Input } from './input/input.ts';
import { createNotices } from './notices.ts';
import { addOverlaySwitch } from './overlay-switch.ts';
import { addPausing } from './pausing.ts';
import { Player } from './player.ts';
import { randomSeed } from './random-seed.ts';
import type { ReplayDesk, ReplayHooks, ReplaySource } from './replays/desk.ts';
import { addSoundSwitch } from './sound-switch.ts';
import { Store } from './storage/store.ts';
import { STYLES } from './styles.ts';

export interface MountSettings<Options = object> {
  /** The game's options. The seed is random if left out. */
  options?: Partial<Options> & { seed?: number };
  renderer?: RendererChoice;
  /** 'focus' (the default) takes keys, pads and dropped files only in the game's element; 'page' takes them anywhere. */
  input?: 'focus' | 'page';
  /** Opens the debug overlay, or keeps it shut. If left out, it is as the player last had it. */
  debug?: boolean;
  muted?: boolean;
}

/** What a page that has furniture of its own hands over. The site does. */
export interface Fittings extends ReplayHooks {
  game: Game;
  toolbar: HTMLElement;
  dock: HTMLElement;
  store: Store;
  notify: (message: string) => void;
}

// biome-ignore lint/suspicious/noExplicitAny: a bare `Mounted` must admit every game's options and input
export interface Mounted<W extends World = any, Options = any, GameInput = any, State = any> {
  readonly player: Player<W, Options, GameInput, State>;
  /** Starts a new game with the same options. */
  restart(): void;
  /** Opens a replay file or link in the viewer. What is wrong with a bad one is shown to the player. */
  watch(source: ReplaySource): Promise<void>;
  /** Removes every element, listener, style, sound and texture. */
  unmount(): void;
}

/** Plays a cartridge in `element`, which must have a size: with the loop, input, sound, the overlay and replays. */
export function mount<W extends World, Options, GameInput, State>(
  element: HTMLElement,
  cartridge: Cartridge<W, Options, GameInput, State>,
  settings: MountSettings<NoInfer<Options>> = {},
): Promise<Mounted<W, Options, GameInput, State>> {
  return mountFitted(element, cartridge, settings);
}

export async function mountFitted(
  element: HTMLElement,
  cartridge: Cartridge,
  settings: MountSettings,
  fittings?: Fittings,
): Promise<Mounted> {
  if (!(element instanceof HTMLElement)) throw new TypeError(`mount needs an element to play in, not ${element}.`);
  const newGame = (): Game => startGame(cartridge.rules, { seed: randomSeed(), ...settings.options });
  const game = fittings?.game ?? newGame();
  const life = new AbortController();
  const { signal } = life;
  const wholePage = settings.input === 'page';
  const screen = el('div', { class: 'bulwark-screen' });
  const column = el('div', { class: 'bulwark-column' }, screen);
  const root = el('div', { class: 'bulwark', role: 'group', 'aria-label': cartridge.title }, column);
  if (!wholePage) root.tabIndex = 0;
  adoptStyles(STYLES, signal);
  element.append(root);
  signal.addEventListener('abort', () => root.remove());

  try {
    const stage = await createStage(screen, cartridge.field, settings.renderer);
    const input = new Input(wholePage ? document.documentElement : root, stage, signal);
    const player = new Player(cartridge, game, stage, input);
    signal.addEventListener('abort', () => stage.destroy());
    const notify = fittings?.notify ?? createNotices(root);
    player.muted = settings.muted ?? false;
    player.on('error', (error) => notify(`The game stopped on an error: ${messageOf(error)}`));
    player.setDisplay({
      dark: matchMedia('(prefers-color-scheme: dark)').matches,
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    });

    let desk: ReplayDesk | undefined;
    const withDesk = async (use: (desk: ReplayDesk) => unknown): Promise<void> => {
      try {
        const { ReplayDesk } = await import('./replays/desk.ts');
        desk ??= new ReplayDesk(player, column, notify, signal, fittings);
        if (!signal.aborted) await use(desk);
      } catch (error) {
        notify(messageOf(error));
      }
    };
    const watch = (source: ReplaySource): Promise<void> => withDesk((loaded) => loaded.watch(source));
    const restart = (): void => player.load(newGame());
    onFileDrop(input.surface, signal, watch);

    const place = { root, dock: fittings?.dock ?? root, store: fittings?.store ?? new Store(), notify };
    const sound = cartridge.playSound && addSoundSwitch(player, input);
    const toolbar = el(
      'div',
      { class: 'bulwark-toolbar' },
      addPausing(player, input),
      sound,
      !fittings && button('Restart', restart),
      button('Replay', () => withDesk((loaded) => loaded.openMenu()), { 'data-icon': 'replay' }),
      addOverlaySwitch(player, input, place, settings.debug),
    );
    (fittings?.toolbar ?? column).append(toolbar);
    signal.addEventListener('abort', () => toolbar.remove());
    keepKeysWithGame(player);

    player.start();
    if (!wholePage && document.activeElement === document.body) root.focus({ preventScroll: true });
    if (!fittings) followReplayLinks(signal, (link) => withDesk((loaded) => loaded.watch(link, { ownOnly: true })));
    return { player, restart, watch, unmount: () => life.abort() };
  } catch (error) {
    life.abort();
    throw error;
  }
}

function followReplayLinks(signal: AbortSignal, watch: (link: string) => void): void {
  const follow = (): void => {
    if (location.hash.startsWith('#replay=')) watch(location.hash);
  };
  window.addEventListener('hashchange', follow, { signal });
  follow();
}
