// What the page says about the game in play: in the strip beside the board, on the board, and to a screen reader.
import { tileValue } from 'bulwark-engine';
import { el, setText } from '../../host/index.ts';
import { MOVES, type Move, PLAYING } from '../board.ts';
import type { Advice } from './advice.ts';
import { type BoardLook, Geometry } from './geometry.ts';
import type { BoardGuide, BoardHost } from './types.ts';
import { UNDO } from './undo-setting.ts';
import { describeMove, placeOf } from './words.ts';

const ARROWS: Record<Move, string> = { up: '↑', right: '→', down: '↓', left: '←' };
const DIRECTIONS: Record<Move, [number, number]> = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

interface Remark {
  game: unknown;
  tick: number;
  state: 'hint' | 'refused' | 'note';
  text: string;
  /** The tile that it is about. It holds only while that one is selected. */
  cell: number | undefined;
  marked: boolean;
}

export class Captions {
  guide: BoardGuide = { help: () => '' };
  autoplaying = false;
  private readonly host: BoardHost;
  private readonly look: BoardLook;
  private readonly strip = el('p', { class: 'board-strip' });
  private readonly marker = el('div', { 'aria-hidden': 'true', hidden: true });
  /** A hint or a refusal holds for as long as the game stays where it was. */
  private remark: Remark | null = null;
  private merged: number[] = [];
  private lastMove: Move | null = null;

  constructor(host: BoardHost, look: BoardLook) {
    const { player } = host;
    this.host = host;
    this.look = look;
    host.below.append(this.strip);
    player.stage.element.append(this.marker);
    player.on('event', ({ type, c }) => {
      if (type === 'tileMoved') this.lastMove = MOVES[player.shown.world.input];
      if (type === 'tilesMerged') this.merged.push(tileValue(c));
    });
    player.on('change', () => this.update());
  }

  /** Moves are not announced meanwhile. */
  setAutoplaying(autoplaying: boolean): void {
    if (autoplaying === this.autoplaying) return;
    this.autoplaying = autoplaying;
    this.reword();
  }

  /** For when the words have changed and the game has not. */
  reword(): void {
    if (!this.host.player.seeking) this.update();
  }

  showHint({ move, select }: Advice): void {
    const cell = select && select[0] * this.host.player.shown.world.size + select[1];
    if (cell !== undefined) this.guide.pointAt?.(cell);
    this.mark('hint', move, cell, ARROWS[move]);
    this.remarkOn('hint', `Hint: move${select ? ' the selected tile' : ''} ${move}.`, cell, true);
    this.host.announce(`Hint: move${select ? ` the tile at ${placeOf(select)}` : ''} ${move}.`);
  }

  showRefusal(text: string, move: Move, cell?: number): void {
    this.mark('refused', move, cell, '×');
    this.remarkOn('refused', text, cell, cell !== undefined);
    this.host.announce(text);
  }

  /** Says where the game before has gone. */
  showRestart(): void {
    const { session, settings, announce } = this.host;
    const way = settings.get(UNDO) ? 'Undo brings the last one back.' : 'The last one is under Saved games.';
    const text = `New game.${session.hasNeighbour(-1) ? ` ${way}` : ''}`;
    this.showNote(text);
    announce(text);
  }

  showNote(text: string): void {
    this.remarkOn('note', text, this.guide.selectedCell?.(), false);
  }

  /** On the edge that the move crosses, of a tile or else of the board, where it hides no digit. */
  private mark(state: Remark['state'], move: Move, cell: number | undefined, sign: string): void {
    const { shown, stage } = this.host.player;
    this.marker.className = `board-marker ${state} ${cell === undefined ? `rim ${move}` : 'badge'}`;
    this.marker.style.cssText = '';
    this.marker.textContent = cell === undefined ? sign.repeat(7) : sign;
    if (cell === undefined) return;
    new Geometry(this.look, shown.world.size, stage.scale).place(this.marker, cell, DIRECTIONS[move]);
  }

  private remarkOn(state: Remark['state'], text: string, cell: number | undefined, marked: boolean): void {
    const { shown } = this.host.player;
    this.remark = { game: shown, tick: shown.tick, state, text, cell, marked };
    this.update();
  }

  private update(): void {
    const { shown, mode } = this.host.player;
    if (this.lastMove && !this.autoplaying && mode === 'play') {
      this.host.announce(describeMove(this.lastMove, this.merged, shown.describe()));
    }
    this.lastMove = null;
    this.merged = [];
    const { remark, guide } = this;
    if (remark?.game !== shown || remark.tick !== shown.tick || remark.cell !== guide.selectedCell?.())
      this.remark = null;

    const usual = this.autoplaying ? 'Autoplay is on. Any move, tap or Escape stops it.' : guide.help();
    setText(this.strip, this.remark?.text ?? usual);
    this.strip.hidden = mode !== 'play' || shown.world.play.phase !== PLAYING;
    this.strip.dataset.state = this.remark?.state ?? '';
    this.marker.hidden = !this.remark?.marked;
  }
}
