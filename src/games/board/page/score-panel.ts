import { el, setText } from '../../../app/game-page/host.ts';
import type { BoardHost } from './types.ts';

export function addScorePanel({ player, session, above }: BoardHost): void {
  const createBox = (label: string): { box: HTMLElement; show(score: number, assisted: boolean): void } => {
    const [value, mark] = [el('span'), el('small', { title: 'Made with undo, hints or the debugger' })];
    return {
      box: el('div', {}, el('dt', {}, label), el('dd', {}, value, mark)),
      show(score, assisted) {
        setText(value, String(score));
        setText(mark, assisted ? ' with help' : '');
      },
    };
  };
  const [current, best] = [createBox('Current Score'), createBox('Best')];
  above.append(el('dl', { class: 'board-scores' }, current.box, best.box));
  player.on('change', () => {
    const record = session.best;
    current.show(player.shown.world.tally.score, player.mode === 'play' && session.assisted);
    best.show(record.score, record.assisted);
  });
}
