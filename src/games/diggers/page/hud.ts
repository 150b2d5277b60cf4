// What floats over the cave: the scores, the feed of kills, marks for those out of sight, the weapons and the sight.
import { atan2Degrees, cosDegrees, type GameEvent, sinDegrees } from 'bulwark-engine';
import { type Camera, PixelText, SpriteList } from 'bulwark-engine/render';
import type { Display } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';
import { CREW, INK } from '../../../../assets/diggers/sprites.ts';
import { standings } from '../roster.ts';
import { MATCH, WEAPON_NAMES } from '../tuning.ts';
import { CAUSES, type DiggersWorld, OVER, PLAYING, seatOf } from '../world.ts';
import { loadOf, shownX, shownY } from './action.ts';
import { nameOf, ownSeats, seating } from './seating.ts';
import { barFrame, frameOf, sheet } from './sheet.ts';
import { CAVE_NAMES, deathWords, killWords, WEAPON_WORDS } from './words.ts';

const FEED = { lines: 4, ticks: 330 };
const ROW_PX = 13;
const NEWS_TICKS = 110;
const EDGE_PX = 16;
const SIGHT_PX = 42;
/** A letter of the engine's font, with its gap, is at most this wide. */
const LETTER_PX = 6;

type Kill = { victim: number; killer: number; cause: number; tick: number };

export class Hud extends Container {
  private readonly world: DiggersWorld;
  private readonly display: Display;
  private readonly camera: Camera;
  private readonly icons = this.addChild(new SpriteList(sheet(), 96));
  private readonly rows = CREW.map(({ color }) => this.addChild(new PixelText('', { color, outline: INK })));
  private readonly feed = Array.from({ length: FEED.lines }, () => [this.addText('right'), this.addText('right')]);
  private readonly clock = this.addText('left');
  private readonly news = this.addText('center');
  private readonly weaponName = this.addText('center');
  private kills: Kill[] = [];
  private newsAt = Number.NEGATIVE_INFINITY;

  constructor(world: DiggersWorld, display: Display, camera: Camera) {
    super();
    this.world = world;
    this.display = display;
    this.camera = camera;
  }

  hear({ type, a, b, c }: GameEvent): void {
    const { world, display } = this;
    const isOwn = (seat: number): boolean => ownSeats(world, display).join() === String(seat);
    if (type === 'began')
      this.tell(
        `${CAVE_NAMES[world.caves[a % world.caves.length].theme]}\nFirst to ${world.killsToWin} ${world.killsToWin === 1 ? 'kill' : 'kills'}`,
      );
    if (type === 'opened' && isOwn(a)) this.tell(WEAPON_WORDS[WEAPON_NAMES[b]]);
    if (type !== 'killed') return;
    this.kills = [...this.kills, { victim: a, killer: b, cause: c, tick: world.tick }].slice(-FEED.lines);
    if (isOwn(a)) this.tell(deathWords(b < 0 ? undefined : nameOf(world, display, b), CAUSES[c]));
    else if (b >= 0 && isOwn(b)) this.tell(killWords('You', nameOf(world, display, a), CAUSES[c]));
  }

  clear(): void {
    this.kills = [];
    this.newsAt = Number.NEGATIVE_INFINITY;
  }

  /** `width` and `height` are the screen's, in the hud's own units. */
  draw(lag: number, width: number, height: number): void {
    const { world, news } = this;
    const own = ownSeats(world, this.display);
    this.icons.clear();
    this.drawScores(own);
    this.drawFeed(width);
    this.drawEdgeMarks(lag, width, height);
    this.weaponName.text = '';
    for (const seat of own) {
      if (world.Digger.health[world.diggers[seat]] <= 0 || world.match.phase === OVER) continue;
      if (own.length === 1) this.drawWeapons(world.diggers[seat], width, height);
      this.drawSight(world.diggers[seat], lag, seat === own[0]);
    }
    news.visible = world.tick - this.newsAt < NEWS_TICKS && world.match.phase !== OVER;
    news.scale.set(width > 420 ? 2 : 1);
    news.position.set(Math.round(width / 2), Math.round(0.32 * height));
  }

  private addText(align: 'left' | 'center' | 'right'): PixelText {
    return this.addChild(new PixelText('', { align, outline: INK, lineHeight: 11 }));
  }

  private tell(text: string): void {
    this.news.text = text;
    this.newsAt = this.world.tick;
  }

