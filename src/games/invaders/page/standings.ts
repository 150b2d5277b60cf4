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
    // Storage is not read on every frame of a running game.
    const signature = ((players[0].score + (players[1]?.score ?? 0)) * 2 + play.player) * 8 + play.stage;
    if (signature === shown && player.hasClock && !player.paused && player.shown.tick > 0) return;
    shown = signature;
    const { plain, assisted, table } = session.scores;
    Object.assign(cabinet, { highScore: plain, table });
    player.redraw();
    const [own, over] = [player.mode === 'play', player.mode !== 'demo' && play.stage === OVER];
    setText(turn, players.length > 1 && !over ? `Player ${play.player + 1}’s turn` : '');
    setText(withHelp, assisted > plain ? `Best with help: ${assisted}` : '');
    if (!over) return showVerdict(null);
    const winner = winnerOf(player.shown.world);
    showVerdict({
      title: players.length === 1 ? 'Game Over!' : winner ? `Player ${winner} wins!` : 'A draw!',
      detail: `${players
        .map(({ score }) => score)
        .sort((a, b) => b - a)
        .join(' to ')}${players.length === 1 ? ' points' : ''}.`,
      won: winner !== undefined,
      record: own ? session.record : undefined,
      tryAgain: own ? playAgain : undefined,
    });
  });
}
