// The page around either 2048: scores, captions, the verdict and buttons.
import type { Game } from 'bulwark-engine';
import { button } from 'bulwark-engine/runtime';
import type { GamePage } from '../../host/index.ts';
import { type BoardWorld, LOST, PLAYING, WON } from '../board.ts';
import type { SolverSource } from './adviser.ts';
import { addBoardTable } from './board-table.ts';
import { Captions } from './captions.ts';
import { addCoach, canMove } from './coach.ts';
import type { BoardLook } from './geometry.ts';
import { addPoints } from './points.ts';
import { addScorePanel } from './score-panel.ts';
import type { BoardGuide, BoardHost } from './types.ts';
import { addTravel, canTravel, isRepeat } from './undo.ts';
import { UNDO } from './undo-setting.ts';

export interface BoardVariant extends Pick<GamePage, 'cartridge' | 'scoreboard' | 'variant'> {
  look: BoardLook;
  /** Whether the game goes on after a win. */
  canKeepGoing: boolean;
  solver: SolverSource;
  autoplayEveryMs: number;
  /** Adds what is the game's own, such as its option in the menu. */
  start(host: BoardHost, captions: Captions): BoardGuide;
}

export function createBoardPage(variant: BoardVariant): GamePage {
  // A selection is a tick, but no move.
  const hasBegun = ({ tick, lastTick, world }: Game<BoardWorld>): boolean => world.play.moves > 0 || tick < lastTick;
  const isUnderWay = (game: Game<BoardWorld>): boolean =>
    hasBegun(game) && (variant.canKeepGoing ? game.world.play.phase !== LOST : game.world.play.phase === PLAYING);
  return {
    ...variant,
    saves: true,
    score: ({ world }: Game<BoardWorld>) => world.tally.score,
    hasBegun,
    isUnderWay,
    start(host: BoardHost) {
      const { player, session } = host;
      const captions = new Captions(host, variant.look);
      const startAnew = (): void => {
        player.load(session.restart());
        captions.showRestart();
      };
      const restart = (): void => (host.settings.get(UNDO) ? startAnew() : host.confirmNewGame(startAnew));
      addButtons(host, variant, captions, restart);
      captions.guide = variant.start(host, captions);
      addScorePanel(host);
      addPoints(host, variant.look);
      addBoardTable(host, captions.guide);
      followVerdict(host, variant.canKeepGoing, startAnew);
    },
  };
}

function followVerdict({ player, showVerdict }: BoardHost, canKeepGoing: boolean, startAnew: () => void): void {
  const keepGoing = (): void => void player.send({ keepGoing: true });
  player.on('change', () => {
    const { play, tally } = player.shown.world;
    if (play.phase === PLAYING) return showVerdict(null);
    const won = play.phase === WON;
    showVerdict({
      title: won ? 'You Win!' : 'Game Over!',
      detail: `${tally.score} points in ${play.moves} ${play.moves === 1 ? 'move' : 'moves'}.`,
      won,
      tryAgain: () => player.afterSeek(startAnew),
      keepGoing: won && canKeepGoing ? keepGoing : undefined,
    });
  });
}

function addButtons(host: BoardHost, variant: BoardVariant, captions: Captions, restart: () => void): void {
  const { player, bar, menu, settings } = host;
  const usable = new Map<HTMLElement, () => boolean>();
  const add = (label: string, letter: string, act: (press?: UIEvent) => void, isUsable: () => boolean): HTMLElement => {
    const onPress = (press?: UIEvent): void => {
      // A held key must not pile up presses behind a long seek.
      if (!isRepeat(press) || !player.seeking) player.afterSeek(() => isUsable() && act(press));
    };
    const element = button(label, onPress, {
      'data-icon': label.toLowerCase(),
      'aria-keyshortcuts': letter.toUpperCase() || undefined,
      title: letter ? `${label} (${letter.toUpperCase()})` : label,
    });
    if (letter) player.input.button({ letters: [letter], repeats: letter !== 'h', onPress });
    usable.set(element, isUsable);
    return element;
  };
  const showAutoplay = (isOn: boolean): void => autoplay.setAttribute('aria-pressed', String(isOn));
  const coach = addCoach(host, captions, variant, showAutoplay);
  const travel = addTravel(host, captions);
  const canGo = (direction: -1 | 1) => (): boolean => settings.get(UNDO) === true && canTravel(host, direction);
  const travels = [
    add('Undo', 'u', (press) => travel(-1, press), canGo(-1)),
    add('Redo', 'r', (press) => travel(1, press), canGo(1)),
  ];
  const canAdvise = (): boolean => canMove(host);
  const hint = add('Hint', 'h', coach.hint, canAdvise);
  const restartButton = add('Restart', '', restart, () => player.mode === 'play');
  const autoplay = add('Autoplay', '', coach.toggleAutoplay, canAdvise);
  restartButton.toggleAttribute('data-returns-keys');
  bar.append(...travels, hint, restartButton);
  menu.append(autoplay);
  player.on('change', () => {
    for (const element of travels) element.hidden = !settings.get(UNDO);
    // Not `disabled`, which would drop the keyboard's focus as the last undo is used.
    for (const [element, isUsable] of usable) element.setAttribute('aria-disabled', String(!isUsable()));
  });
}
