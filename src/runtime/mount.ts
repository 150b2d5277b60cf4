// A game in an element of a page: the stage, input, the loop, pausing, sound, saves, replays and the overlay's key.
import { createStage } from '../render/stage.ts';
import { type Game, startGame } from '../timeline/game.ts';
import type { Cartridge } from './cartridge.ts';
import { keepKeysWithGame } from './input/focus.ts';
import { Input } from './input/input.ts';
import { type Mounted, type MountSettings, type Surroundings, TOOLBAR } from './mount-settings.ts';
import { addOnlineSwitch } from './online/online-switch.ts';
import { surviveGraphicsLoss } from './player/graphics-loss.ts';
import { Player } from './player/player.ts';
import { randomSeed } from './random-seed.ts';
import { cleanLink } from './replays/clean-link.ts';
import type { ReplayMenu } from './replays/replay-menu.ts';
import { Store } from './saves/store.ts';
import { addSound } from './sound/add-sound.ts';
import { adoptStyles, button, el, focusedIn, messageOf } from './ui/dom.ts';
import { onFileDrop } from './ui/files.ts';
import { createNotices } from './ui/notices.ts';
import { addOverlaySwitch, type LoadOverlay } from './ui/overlay-switch.ts';
import { addPausing } from './ui/pausing.ts';
import { addSeekProgress } from './ui/seek-progress.ts';
import { STYLES } from './ui/styles.ts';

/** `mount`. A page that has `around` keeps the saves, shows the notices, and places the buttons and the viewer itself. */
export async function mountWith(
  loadOverlay: LoadOverlay,
  element: HTMLElement,
  cartridge: Cartridge,
  settings: MountSettings,
  around?: Surroundings,
): Promise<Mounted> {
  if (!(element instanceof HTMLElement)) throw new TypeError(`mount needs an element to play in, not ${element}.`);
  for (const name of toolbarOf(settings)) {
    if (!TOOLBAR.includes(name))
      throw new RangeError(`The toolbar has no button "${name}". It has ${TOOLBAR.join(', ')}.`);
  }
  // A production build leaves this out, and the file with it.
  if (import.meta.env?.DEV) (await import('./hot/rule-warnings.ts')).warnOfFaults(cartridge.rules);
  const start = (carried?: Game): Promise<Mounted> => {
    const life = new AbortController();
    around?.signal.throwIfAborted();
    around?.signal.addEventListener('abort', () => life.abort());
    return play(carried, life).catch((error) => {
      life.abort();
      throw error;
    });
  };

  async function play(carried: Game | undefined, life: AbortController): Promise<Mounted> {
    const { rules } = cartridge;
    const { signal } = life;
    const notices = createNotices();
    const { notify = notices.notify, viewer = el('div'), store = new Store() } = around ?? {};
    // On demand, so that a game that does not save need not download it.
    const openOwnSession = async () =>
      (await import('./saves/own-session.ts')).openOwnSession(rules, settings, { notify, carried, signal });
    const session = await (around?.openSession(carried) ?? (settings.save ? openOwnSession() : undefined));
    const newGame = (): Game => startGame(rules, { seed: randomSeed(), ...settings.options });
    const { online } = settings;
    const match = typeof online === 'object' && 'code' in online ? online : undefined;
    const game = match?.game ?? session?.game ?? carried ?? newGame();
    const { player, root, column } = await createPlayer(element, cartridge, settings, game, signal);
    player.on('error', (error) => notify(`The game stopped on an error: ${messageOf(error)}`));

    const takeOver = (taken: Game): void =>
      player.load(session?.takeOver(taken) ?? taken, { paused: !player.turnBased });
    let menu: ReplayMenu | undefined;
    const withReplayMenu = async (use: (menu: ReplayMenu) => unknown): Promise<void> => {
      try {
        const { addReplayMenu } = await import('./replays/replay-menu.ts');
        menu ??= addReplayMenu(player, notify, around ?? { viewer, takeOver });
        if (!signal.aborted) await use(menu);
      } catch (error) {
        notify(messageOf(error));
      }
    };
    const watch: Mounted['watch'] = (source) => withReplayMenu((loaded) => loaded.watch(source));
    const openMenu = (): unknown => withReplayMenu((loaded) => player.afterSeek(() => loaded.openMenu()));
    const restart = (): void => player.afterSeek(() => player.match || player.load(session?.restart() ?? newGame()));
    onFileDrop(player.input.surface, signal, watch);

    const sound = cartridge.playSound && addSound(player);
    const pausing = addPausing(player, settings.pause);
    const place = { root, dock: around?.dock ?? root, store, notify, load: loadOverlay };
    const overlay = addOverlaySwitch(player, place, settings.debug);
    addSeekProgress(player);
    surviveGraphicsLoss(player, notify, overlay.reopen);
    keepKeysWithGame(player);
    player.start();
    session?.attach(player, signal);
    const restartButton = button('Restart', restart, { 'data-returns-keys': true });
    const invite = online
      ? await addOnlineSwitch(player, online, { notify, ownGame: () => session?.game ?? newGame() }, restartButton)
      : undefined;

    const buttons = {
      pause: pausing.button,
      sound,
      restart: restartButton,
      invite,
      replay: button('Replay', openMenu, { 'data-icon': 'replay' }),
      debug: overlay.button,
    };
    const toolbar = el('div', { class: 'bulwark-toolbar' }, ...toolbarOf(settings).map((name) => buttons[name]));
    const unmount = (): void => life.abort();
    const mounted = { player, session, toolbar, buttons, pauseNote: pausing.note, notify, restart, watch, unmount };
    if (around) return mounted;

    column.firstElementChild?.append(pausing.note, notices.area);
    column.append(viewer, ...(settings.toolbar === false ? [] : [toolbar]));
    signal.addEventListener('abort', () => toolbar.remove());
    if (settings.input !== 'page' && document.activeElement === document.body) root.focus({ preventScroll: true });
    if (player.game.tick > 0 && player.hasClock) player.setPaused(true);
    player.stage.fit();
    const followLink = (): unknown =>
      cleanLink(location.hash).startsWith('#replay=') &&
      withReplayMenu((loaded) => loaded.watch(location.hash, { ownOnly: true }));
    window.addEventListener('hashchange', followLink, { signal });
    followLink();
    return mounted;
  }

  return settings.hot ? settings.hot.restarter.restart(cartridge.rules, start) : start();
}

function toolbarOf({ toolbar }: MountSettings): readonly (typeof TOOLBAR)[number][] {
  return typeof toolbar === 'object' ? toolbar : TOOLBAR;
}

async function createPlayer(
  element: HTMLElement,
  cartridge: Cartridge,
  settings: MountSettings,
  game: Game,
  signal: AbortSignal,
): Promise<{ player: Player; root: HTMLElement; column: HTMLElement }> {
  const wholePage = settings.input === 'page';
  const screen = el('div', { class: 'bulwark-screen' });
  const column = el('div', { class: 'bulwark-column' }, screen);
  const root = el('div', { class: 'bulwark', role: 'group', 'aria-label': cartridge.title }, column);
  if (!wholePage) root.tabIndex = 0;
  signal.throwIfAborted();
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
  const player = new Player(
    cartridge,
    game,
    stage,
    new Input(wholePage ? document.documentElement : root, stage, signal),
  );
  signal.addEventListener('abort', () => stage.destroy());
  player.muted = settings.muted ?? false;
  player.setDisplay({
    dark: matchMedia('(prefers-color-scheme: dark)').matches,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  });
  return { player, root, column };
}
