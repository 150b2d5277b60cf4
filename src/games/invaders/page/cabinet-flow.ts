// Takes the cabinet from the attract mode to the start of a game, and to its end.
import { type Game, startGame } from 'bulwark-engine';
import type { Player } from 'bulwark-engine/runtime';
import type { Host } from '../../host/index.ts';
import { invadersBot } from '../bot.ts';
import { invaders } from '../rules.ts';
import { OVER } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';
import type { Cabinet } from './cabinet.ts';
import { ATTRACT_TICKS } from './captions.ts';

const PROMPT_MS = 900;
/** Presses are ignored this long after the end, so that someone still hammering fire sees their score. */
const FINAL_SCORE_MS = 1500;

export type InvadersHost = Host<Player<InvadersWorld>>;

export function isUnderWay({ lastTick, world }: Game<InvadersWorld>): boolean {
  return lastTick > 0 && world.play.stage !== OVER && !world.settings.range;
}

export class CabinetFlow {
  private readonly host: InvadersHost;
  private readonly cabinet: Cabinet;
  private endedAtMs = Number.NEGATIVE_INFINITY;
  /** The unplayed or finished game that the page opened on. The attract mode stands in for it while it stays so. */
  private readonly idle: { game: Game; tick: number } | undefined;

  constructor(host: InvadersHost, cabinet: Cabinet) {
    const { player, session } = host;
    const { game } = player;
    this.host = host;
    this.cabinet = cabinet;
    cabinet.onStart = (players) => this.canStart && this.start(players);
    player.on('event', ({ type }) => {
      if (type === 'gameLost') this.endedAtMs = performance.now();
    });
    player.on('change', () => this.follow());
    if (session.wasChosen || session.borrowed || isUnderWay(game)) player.setPaused(player.hasClock);
    else if (!game.world.settings.range) this.idle = { game, tick: game.tick };
  }

  /** Starts a game: for as many players as the one on the screen if no number is given, or else as the address says. */
  start(players?: number): true {
    const { player, session } = this.host;
    player.afterSeek(() => {
      const count = players ?? (player.mode === 'play' ? player.game.world.players.length : undefined);
      this.cabinet.screen = 'prompt';
      player.load(session.restart(count ? { players: count } : {}), { waitMs: PROMPT_MS });
    });
    return true;
  }

  private get canStart(): boolean {
    const { mode, game, seeking } = this.host.player;
    const finished = game.world.play.stage === OVER && performance.now() - this.endedAtMs > FINAL_SCORE_MS;
    return mode === 'demo' || (mode === 'play' && finished && !seeking);
  }

  private attract(): void {
    const { player, settings } = this.host;
    this.cabinet.screen = 'attract';
    player.showDemo(startGame(invaders, { seed: 1 }), invadersBot);
    // The title then stays still.
    if (settings.display.reducedMotion) player.setPaused(true);
  }

  private follow(): void {
    const { cabinet, idle } = this;
    const { mode, shown, hasClock } = this.host.player;
    const demoEnded = mode === 'demo' && (shown.tick >= ATTRACT_TICKS || !hasClock);
    if (demoEnded || (shown === idle?.game && shown.tick === idle.tick)) this.attract();
    else if (mode !== 'demo' && (mode === 'replay' || shown.tick > 0 || cabinet.screen === 'attract'))
      cabinet.screen = 'game';
  }
}
