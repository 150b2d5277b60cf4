import { el, setText } from '../../host/index.ts';
import type { BoardHost } from './types.ts';

export function addScorePanel({ player, session, above }: BoardHost): void {
  const createBox = (label: string): { box: HTMLElement; show(score: number, note: string): void } => {
    const [value, mark] = [el('span'), el('small', { title: 'Help is undo, a hint, autoplay or the debugger' })];
    return {
      box: el('div', {}, el('dt', {}, label), el('dd', {}, value, mark)),
      show(score, note) {
        setText(value, String(score));
        setText(mark, note && ` ${note}`);
      },
    };
  };
  const [current, best] = [createBox('Current Score'), createBox('Best')];
  above.append(el('dl', { class: 'game-scores board-scores' }, current.box, best.box));
  player.on('change', () => {
    const { plain, assisted } = session.scores;
    const mark = session.borrowed ? 'taken over' : session.assisted ? 'with help' : '';
    current.show(player.shown.world.tally.score, player.mode === 'play' ? mark : '');
    // A given board competes with nothing, and a replay may be of another size or mode.
    best.box.hidden = player.mode !== 'play' || player.game.options.board !== undefined;
    best.show(plain, assisted > plain ? `${assisted} with help` : '');
  });
}
