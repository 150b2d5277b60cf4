// One worker of the balance of Diggers: it plays the matches of bots that it is sent, through the real rules.
import { parentPort } from 'node:worker_threads';
import { startGame } from 'bulwark-engine';
import { type DiggersOptions, diggers } from 'bulwark-engine/games';
import { CAUSES, OVER } from '../../src/games/diggers/world.ts';

const LOOK_EVERY_TICKS = 15;
/** A living bot that stays this near to one place is stuck there. */
const STUCK_PX = 20;

export type Match = Partial<DiggersOptions> & { seed: number };

export interface Outcome {
  theme: string;
  minutes: number;
  winner: number;
  winnersKills: number;
  /** Kills that went to someone, by what dealt the last blow. */
  kills: Record<string, number>;
  longestStuckSeconds: number;
}

export function playMatch(match: Match): Outcome {
  const game = startGame(diggers, match);
  const kills = Object.fromEntries(CAUSES.map((cause) => [cause, 0]));
  const marks: { x: number; y: number; tick: number }[] = [];
  let [cursor, stuckTicks] = [0, 0];
  while (game.world.match.phase !== OVER) {
    game.step([]);
    cursor = game.world.events.read(cursor, ({ type, b: killer, c: cause }) => {
      if (type === 'killed' && killer >= 0) kills[CAUSES[cause]]++;
    });
    if (game.tick % LOOK_EVERY_TICKS !== 0) continue;
    for (const { seat, x, y, health } of game.describe().players) {
      const mark = marks[seat];
      if (!mark || health === 0 || Math.hypot(x - mark.x, y - mark.y) > STUCK_PX)
        marks[seat] = { x, y, tick: game.tick };
      stuckTicks = Math.max(stuckTicks, game.tick - marks[seat].tick);
    }
  }
  const { theme, winner, players } = game.describe();
  const winnersKills = Math.max(...players.map((player) => player.kills));
  return {
    theme,
    minutes: game.tick / 3600,
    winner: winner ?? -1,
    winnersKills,
    kills,
    longestStuckSeconds: stuckTicks / 60,
  };
}

parentPort?.on('message', (match: Match) => parentPort?.postMessage(playMatch(match)));
