// What every page that plays a game needs: the stage, input, the loop, pausing, sound, replays and the overlay's key.
import type { RendererChoice } from '../render/pick-renderer.ts';
import { createStage } from '../render/stage.ts';
import type { Game } from '../timeline/game.ts';
import type { Cartridge } from './cartridge.ts';
import { adoptStyles, button, el, focusedIn, messageOf } from './dom.ts';
import { onFileDrop } from './files.ts';
import { surviveGraphicsLoss } from './graphics-loss.ts';
import { keepKeysWithGame } from './input/focus.ts';
import { Input } from './input/input.ts';
import type { Notify } from './notices.ts';
import { addOverlaySwitch, type LoadOverlay } from './overlay-switch.ts';
import { addPausing, type PauseSettings } from './pausing.ts';
import { Player } from './player.ts';
import type { ReplayHooks, ReplayMenu } from './replays/replay-menu.ts';
import type { ReplaySource } from './replays/source.ts';
import { addSeekProgress } from './seek-progress.ts';
import { addSoundSwitch } from './sound-switch.ts';
import type { Store } from './storage/store.ts';
import { STYLES } from './styles.ts';

export interface PlayerSettings {
  /** The renderer to use. It is `'auto'` if left out. */
  renderer?: RendererChoice;
  /**
   * With `'focus'`, the default, it takes keys, pads and dropped files only in its own element, so it can share a page.
   * With `'page'` it takes them anywhere.
   */
  input?: 'focus' | 'page';
  /** Opens the debug overlay, or keeps it shut. If left out, it is as the player last had it. */
  debug?: boolean;
  /** Starts it with the sound off. */
  muted?: boolean;
  /**
   * Chooses what pauses it. If it is left out, that is P, Escape, a gamepad's start button, and looking away. With
   * false, nothing does but `player.setPaused`, and there is no Pause button.
   */
  pause?: boolean | PauseSettings;
}

/** What the page around the game provides. */
export interface HostPage extends ReplayHooks {
  game: Game;
  /** Ends everything when it aborts. */
  signal: AbortSignal;
  /** Where the overlay goes. Beside the field if left out. */
  dock?: HTMLElement;
  /** Remembers the overlay's state. */
  store: Store;
  notify: Notify;
  loadOverlay: LoadOverlay;
}

/** The page decides where the buttons and the note go. */
export interface StartedPlayer {
  readonly player: Player;
  /** Holds the screen, and has room under it. */
  readonly column: HTMLElement;
  readonly buttons: Record<'pause' | 'replay' | 'debug', HTMLButtonElement> & { sound?: HTMLButtonElement };
  readonly pauseNote: HTMLElement;
  watch(source: ReplaySource, only?: { ownOnly: boolean }): Promise<void>;
}

export async function startPlayer(
  element: HTMLElement,
  cartridge: Cartridge,
  settings: PlayerSettings,
  host: HostPage,
): Promise<StartedPlayer> {
  const { signal, notify } = host;
  const wholePage = settings.input === 'page';
  const screen = el('div', { class: 'bulwark-screen' });
  const column = el('div', { class: 'bulwark-column' }, screen);
  const root = el('div', { class: 'bulwark', role: 'group', 'aria-label': cartridge.title }, column);
  if (!wholePage) root.tabIndex = 0;
  adoptStyles(STYLES, signal, element);
  element.append(root);
  signal.addEventListener('abort', () => {
    const hadKeys = focusedIn(root) !== null;
    root.remove();
    // React's strict mode mounts twice in one element, and then unmounts the first, which has taken the focus.
    if (hadKeys) element.querySelector<HTMLElement>(':scope > .bulwark')?.focus({ preventScroll: true });
  });

  await cartridge.loadAssets?.();
  const stage = await createStage(screen, cartridge.field, settings.renderer);
  if (signal.aborted) stage.destroy();
  signal.throwIfAborted();
  const input = new Input(wholePage ? document.documentElement : root, stage, signal);
  const player = new Player(cartridge, host.game, stage, input);
  signal.addEventListener('abort', () => stage.destroy());
  player.muted = settings.muted ?? false;
  player.on('error', (error) => notify(`The game stopped on an error: ${messageOf(error)}`));
  player.setDisplay({
    dark: matchMedia('(prefers-color-scheme: dark)').matches,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  });

  let menu: ReplayMenu | undefined;
  const withReplayMenu = async (use: (menu: ReplayMenu) => unknown): Promise<void> => {
    try {
      const { ReplayMenu } = await import('./replays/replay-menu.ts');
      menu ??= new ReplayMenu(player, notify, host);
      if (!signal.aborted) await use(menu);
    } catch (error) {
      notify(messageOf(error));
    }
  };
  const watch: StartedPlayer['watch'] = (source, only) => withReplayMenu((loaded) => loaded.watch(source, only));
  const openMenu = (): unknown => withReplayMenu((loaded) => player.afterSeek(() => loaded.openMenu()));
  onFileDrop(input.surface, signal, watch);

  const sound = cartridge.playSound && addSoundSwitch(player);
  const pausing = addPausing(player, settings.pause);
  const place = { root, dock: host.dock ?? root, store: host.store, notify, load: host.loadOverlay };
  const overlay = addOverlaySwitch(player, place, settings.debug);
  addSeekProgress(player);
  surviveGraphicsLoss(player, notify, overlay.reopen);
  keepKeysWithGame(player);

  player.start();
  if (!wholePage && document.activeElement === document.body) root.focus({ preventScroll: true });
  const replay = button('Replay', openMenu, { 'data-icon': 'replay' });
  const buttons = { pause: pausing.button, sound, replay, debug: overlay.button };
  return { player, column, buttons, pauseNote: pausing.note, watch };
}