  private drawScores(own: number[]): void {
    const { world, rows, clock } = this;
    const { match, Digger } = world;
    const ranked = match.phase === PLAYING ? standings(world) : [];
    const seconds = Math.ceil((MATCH.mostTicks - world.tick + match.since) / 60);
    clock.text = ranked.length > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` : '';
    clock.position.set(6, 5);
    for (const [seat, row] of rows.entries()) {
      const digger = world.diggers[seat];
      const place = ranked.indexOf(digger);
      row.visible = place >= 0;
      if (place < 0) continue;
      row.text = `${Digger.kills[digger]} ${nameOf(world, this.display, seat)}${own.includes(seat) ? ' <' : ''}`;
      row.position.set(20, 19 + ROW_PX * place);
      this.icons.add(frameOf(`head ${seat}`), 10.5, 21.5 + ROW_PX * place);
    }
  }

  private drawFeed(width: number): void {
    const { world, display } = this;
    const fresh = this.kills.filter(({ tick }) => world.tick - tick < FEED.ticks);
    for (const [line, [left, right]] of this.feed.entries()) {
      left.visible = right.visible = line < fresh.length;
      if (line >= fresh.length) continue;
      const { victim, killer, cause } = fresh[line];
      const y = 6 + ROW_PX * line;
      right.text = nameOf(world, display, victim);
      right.tint = CREW[victim].color;
      right.position.set(width - 5, y);
      const iconX = width - 16 - LETTER_PX * right.text.length;
      this.icons.add(frameOf(cause < WEAPON_NAMES.length ? CAUSES[cause] : `${CAUSES[cause]}Icon`), iconX, y + 4);
      left.text = killer < 0 ? '' : nameOf(world, display, killer);
      left.tint = CREW[Math.max(killer, 0)].color;
      left.position.set(iconX - 11, y);
    }
  }

  private drawEdgeMarks(lag: number, width: number, height: number): void {
    const { world, icons } = this;
    for (const digger of world.diggers) {
      if (world.Digger.health[digger] <= 0) continue;
      const { x, y } = this.placeOf(digger, lag);
      if (x > 0 && y > 0 && x < width && y < height) continue;
      const [dx, dy] = [x - width / 2, y - height / 2];
      const share = Math.min((width / 2 - EDGE_PX) / Math.abs(dx), (height / 2 - EDGE_PX) / Math.abs(dy));
      const [atX, atY, degrees] = [width / 2 + share * dx, height / 2 + share * dy, atan2Degrees(dy, dx)];
      icons.add(frameOf(`head ${seatOf(world, digger)}`), atX, atY);
      icons.add(frameOf('arrow'), atX + 11 * cosDegrees(degrees), atY + 11 * sinDegrees(degrees), degrees);
    }
  }

  private drawWeapons(digger: number, width: number, height: number): void {
    const { world, icons, weaponName } = this;
    const held = world.Digger.weapon[digger];
    // Thumbs leave room for one.
    const owns = seating.device === 'touch' ? 1 << held : world.Digger.owns[digger];
    const weapons = [...WEAPON_NAMES.keys()].filter((weapon) => owns & (1 << weapon));
    for (const [i, weapon] of weapons.entries()) {
      const x = Math.round(width / 2) + 12 * (2 * i + 1 - weapons.length);
      icons.add(frameOf(weapon === held ? 'slot held' : 'slot'), x, height - 13);
      icons.add(frameOf(WEAPON_NAMES[weapon]), x, height - 15);
      icons.add(barFrame('load', loadOf(world, digger, weapon)), x, height - 8);
    }
    weaponName.text = WEAPON_WORDS[WEAPON_NAMES[held]];
    weaponName.position.set(Math.round(width / 2), height - 33);
  }

  /** A mouse has the page's own cursor, which never lags. */
  private drawSight(digger: number, lag: number, isFirst: boolean): void {
    if (isFirst && seating.device === 'mouse') return;
    const [{ x, y }, aim] = [this.placeOf(digger, lag), this.world.Intent.aim[digger]];
    this.icons.add(frameOf('sight'), x + SIGHT_PX * cosDegrees(aim), y + SIGHT_PX * sinDegrees(aim));
  }

  private placeOf(digger: number, lag: number): { x: number; y: number } {
    const { x, y } = this.camera.toScreen(shownX(this.world, digger, lag), shownY(this.world, digger, lag));
    return { x: x / this.scale.x, y: y / this.scale.y };
  }
}
