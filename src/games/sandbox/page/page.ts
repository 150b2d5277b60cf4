import type { Game } from 'bulwark-engine';
import { button } from 'bulwark-engine/runtime';
import { el, type GamePage, type Host } from '../../host/index.ts';
import type { hands } from '../use-tool.ts';
import type { SandboxOptions, SandboxWorld } from '../world.ts';
import { cartridge } from './cartridge.ts';
import { createPalette } from './palette.ts';

type Scene = SandboxOptions['scene'];

const TITLES: Record<Scene, string> = { valley: 'Valley', empty: 'Empty box', avalanche: 'Avalanche' };

/** For each game, a tick before which no tool was used. */
const untouchedTicks = new WeakMap<Game, number>();

function hasBegun(game: Game): boolean {
  let tick = Math.min(untouchedTicks.get(game) ?? 0, game.tick);
  while (tick < game.lastTick && ![(game.rules.input as typeof hands).at(game, tick)].flat()[0].use) tick++;
  untouchedTicks.set(game, tick);
  return tick < game.lastTick;
}

export const page: GamePage = {
  cartridge,
  saves: true,
  online: true,
  darkRoom: true,
  defaults: () => ({ tall: innerHeight > innerWidth }),
  hasBegun,
  isUnderWay: hasBegun,
  variant: ({ options }) => (options.scene === 'valley' ? undefined : TITLES[options.scene as Scene]),
  start({ player, session, layout, bar, menu, settings, announce, confirmNewGame, ...host }: Host) {
    const isAvalanche = (): boolean => player.game.options.scene === 'avalanche';
    // Each scene has an address, and so a save, of its own.
    const open = (scene: Scene): void => host.resumeAt({ ...host.addressOptions, scene });
    const sceneBefore = (host.optionsBefore?.scene ?? 'valley') as Scene;
    const restart = (): void => confirmNewGame(() => player.load(session.restart()));
    const action = (label: string, icon: string, act: () => void): HTMLElement =>
      button(label, () => player.afterSeek(act), { 'data-icon': icon, 'data-returns-keys': true });
    const avalanche = action(TITLES.avalanche, 'avalanche', () => open(isAvalanche() ? sceneBefore : 'avalanche'));
    const restartButton = action('Restart', 'restart', restart);
    const scenes = [
      action(TITLES.valley, 'valley', () => open('valley')),
      action(TITLES.empty, 'full', () => open('empty')),
    ];
    bar.append(avalanche, restartButton);
    menu.append(...scenes, el('a', { class: 'button', href: '#/storm', 'data-icon': 'storm' }, 'Storm'));
    const palette = createPalette(player.input, announce);
    layout.append(palette.element);

    let shown: unknown;
    player.on('change', () => {
      const { world } = player.shown;
      // A match keeps the scene that it began with.
      for (const each of [avalanche, restartButton, ...scenes])
        each.toggleAttribute('hidden', player.mode === 'online');
      if (world === shown) return;
      shown = world;
      palette.fitTo(world as SandboxWorld);
      layout.style.setProperty('--aspect', String(world.width / world.height));
      avalanche.setAttribute('aria-pressed', String(isAvalanche()));
    });
    // A whole screen in motion should not start unasked for someone who wants less of it.
    player.setPaused((isAvalanche() && settings.display.reducedMotion) || session.borrowed);
  },
};
