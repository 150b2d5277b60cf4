// What the page says about the game: in the strip under the board, on the board, and to a screen reader.
import { tileValue } from 'bulwark-engine';
import { button, el, setText } from '../../../app/game-page/host.ts';
import { LOST, MOVES, type Move, PHASES, WON } from '../board.ts';
import type { Advice } from './advice.ts';
import { Geometry } from './geometry.ts';
import type { BoardHost, Cell } from './types.ts';
import { describeMove, placeOf } from './words.ts';

const ARROWS: Record<Move, string> = { up: '↑', right: '→', down: '↓', left: '←' };
/** Where the marker's badge sits in its box: on the side that the move is towards. */
const BADGE_PLACES: Record<Move, string> = {
  up: 'start center',
  right: 'center end',
  down: 'end center',
  left: 'center start',
};

export interface Wording {
  help: string;
  refusal(move: Move, hasSelection: boolean): string;
  canKeepGoing: boolean;
}

export class Messages {
  /** While set, moves are not announced. */
  quiet = false;
  private readonly host: BoardHost;
  private readonly wording: Wording;
  /** A live region of its own, so that a win or a loss is in the page once and heard once. */
  private readonly verdict = el('span', { role: 'status' });
  private readonly text = el('span');
  private readonly keepGoing: HTMLButtonElement;
  private readonly strip: HTMLElement;
  private readonly badge = el('span');
  private readonly marker = el('div', { 'aria-hidden': 'true', hidden: true }, this.badge);
  /** A hint or a refusal holds for as long as the game stays where it was. */
  private remark: { game: unknown; tick: number; state: string; text: string } | null = null;
  private merged: number[] = [];
  private lastMove: Move | null = null;

  constructor(host: BoardHost, wording: Wording) {
    const { player } = host;
    this.host = host;
    this.wording = wording;
    this.keepGoing = button('Keep going', () => player.send({ keepGoing: true }), { class: 'primary' });
    this.strip = el('div', { class: 'board-strip', tabindex: -1 }, this.verdict, this.text, this.keepGoing);
    host.below.append(this.strip);
    player.stage.element.append(this.marker);
    player.on('event', ({ type, a, c }) => this.hear(type, a, c));
    player.on('change', () => this.update());
  }

  showHint({ move, select }: Advice): void {
    const tile = select ? ` the tile at ${placeOf(select)}` : '';
    this.remarkOn('hint', `Hint: move${tile} ${move}.`, move, select, ARROWS[move]);
  }

  private hear(type: string, a: number, c: number): void {
    const { shown } = this.host.player;
    if (type === 'tileMoved') this.lastMove = MOVES[shown.world.input];
    if (type === 'tilesMerged') this.merged.push(tileValue(c));
    if (type !== 'tileSelected' && type !== 'moveRefused') return;
    const { selected, board } = shown.describe();
    if (type === 'moveRefused') {
      this.remarkOn(
        'refused',
        this.wording.refusal(MOVES[a], Boolean(selected)),
        MOVES[a],
        selected,
        selected ? '×' : '',
      );
    } else if (selected && !this.quiet) {
      this.host.announce(`Selected ${board[selected[0]][selected[1]]} at ${placeOf(selected)}.`);
      // A hint still holds once its tile, or any other, is selected.
      if (this.remark?.state === 'hint') this.remark.tick = shown.tick;
    }
  }

  private remarkOn(state: string, text: string, move: Move, cell: Cell | null | undefined, sign: string): void {
    const { shown } = this.host.player;
    const { size } = shown.world;
    const geometry = new Geometry(size, this.host.player.stage.scale);
    const percent = (px: number): string => `${(100 * px) / geometry.boardPx}%`;
    const [first, last] = cell ? [cell[0] * size + cell[1], cell[0] * size + cell[1]] : [0, size * size - 1];
    const side = percent(geometry.left(last) - geometry.left(first) + geometry.tilePx);
    const box = { left: percent(geometry.left(first)), top: percent(geometry.top(first)), width: side, height: side };
    Object.assign(this.marker.style, box, { placeItems: BADGE_PLACES[move] });
    this.marker.className = `board-marker ${state}`;
    this.badge.textContent = sign;
    this.remark = { game: shown, tick: shown.tick, state, text };
    this.host.announce(text);
    this.update();
  }

  private update(): void {
    const { shown, mode } = this.host.player;
    const { phase } = shown.world.play;
    if (this.lastMove && !this.quiet && mode === 'play') {
      this.host.announce(describeMove(this.lastMove, this.merged, shown.describe()));
    }
    this.lastMove = null;
    this.merged = [];
    if (this.remark?.game !== shown || this.remark.tick !== shown.tick) this.remark = null;

    const verdict = phase === WON ? 'You Win!' : phase === LOST ? 'Game Over!' : '';
    setText(this.verdict, verdict);
    setText(this.text, verdict || mode !== 'play' ? '' : (this.remark?.text ?? this.wording.help));
    this.strip.dataset.state = verdict ? PHASES[phase] : (this.remark?.state ?? '');
    // A hidden button would drop the focus.
    if (phase !== WON && document.activeElement === this.keepGoing) this.strip.focus();
    this.keepGoing.hidden = !(phase === WON && this.wording.canKeepGoing && mode === 'play');
    this.marker.hidden = !this.remark || this.badge.textContent === '';
  }
}
