// Runs the cabinet: the attract mode, the start of a game, and its end.
import { type Game, startGame } from 'bulwark-engine';
import type { Player } from 'bulwark-engine/runtime';
import type { Host } from '../../../app/game-page/host.ts';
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

export function isUnderWay({ tick, world }: Game<InvadersWorld>): boolean {
  return tick > 0 && world.play.stage !== OVER && !world.settings.range;
}

export class Attendant {
  private readonly host: InvadersHost;
  private readonly cabinet: Cabinet;
  private endedAtMs = Number.NEGATIVE_INFINITY;

  constructor(host: InvadersHost, cabinet: Cabinet) {
    const { player } = host;
    this.host = host;
    this.cabinet = cabinet;
    cabinet.onStart = (players) => this.canStart && this.start(players);
    player.on('event', ({ type }) => type === 'gameLost' && player.mode === 'play' && this.finish());
    player.on('change', () => this.follow());
    this.readScores();
    if (isUnderWay(player.game)) {
      player.setPaused(true);
    } else if (!player.game.world.settings.range) {
      // A finished game stays in the save until the next one starts.
      if (player.game.tick > 0) player.game = startGame(invaders, player.game.options);
      this.attract();
    }
  }

  /** Starts a game, for as many players as the address says if no number is given. */
  start(players?: number): true {
    const { player, session } = this.host;
    this.readScores();
    this.cabinet.screen = 'prompt';
    player.load(session.restart(players ? { players } : {}), { waitMs: PROMPT_MS });
    return true;
  }

  private get canStart(): boolean {
    const { mode, game } = this.host.player;
    const finished = game.world.play.stage === OVER && performance.now() - this.endedAtMs > FINAL_SCORE_MS;
    return mode === 'demo' || (mode === 'play' && finished);
  }

  private attract(): void {
    const { player, settings } = this.host;
    this.cabinet.screen = 'attract';
    player.showDemo(startGame(invaders, { seed: 1 }), invadersBot);
    // The title then stays still.
    if (settings.display.reducedMotion) player.setPaused(true);
  }

  private follow(): void {
    const { cabinet } = this;
    const { mode, shown, hasClock } = this.host.player;
    if (mode === 'demo') {
      if (shown.tick >= ATTRACT_TICKS || !hasClock) this.attract();
      return;
    }
    if (mode === 'play' && shown.lastTick === 0 && cabinet.screen !== 'prompt' && !shown.world.settings.range) {
      this.attract();
      return;
    }
    if (mode === 'replay' || shown.tick > 0 || cabinet.screen === 'attract') cabinet.screen = 'game';
    if (mode !== 'play') return;
    for (const { score } of shown.world.players) {
      if (score <= cabinet.highScore) continue;
      cabinet.highScore = score;
      this.host.player.redraw();
    }
  }

  private finish(): void {
    const { player, session } = this.host;
    this.endedAtMs = performance.now();
    session.enterResults(player.game.world.players.map(({ score, wave }) => ({ score, note: `Wave ${wave}` })));
  }

  private readScores(): void {
    const { best, scores } = this.host.session;
    this.cabinet.highScore = best.score;
    this.cabinet.table = scores.table;
  }
}
