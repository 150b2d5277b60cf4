import type { Game } from 'bulwark-engine';
import { button, confirmAction, el, type GamePage, openDialog, setText } from '../../../app/game-page/host.ts';
import type { InvadersOptions } from '../options.ts';
import type { InvadersWorld } from '../world.ts';
import { Attendant, type InvadersHost, isUnderWay } from './attendant.ts';
import { type Cabinet, createCabinet } from './cabinet.ts';
import { createCartridge } from './cartridge.ts';
import { addCommentary } from './commentary.ts';
import { BONUS, LIVES, REPEAT_FIRE } from './settings.ts';

const cabinet = createCabinet();

/** A game from a set position competes with no other. */
function scoreboard({ options }: Game<InvadersWorld, InvadersOptions>): string | undefined {
  const { wave, alive, shields, groundHoles, bombs, holdFire, range } = options;
  return wave > 1 || alive || shields || groundHoles || bombs || holdFire || range ? undefined : 'invaders';
}

export const page: GamePage = {
  cartridge: createCartridge(cabinet),
  keepGames: 1,
  defaults: (settings) => ({ lives: settings.get(LIVES), bonus: settings.get(BONUS) }),
  scoreboard,
  score: ({ world }: Game<InvadersWorld>) => Math.max(...world.players.map(({ score }) => score)),
  isUnderWay,
  start(host: InvadersHost) {
    const { thumbPads } = cabinet;
    Object.assign(cabinet, createCabinet(), { repeatFire: host.settings.get(REPEAT_FIRE) as Cabinet['repeatFire'] });
    host.signal.addEventListener('abort', () => Object.assign(cabinet, createCabinet()));
    host.layout.append(...thumbPads);
    noticeTouch(host);
    addCommentary(host);
    const attendant = new Attendant(host, cabinet);
    host.actions.append(...(host.player.game.world.settings.range ? rangeButtons(host) : gameButtons(host, attendant)));
    host.player.refresh();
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

function rangeButtons({ player, addressWith }: InvadersHost): HTMLElement[] {
  const restore = (): void => {
    cabinet.restoreAsked = true;
    player.setPaused(false);
  };
  return [
    button('Restore shields', restore, { 'data-icon': 'restart' }),
    el('a', { class: 'button', href: addressWith({}), 'data-icon': 'play' }, 'Back to the game'),
  ];
}

function gameButtons(host: InvadersHost, attendant: Attendant): HTMLElement[] {
  const { player, signal } = host;
  const start = (players: number): void => {
    if (!isUnderWay(player.game)) return void attendant.start(players);
    player.setPaused(true);
    confirmAction('Give up this game?', 'Start a new game', signal, () => attendant.start(players));
  };
  const first = button('', () => start(isUnderWay(player.game) ? player.game.world.players.length : 1), {
    'data-icon': 'restart',
  });
  player.on('change', () => setText(first, isUnderWay(player.game) ? 'Restart' : '1 player'));
  return [
    first,
    button('2 players', () => start(2), { 'data-icon': 'restart' }),
    el('a', { class: 'button', href: host.addressWith({ range: true }), 'data-icon': 'target' }, 'Practice'),
    button('Scores', () => showScores(host), { 'data-icon': 'scores', 'aria-label': 'High scores' }),
  ];
}

function showScores({ player, session, signal }: InvadersHost): void {
  if (player.mode === 'play' && player.hasClock) player.setPaused(true);
  const rows = session.scores.table.map(({ score, note, assisted }, rank) =>
    el(
      'tr',
      {},
      ...[`${rank + 1}.`, `${score}${assisted ? ' with help' : ''}`, note].map((text) => el('td', {}, text)),
    ),
  );
  const head = el('tr', {}, ...['Rank', 'Score', 'Reached'].map((text) => el('th', { scope: 'col' }, text)));
  const table =
    rows.length > 0
      ? el('table', { class: 'invaders-scores' }, head, ...rows)
      : el('p', {}, 'Finish a game to enter the table.');
  const dialog = openDialog(
    'High scores',
    signal,
    table,
    button('Close', () => dialog.close()),
  );
}
