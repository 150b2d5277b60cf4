// The page around either 2048: scores, messages and buttons.
import type { Game } from 'bulwark-engine';
import { button, confirmAction, type GamePage } from '../../../app/game-page/host.ts';
import { type BoardWorld, LOST, PLAYING } from '../board.ts';
import type { SolverSource } from './adviser.ts';
import { addBoardTable } from './board-table.ts';
import { Coach } from './coach.ts';
import { Messages, type Wording } from './messages.ts';
import { addScorePanel } from './score-panel.ts';
import type { BoardHost } from './types.ts';
import { canTravel, travel } from './undo.ts';
import { UNDO } from './undo-setting.ts';

/** Restarts that undo can reach back through. */
const KEPT_GAMES = 50;

export interface BoardVariant extends Pick<GamePage, 'cartridge' | 'scoreboard'> {
  wording: Wording;
  solver: SolverSource;
  autoplayEveryMs: number;
  /** The control for the game's own option. */
  createOption(host: BoardHost): HTMLElement;
}

export function createBoardPage(variant: BoardVariant): GamePage {
  return {
    cartridge: variant.cartridge,
    scoreboard: variant.scoreboard,
    keepGames: KEPT_GAMES,
    score: ({ world }: Game<BoardWorld>) => world.tally.score,
    isUnderWay: ({ world: { play } }: Game<BoardWorld>) =>
      play.moves > 0 && (variant.wording.canKeepGoing ? play.phase !== LOST : play.phase === PLAYING),
    start(host: BoardHost) {
      const messages = new Messages(host, variant.wording);
      addScorePanel(host);
      addBoardTable(host);
      addButtons(host, new Coach(host, messages, variant.solver, variant.autoplayEveryMs));
      host.actions.append(variant.createOption(host));
      host.player.refresh();
    },
  };
}

function addButtons(host: BoardHost, coach: Coach): void {
  const { player, session, signal } = host;
  const undoable = host.settings.get(UNDO) === true;
  const startAnew = (): void => {
    player.load(session.restart());
    host.announce(`New game.${undoable && canTravel(host, -1) ? ' Undo brings the last one back.' : ''}`);
  };
  const restart = (): void => {
    const { moves, phase } = player.game.world.play;
    if (undoable || moves === 0 || phase === LOST) startAnew();
    else confirmAction('Give up this game?', 'Start a new game', signal, startAnew);
  };
  const usable = new Map<HTMLElement, () => boolean>();
  const add = (label: string, icon: string, key: string, act: () => void, isUsable: () => boolean): HTMLElement => {
    const guarded = (): void => void (isUsable() && act());
    const element = button(label, guarded, { 'data-icon': icon, 'aria-keyshortcuts': key || undefined });
    if (key) player.input.button({ keys: [`Key${key}`], repeats: key !== 'H', onPress: guarded });
    usable.set(element, isUsable);
    return host.actions.appendChild(element);
  };
  if (undoable) {
    add(
      'Undo',
      'undo',
      'U',
      () => travel(host, -1),
      () => canTravel(host, -1),
    );
    add(
      'Redo',
      'redo',
      'R',
      () => travel(host, 1),
      () => canTravel(host, 1),
    );
  }
  add('Restart', 'restart', '', restart, () => player.mode === 'play');
  add(
    'Hint',
    'hint',
    'H',
    () => coach.hint(),
    () => coach.canAdvise,
  );
  const autoplay = add(
    'Autoplay',
    'auto',
    '',
    () => coach.toggleAutoplay(),
    () => coach.canAdvise,
  );
  player.input.button({ keys: ['Escape'], onPress: () => coach.stop() });
  coach.onChange = () => autoplay.setAttribute('aria-pressed', String(coach.autoplaying));
  player.on('change', () => {
    // Not `disabled`, which would drop the keyboard's focus as the last undo is used.
    for (const [element, isUsable] of usable) element.setAttribute('aria-disabled', String(!isUsable()));
  });
}
