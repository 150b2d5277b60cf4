import { isDialogOpen } from '../../host/index.ts';
import { PLAYING } from '../board.ts';
import type { Advice } from './advice.ts';
import { createAdviser, type SolverSource } from './adviser.ts';
import type { Captions } from './captions.ts';
import type { BoardHost } from './types.ts';

/** Whether the screen shows the player's own game, and that takes a move. */
export function canMove({ player }: BoardHost): boolean {
  return player.mode === 'play' && player.game.world.play.phase === PLAYING;
}

/** Hints and autoplay. Anything that the player does cancels both. */
export function addCoach(
  host: BoardHost,
  captions: Captions,
  { solver, autoplayEveryMs }: { solver: SolverSource; autoplayEveryMs: number },
  onAutoplay: (isOn: boolean) => void,
): { hint(): void; toggleAutoplay(): void } {
  const { player, session, signal } = host;
  const ask = createAdviser(solver, signal);
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Only the answer to the latest question is used, and none after a stop. */
  let round = 0;
  let moving = false;

  const setAutoplaying = (isOn: boolean): void => {
    captions.setAutoplaying(isOn);
    onAutoplay(isOn);
  };
  const stop = (): void => {
    clearTimeout(timer);
    round++;
    setAutoplaying(false);
  };
  /** Autoplay only waits behind the menu, since that is where it is turned off. */
  const isBehindMenu = (): boolean => host.menu.closest('dialog[open]') !== null;
  const consult = async (use: (advice: Advice) => void): Promise<void> => {
    if (!canMove(host)) return stop();
    const { game } = player;
    const asked = ++round;
    const advice = await ask({ board: game.describe().board, easy: game.options.easy ?? false }).catch(() => {
      host.notify('The solver could not be loaded. Check the connection, then reload.');
      stop();
    });
    if (!advice || asked !== round) return;
    moving = true;
    try {
      session.markAssisted();
      // This saves, which may bring in another tab's game.
      player.refresh();
      if (player.game === game && (isBehindMenu() || !isDialogOpen())) use(advice);
      else stop();
    } finally {
      moving = false;
    }
  };
  const playMove = ({ select, move }: Advice): void => {
    if (!isBehindMenu()) {
      if (select) player.send({ select });
      player.send({ move });
    }
    if (canMove(host)) timer = setTimeout(() => consult(playMove), autoplayEveryMs);
    else stop();
  };

  player.on('change', () => moving || stop());
  player.on('seeking', stop);
  player.input.button({ keys: ['Escape'], onPress: stop });
  // A touch screen has no Escape.
  host.layout.addEventListener('pointerdown', stop);
  signal.addEventListener('abort', stop);
  document.addEventListener('visibilitychange', stop, { signal });
  return {
    hint() {
      stop();
      consult((advice) => captions.showHint(advice));
    },
    toggleAutoplay() {
      if (captions.autoplaying) return stop();
      setAutoplaying(true);
      consult(playMove);
    },
  };
}
