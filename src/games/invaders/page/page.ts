import type { Game } from 'bulwark-engine';
import { button } from 'bulwark-engine/runtime';
import { el, type GamePage } from '../../host/index.ts';
import type { InvadersOptions } from '../options.ts';
import type { InvadersWorld } from '../world.ts';
import { createCabinet } from './cabinet.ts';
import { addCabinetFlow, type InvadersHost, isUnderWay, type Start } from './cabinet-flow.ts';
import { createCartridge } from './cartridge.ts';
import { addCommentary } from './commentary.ts';
import { BONUS, LIVES, REPEAT_FIRE } from './settings.ts';
import { addStandings, resultsOf } from './standings.ts';

const cabinet = createCabinet();

/** A game from a set position competes with no other. */
function scoreboard({ options }: Game<InvadersWorld, InvadersOptions>): string | undefined {
  const { wave, alive, shields, groundHoles, bombs, holdFire, range } = options;
  return wave > 1 || alive || shields || groundHoles || bombs || holdFire || range ? undefined : 'invaders';
}

export const page: GamePage = {
  cartridge: createCartridge(cabinet),
  saves: true,
  darkRoom: true,
  defaults: (settings) => ({ lives: settings.get(LIVES), bonus: settings.get(BONUS) }),
  scoreboard,
  score: ({ world }: Game<InvadersWorld>) => Math.max(...world.players.map(({ score }) => score)),
  results: resultsOf,
  isUnderWay,
  variant: ({ options }) => (options.range ? 'Practice' : options.players > 1 ? '2 players' : undefined),
  start(host: InvadersHost) {
    const { thumbPads } = cabinet;
    const repeatFire = (): unknown => host.settings.get(REPEAT_FIRE);
    Object.assign(cabinet, createCabinet(), { repeatFire });
    host.signal.addEventListener('abort', () => Object.assign(cabinet, createCabinet()));
    host.layout.append(...thumbPads);
    noticeTouch(host);
    addCommentary(host);
    const start = addCabinetFlow(host, cabinet);
    addStandings(host, cabinet, () => start());
    if (host.player.game.world.settings.range) addRangeButtons(host);
    else addGameButtons(host, start);
  },
};

function noticeTouch({ layout, player }: InvadersHost): void {
  const touched = (): void => {
    cabinet.touch = true;
    layout.classList.add('touched');
    player.redraw();
  };
  if (matchMedia('(pointer: coarse)').matches) touched();
  layout.addEventListener('pointerup', ({ pointerType }) => pointerType === 'touch' && touched());
}

function addKeyHints({ below }: InvadersHost, ...more: [keys: string, action: string][]): void {
  const hints: [string, string][] = [['← →', 'move'], ['Space', 'fire'], ...more, ['P', 'pause']];
  const items = hints.map(([keys, action]) => el('li', {}, el('kbd', {}, keys), ` ${action}`));
  below.append(el('ul', { class: 'invaders-keys for-play' }, ...items));
}

function addRangeButtons(host: InvadersHost): void {
  const { player, bar, menu, addressWith } = host;
  const restore = (): void => {
    cabinet.restoreAsked = true;
    player.setPaused(false);
  };
  bar.append(button('Restore shields', restore, { 'data-icon': 'restart', 'data-returns-keys': true }));
  menu.append(el('a', { class: 'button', href: addressWith({}), 'data-icon': 'play' }, 'Back to the game'));
  addKeyHints(host, ['↓', 'drop a bomb']);
}

function addGameButtons(host: InvadersHost, startNow: Start): void {
  const { bar, menu } = host;
  const start: Start = (players) => host.confirmNewGame(() => startNow(players), { pause: true });
  bar.append(button('Restart', () => start(), { 'data-icon': 'restart', 'data-returns-keys': true }));
  menu.append(
    button('1 player', () => start(1), { 'data-icon': 'one' }),
    button('2 players', () => start(2), { 'data-icon': 'two' }),
    el('a', { class: 'button', href: host.addressWith({ range: true }), 'data-icon': 'target' }, 'Practice'),
    button('High scores', host.showScores, { 'data-icon': 'scores' }),
  );
  addKeyHints(host);
}
