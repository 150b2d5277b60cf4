// Takes a mounted game into matches and out again, and tells the player how things stand. It is loaded on first use.
import type { Match } from '../../online/match.ts';
import type { MatchError } from '../../online/protocol/faults.ts';
import type { Game } from '../../timeline/game.ts';
import type { OnlineSettings } from '../mount-settings.ts';
import type { Player } from '../player/player.ts';
import { adoptStyles, button, type Child, el, messageOf } from '../ui/dom.ts';
import { saveFile } from '../ui/files.ts';
import type { Notify } from '../ui/notices.ts';
import { connect, ownName, type Wish } from './connect.ts';
import { putInAddress, readInvitation } from './invitation.ts';
import { nameOfSeat, openDoor, openInvitation, row, STYLES } from './screens.ts';
import { showMatch } from './show-match.ts';

export interface OnlinePage {
  readonly notify: Notify;
  /** Undefined where the page opens its matches itself. */
  readonly settings: OnlineSettings | undefined;
  /** The game to go back to. */
  ownGame(): Game;
}

export class Online {
  private readonly player: Player;
  private readonly page: OnlinePage;
  private readonly banner = el('div', { class: 'bulwark-banner', role: 'status' });
  /** Aborts when the present match, or the wait for it, is over. */
  private visit: AbortController | undefined;

  constructor(player: Player, page: OnlinePage) {
    const { signal } = player.input;
    this.player = player;
    this.page = page;
    // The game's own pointer controls leave a prevented press alone.
    this.banner.addEventListener('pointerdown', (event) => event.preventDefault());
    adoptStyles(STYLES, signal, player.stage.element);
    player.stage.element.append(this.banner);
    signal.addEventListener('abort', () => this.visit?.abort());
  }

  /** What the Invite button does. */
  open(): void {
    const { player, page } = this;
    const { match, input } = player;
    if (match && match.status !== 'ended')
      openInvitation(match, input.signal, this.mayRename(match), () => match.leave());
    else if (page.settings) this.openDoor(page.settings);
    else page.notify('This match has ended.');
  }

  followAddress(): void {
    const invitation = readInvitation();
    if (invitation && invitation.code !== this.player.match?.code) this.connect(invitation);
  }

  /** Shows a match until it is left for another game. */
  play(match: Match, { signal } = this.beginVisit()): void {
    const { player } = this;
    showMatch(player, match, signal);
    player.on('change', () => player.match !== match && this.endVisit(match), signal);
    this.tellOfSeats(match, signal);
    match.on('status', () => this.showStatus(match), signal);
    match.on('desync', (report) => this.offerReport(JSON.stringify(report, null, 2), report.tick, match), signal);
    this.showStatus(match);
  }

  private openDoor({ name }: OnlineSettings): void {
    const { player } = this;
    player.setPaused(player.hasClock);
    const { seed: _, ...options } = player.game.options;
    openDoor(player.input.signal, name === undefined, (code) =>
      this.connect(code ? { code, watch: false } : { options }),
    );
  }

  private async connect(wish: Wish): Promise<void> {
    const { player, page } = this;
    this.goBack();
    const visit = this.beginVisit();
    const { signal } = visit;
    player.setPaused(player.hasClock);
    if ('code' in wish) putInAddress(wish);
    this.say('Connecting…', this.backButton('Cancel'));
    try {
      const match = await connect(player.cartridge.rules, page.settings ?? {}, wish, signal);
      if (signal.aborted) return match.leave();
      putInAddress({ code: match.code, watch: match.seat === null });
      this.play(match, visit);
      // After the page has stopped listening, so that it says nothing of this.
      signal.addEventListener('abort', () => match.leave());
      if ('options' in wish) this.open();
      else if (this.mayRename(match) && !ownName.get())
        page.notify(`You are ${nameOfSeat('', match.seat ?? 0)}. Press Invite to choose a name.`);
    } catch (error) {
      if (signal.aborted) return;
      const isFull = (error as MatchError).fault === 'full' && 'code' in wish && !wish.watch;
      const watch = isFull && button('Watch', () => this.connect({ ...wish, watch: true }));
      const again = button('Try again', () => this.connect(wish));
      this.say(messageOf(error), watch, again, this.backButton('Play alone'));
    }
  }

  private mayRename({ seat }: Match): boolean {
    const { settings } = this.page;
    return seat !== null && settings !== undefined && settings.name === undefined;
  }

  private showStatus(match: Match): void {
    const leave = button('Leave the match', () => match.leave());
    if (match.error) this.showEnd(match, match.error);
    else if (match.status === 'reconnecting') this.say('The connection is lost. Reconnecting…', leave);
    else this.say();
  }

  private showEnd(match: Match, error: MatchError): void {
    const { code, seat } = match;
    const { settings } = this.page;
    const isOver = error.fault === 'over' || error.fault === 'too-long';
    const save = (): void => saveFile(`${match.game.rules.id}-${code}.replay.json`, match.toReplay());
    const again = isOver
      ? button('New match', () => this.open())
      : button('Join again', () => this.connect({ code, watch: seat === null }));
    if (settings && (isOver || error.fault === 'left')) putInAddress();
    this.say(
      error.message,
      settings && again,
      match.confirmedTick > 0 && button('Save replay', save),
      this.backButton('Play alone'),
    );
  }

  private offerReport(report: string, tick: number, match: Match): void {
    this.say(
      `At tick ${tick}, this machine’s game parted from the others’. It has been put right.`,
      button('Save report', () => saveFile(`desync-${tick}.json`, report)),
      button('Dismiss', () => this.showStatus(match)),
    );
  }

  private tellOfSeats(match: Match, signal: AbortSignal): void {
    let before = match.seats;
    const compare = (now: Match['seats']): void => {
      for (const [i, seat] of now.entries()) {
        const changed = i !== match.seat && !seat !== !before[i] && (seat ?? before[i]);
        if (changed) this.page.notify(`${nameOfSeat(changed.name, i)} has ${seat ? 'joined' : 'left'}.`);
      }
      before = now;
    };
    match.on('seats', compare, signal);
  }

  /** With nothing, it hides the banner. */
  private say(text?: string, ...buttons: Child[]): void {
    const hadFocus = this.banner.matches(':focus-within');
    this.banner.replaceChildren(...(text ? [el('p', {}, text), row(...buttons)] : []));
    if (hadFocus) this.player.input.takeKeys();
  }

  private backButton(label: string): HTMLElement {
    return button(label, () => this.goBack());
  }

  private goBack(): void {
    const { player } = this;
    if (player.match) player.load(this.page.ownGame(), { paused: true });
    else this.endVisit();
  }

  private beginVisit(): AbortController {
    this.visit = new AbortController();
    return this.visit;
  }

  private endVisit(match?: Match): void {
    this.visit?.abort();
    match?.leave();
    if (this.page.settings) putInAddress();
    this.say();
    this.player.setDisplay({});
  }
}
