// Everything on the screen that is not a thing in the world: scores, lives, prompts and the title.
import { Bitmap, type Picture } from 'bulwark-engine';
import { BitmapSprite, PixelText } from 'bulwark-engine/render';
import { Container } from 'pixi.js';
import { BAT, IMP, WATCHER } from '../../../../assets/invaders/aliens.ts';
import { CANNON } from '../../../../assets/invaders/cannon.ts';
import { SAUCER } from '../../../../assets/invaders/saucer.ts';
import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX, SAUCER_Y } from '../field.ts';
import { currentPlayer, OVER, PROMPTING } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';
import type { Cabinet } from './cabinet.ts';

const CHAR_PX = 8;
/** A glyph is 5 wide, and starts one pixel into its cell. */
const TEXT_LOOK = { spacing: CHAR_PX - 5 };
const STATUS_Y = 242;
const MOST_SPARES_SHOWN = 6;
const SCORE_XS = [24, 168];
const MOST_SCORES_SHOWN = 10;
/** The attract mode's cycle: the tick at which each page ends. */
export const ATTRACT_ENDS = { title: 420, demo: 1500, scores: 1800 };

const SPARE_CANNON = Bitmap.fromPicture(CANNON);
const POINTS_TABLE: [Picture, string][] = [
  [SAUCER, '= ? MYSTERY'],
  [BAT[0], '= 10 POINTS'],
  [WATCHER[0], '= 20 POINTS'],
  [IMP[0], '= 30 POINTS'],
];

export type CaptionPage = 'title' | 'demo' | 'scores' | 'prompt' | 'playing' | 'over';

export function captionPage(world: InvadersWorld, cabinet: Cabinet): CaptionPage {
  if (cabinet.screen === 'attract') {
    if (world.tick < ATTRACT_ENDS.title) return 'title';
    return world.tick < ATTRACT_ENDS.demo || cabinet.table.length === 0 ? 'demo' : 'scores';
  }
  if ((cabinet.screen === 'prompt' && world.tick === 0) || world.play.stage === PROMPTING) return 'prompt';
  return world.play.stage === OVER ? 'over' : 'playing';
}

/** 1 or 2, for a game of two players that is not a draw. */
export function winnerOf({ players: [first, second] }: InvadersWorld): number | undefined {
  if (!second || first.score === second.score) return undefined;
  return first.score > second.score ? 1 : 2;
}

export class Captions {
  /** The spare cannons, and the pictures in the table of points. */
  private readonly bitmap = new Bitmap(FIELD_WIDTH_PX, FIELD_HEIGHT_PX);
  readonly root = new Container<Container>({ children: [new BitmapSprite(this.bitmap)] });
  /** They are reused in the order of writing, so a new score changes one of them. */
  private readonly lines: PixelText[] = [];
  private linesUsed = 0;
  private written = '';

  /** Writes them again only if they have changed, so that most frames upload nothing. */
  update(world: InvadersWorld, cabinet: Cabinet, page: CaptionPage): void {
    const { players, play, saucer } = world;
    const { lives, wave } = currentPlayer(world);
    const state = `${page} ${players[0].score} ${players[1]?.score} ${play.player} ${lives} ${wave} ${saucer.points} ${cabinet.highScore} ${cabinet.touch}`;
    if (state === this.written) return;
    this.written = state;
    this.bitmap.eraseRect(0, 0, FIELD_WIDTH_PX, FIELD_HEIGHT_PX);
    this.linesUsed = 0;
    if (world.settings.range) this.writeRange(cabinet);
    else this.writeGame(world, cabinet, page);
    for (const [i, line] of this.lines.entries()) line.visible = i < this.linesUsed;
  }

  private writeGame(world: InvadersWorld, cabinet: Cabinet, page: CaptionPage): void {
    const { players, play, saucer } = world;
    const { lives, wave } = currentPlayer(world);
    const attract = cabinet.screen === 'attract';
    const start = cabinet.touch ? 'TAP' : 'PRESS SPACE';
    this.write('SCORE<1> HI-SCORE SCORE<2>', 8, 8);
    this.write(digits(cabinet.highScore), 88, 24);
    players.forEach(({ score }, i) => {
      this.write(digits(attract ? 0 : score), SCORE_XS[i], 24);
    });
    if (players.length > 1 && page !== 'over') this.write('>', SCORE_XS[play.player] - CHAR_PX - 2, 24);
    if (attract) this.centre(`${start} TO PLAY`, STATUS_Y);
    else this.writeStatus(lives, wave);

    if (page === 'title') this.writeTitle(cabinet);
    else if (page === 'scores') this.writeTable(cabinet);
    else if (page === 'prompt') this.centre(`PLAYER<${play.player + 1}> GET READY`, 112);
    else if (page === 'over') {
      const winner = winnerOf(world);
      this.centre(winner ? `PLAYER<${winner}> WINS` : 'GAME OVER', 38);
      this.centre(`${start} TO PLAY AGAIN`, 50);
    } else if (saucer.points > 0) this.write(String(saucer.points), saucer.x - 4, SAUCER_Y);
  }

  private writeRange({ touch }: Cabinet): void {
    this.centre('SHIELD RANGE', 8);
    this.centre(`${touch ? 'TAP' : 'CLICK'} TO DROP A BOMB`, 24);
  }

  private writeStatus(lives: number, wave: number): void {
    this.write(String(lives), 8, STATUS_Y);
    for (let spare = 0; spare < Math.min(lives - 1, MOST_SPARES_SHOWN); spare++) {
      this.bitmap.stamp(SPARE_CANNON, 26 + 16 * spare, STATUS_Y - 1);
    }
    this.write(`WAVE ${wave}`, 144, STATUS_Y);
  }

  private writeTitle({ touch }: Cabinet): void {
    this.centre('INVADERS', 70, 3);
    this.centre('* POINTS *', 110);
    POINTS_TABLE.forEach(([picture, text], row) => {
      const mask = Bitmap.fromPicture(picture);
      this.bitmap.stamp(mask, 66 - (mask.width >> 1), 126 + 14 * row);
      this.write(text, 80, 127 + 14 * row);
    });
    this.centre(touch ? 'MENU FOR TWO PLAYERS' : 'PRESS 2 FOR TWO PLAYERS', 204);
  }

  private writeTable({ table }: Cabinet): void {
    this.centre('HIGH SCORES', 48);
    // Those made without help first, so that none of them is crowded out.
    const shown = table.toSorted((a, b) => +a.assisted - +b.assisted).slice(0, MOST_SCORES_SHOWN);
    shown
      .sort((a, b) => b.score - a.score)
      .forEach(({ score, assisted }, rank) => {
        this.write(
          `${String(rank + 1).padStart(2)}. ${digits(score).padStart(6)}${assisted ? '*' : ''}`,
          68,
          72 + 14 * rank,
        );
      });
  }

  private centre(text: string, y: number, zoom = 1): void {
    this.write(text, (FIELD_WIDTH_PX - text.length * CHAR_PX * zoom + zoom) >> 1, y, zoom);
  }

  private write(text: string, left: number, top: number, zoom = 1): void {
    this.lines[this.linesUsed] ??= this.root.addChild(new PixelText('', TEXT_LOOK));
    Object.assign(this.lines[this.linesUsed++], { text, x: left + zoom, y: top, scale: zoom });
  }
}

function digits(score: number): string {
  return String(score).padStart(4, '0');
}
