// The lobby's list of who is ready, and the scores at the end.
import { button } from 'bulwark-engine/runtime';
import { el, type Host, setText } from '../../host/index.ts';
import { standings } from '../roster.ts';
import { CAUSES, LOBBY, OVER, PERSON, seatOf } from '../world.ts';
import { type DiggersPlayer, displayOf, nameOf, seating } from './seating.ts';
import { canvasOf } from './sheet.ts';
import { killWords } from './words.ts';

export function addPanel({ player, layout, announce }: Host<DiggersPlayer>): void {
  const [title, note, list, label, key] = [
    el('h2'),
    el('p'),
    el('ol'),
    el('span'),
    el('kbd', { 'aria-hidden': 'true' }),
  ];
  const ready = button(label, () => seating.sayReady(), {
    class: 'primary',
    'aria-keyshortcuts': 'Enter',
    'data-returns-keys': true,
  });
  const panel = layout.appendChild(
    el('section', { class: 'diggers-panel', hidden: true }, el('div', {}, title, note), list, ready),
  );
  ready.append(key);
  let shown = '';

  player.on('change', () => {
    const { world } = player.shown;
    const { match, Digger, bestKill } = world;
    const isOver = match.phase === OVER;
    const isOpen = isOver || (match.phase === LOBBY && player.mode === 'online');
    if (panel.hidden === isOpen) panel.hidden = !isOpen;
    if (!isOpen) return;
    const name = (digger: number): string => nameOf(world, displayOf(player), seatOf(world, digger));
    const rows = standings(world)
      .filter((digger) => isOver || Digger.who[digger] === PERSON)
      .map((digger) => {
        const score = isOver ? `${Digger.kills[digger]} : ${Digger.deaths[digger]}` : '';
        return [seatOf(world, digger), name(digger), `${score}${Digger.isReady[digger] ? ' ✓' : ''}`] as const;
      });
    const isReady = Digger.isReady[world.diggers[player.seat ?? 0]] === 1;
    const state = JSON.stringify([isOver, rows, player.mode, player.seat, seating.device]);
    if (state === shown) return;
    shown = state;
    const winner = name(match.winner || world.diggers[0]);
    const best = bestKill.merit > 0 && killWords(name(bestKill.killer), name(bestKill.victim), CAUSES[bestKill.cause]);
    setText(title, isOver ? `${winner} ${winner === 'You' ? 'win' : 'wins'}!` : 'Lobby');
    setText(note, isOver ? (best ? `Best kill: ${best}` : '') : 'It starts when all are ready.');
    panel.ariaLabel = isOver ? 'Scores' : 'Lobby';
    panel.dataset.phase = isOver ? 'over' : 'lobby';
    list.ariaLabel = isOver ? 'Kills and deaths' : 'Who is ready';
    list.replaceChildren(
      ...rows.map(([seat, who, score]) => el('li', {}, headOf(seat), el('bdi', {}, who), el('b', {}, score))),
    );
    ready.hidden = player.seat === null || player.mode === 'replay';
    ready.disabled = isReady;
    setText(label, isReady ? 'Waiting…' : isOver ? 'Rematch' : 'Ready');
    setText(key, isReady ? '' : { mouse: 'Enter', keys: 'Enter', pad: 'Top button', touch: '' }[seating.device]);
  });

  player.on('event', ({ type, a, b, c }) => {
    const name = (seat: number): string => nameOf(player.shown.world, displayOf(player), seat);
    if (type === 'ended' && a >= 0) announce(`The match is over. The winner: ${name(a)}.`);
    if (type === 'killed' && (a === player.seat || b === player.seat))
      announce(b < 0 ? `${name(a)} died.` : `${killWords(name(b), name(a), CAUSES[c])}.`);
  });
}

function headOf(seat: number): HTMLElement {
  const head = canvasOf(`head ${seat}`);
  head.ariaHidden = 'true';
  return head;
}
