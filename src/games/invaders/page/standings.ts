// Whose turn it is, the best scores, and who won.
import type { Game } from 'bulwark-engine';
import { el, setText } from '../../host/index.ts';
import { DYING, OVER } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';
import type { Cabinet } from './cabinet.ts';
import type { InvadersHost } from './cabinet-flow.ts';
import { winnerOf } from './captions.ts';

/** A player's result is final once their last wreck has burnt out, though the other may play on. */
export function resultsOf({ world }: Game<InvadersWorld>): ({ score: number; note: string } | null)[] {
  const { stage, player: current } = world.play;
  return world.players.map(({ lives, score, wave }, player) =>
    lives === 0 && !(stage === DYING && player === current) ? { score, note: `Wave ${wave}` } : null,
  );
}

export function addStandings(host: InvadersHost, cabinet: Cabinet, playAgain: () => void): void {
  const { player, session, above, showVerdict } = host;
  const [turn, withHelp] = [el('strong'), el('span')];
  above.append(el('p', { class: 'invaders-standing' }, turn, withHelp));
  let shown = Number.NaN;
  player.on('change', () => {
    const { players, play } = player.shown.world;
    const [first, second] = players;
    // Storage is not read on every frame of a running game.
    const signature = ((first.score + (second?.score ?? 0)) * 2 + play.player) * 8 + play.stage;
    if (signature === shown && player.hasClock && !player.paused && player.shown.tick > 0) return;
    shown = signature;
    const { plain, assisted, table } = session.scores;
    Object.assign(cabinet, { highScore: plain, table });
    player.redraw();
    const over = player.mode !== 'demo' && play.stage === OVER;
    setText(turn, second && !over ? `Player ${play.player + 1}’s turn` : '');
    setText(withHelp, assisted > plain ? `Best with help: ${assisted}` : '');
    if (!over) return showVerdict(null);
    const winner = winnerOf(player.shown.world);
    showVerdict({
      title: !second ? 'Game Over!' : winner ? `Player ${winner} wins!` : 'A draw!',
      detail: second
        ? `${Math.max(first.score, second.score)} to ${Math.min(first.score, second.score)}.`
        : `${first.score} points.`,
      won: winner !== undefined,
      tryAgain: playAgain,
    });
  });
}
