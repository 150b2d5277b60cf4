import { el, setText } from '../../host/index.ts';
import { currentPlayer } from '../stages.ts';
import type { InvadersHost } from './cabinet-flow.ts';

/** What the picture says, for a screen reader. */
export function addCommentary({ player, below, announce }: InvadersHost): void {
  const status = el('p', { class: 'unseen' });
  below.append(status);
  let shown = Number.NaN;
  player.on('change', () => {
    const { score, lives, wave } = currentPlayer(player.shown.world);
    // Changes whenever the text would, which saves building it each frame.
    const signature = player.mode === 'demo' ? -1 : (score * 1024 + wave) * 16 + lives;
    if (signature === shown) return;
    shown = signature;
    setText(status, signature < 0 ? 'Press Space or Enter to play.' : `Score ${score}. Lives ${lives}. Wave ${wave}.`);
  });
  player.on('event', ({ type, a }) => {
    if (player.mode !== 'play') return;
    if (type === 'waveStarted') announce(`Wave ${a}.`);
    else if (type === 'cannonHit') announce('Cannon hit.');
    else if (type === 'bonusLifeWon') announce('Bonus life.');
    else if (type === 'playerChanged') announce(`Player ${a + 1}.`);
  });
}
