// Takes the cabinet from the attract mode to the start of a game, and to its end.
import { type Game, startGame } from 'bulwark-engine';
import type { Player } from 'bulwark-engine/runtime';
import type { Host } from '../../host/index.ts';
import { invadersBot } from '../bot.ts';
import { invaders } from '../rules.ts';
import { OVER } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';
import type { Cabinet } from './cabinet.ts';
import { ATTRACT_ENDS } from './captions.ts';

const PROMPT_MS = 900;
/** Presses are ignored this long after the end, so that someone still hammering fire sees their score. */
const FINAL_SCORE_MS = 1500;

export type InvadersHost = Host<Player<InvadersWorld>>;

export function isUnderWay({ lastTick, world }: Game<InvadersWorld>): boolean {
  return lastTick > 0 && world.play.stage !== OVER && !world.settings.range;
}

/** Starts a game: for as many players as the one on the screen if no number is given, or else as the address says. */
export type Start = (players?: number) => void;

export function addCabinetFlow({ player, session, settings }: InvadersHost, cabinet: Cabinet): Start {
  const { game } = player;
  const resumes = session.wasChosen || session.borrowed || isUnderWay(game);
  /** The tick of the unplayed or finished game that the page opened on. The attract mode stands in for it while it stays so. */
  const idleTick = resumes || game.world.settings.range ? undefined : game.tick;
  let endedAtMs = Number.NEGATIVE_INFINITY;

  const start: Start = (players) =>
    player.afterSeek(() => {
      const count = players ?? (player.mode === 'play' ? player.game.world.players.length : undefined);
      cabinet.screen = 'prompt';
      player.load(session.restart(count ? { players: count } : {}), { waitMs: PROMPT_MS });
    });
  cabinet.onStart = (players) => {
    const finished = player.game.world.play.stage === OVER && performance.now() - endedAtMs > FINAL_SCORE_MS;
    const canStart = player.mode === 'demo' || (player.mode === 'play' && finished && !player.seeking);
    if (canStart) start(players);
    return canStart;
  };
  player.on('event', ({ type }) => {
    if (type === 'gameLost') endedAtMs = performance.now();
  });
  player.on('change', () => {
    const { mode, shown, hasClock } = player;
    const demoEnded = mode === 'demo' && (shown.tick >= ATTRACT_ENDS.scores || !hasClock);
    if (demoEnded || (shown === game && shown.tick === idleTick)) {
      cabinet.screen = 'attract';
      player.showDemo(startGame(invaders, { seed: 1 }), invadersBot);
      // The title then stays still.
      if (settings.display.reducedMotion) player.setPaused(true);
    } else if (mode !== 'demo' && (mode === 'replay' || shown.tick > 0 || cabinet.screen === 'attract'))
      cabinet.screen = 'game';
  });
  if (resumes) player.setPaused(player.hasClock);
  return start;
}
