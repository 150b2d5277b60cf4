import { button, el, type GamePage, type Host } from 'bulwark-engine/runtime';
import type { SandboxOptions } from '../world.ts';
import { cartridge } from './cartridge.ts';
import { createPalette } from './palette.ts';

export const page: GamePage = {
  cartridge,
  // Like a storm, a sandbox has no progress to lose.
  saves: false,
  darkRoom: true,
  defaults: () => ({ tall: innerHeight > innerWidth }),
  start({ player, session, layout, bar, menu, settings, announce, addressOptions, addressWith }: Host) {
    const open = (scene: SandboxOptions['scene']): void => {
      player.load(session.restart({ scene }));
      history.replaceState(history.state, '', addressWith({ ...addressOptions, scene }));
    };
    const action = (label: string, icon: string, act: () => void): HTMLElement =>
      button(label, act, { 'data-icon': icon, 'data-returns-keys': true });
    const isAvalanche = (): boolean => player.game.options.scene === 'avalanche';
    const avalanche = action('Avalanche', 'avalanche', () => open(isAvalanche() ? 'valley' : 'avalanche'));
    bar.append(
      avalanche,
      action('Restart', 'restart', () => open(player.game.options.scene)),
    );
    menu.append(
      action('Valley', 'valley', () => open('valley')),
      action('Empty box', 'full', () => open('empty')),
      el('a', { class: 'button', href: '#/storm', 'data-icon': 'storm' }, 'Storm'),
    );
    layout.append(createPalette(player.input, announce));

    let shown: unknown;
    player.on('change', () => {
      const { world } = player.shown;
      if (world === shown) return;
      shown = world;
      layout.style.setProperty('--aspect', String(world.width / world.height));
      avalanche.setAttribute('aria-pressed', String(isAvalanche()));
    });
    // A whole screen in motion should not start unasked for someone who wants less of it.
    player.setPaused((isAvalanche() && settings.display.reducedMotion) || session.wasChosen);
    player.refresh();
  },
};
