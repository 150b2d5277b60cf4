// Saving, sharing and opening replays. It is loaded on first use.

import { openReplay, openReplayUnplayed } from '../../timeline/files/replay/open.ts';
import { parseReplay } from '../../timeline/files/replay/parse.ts';
import type { Game } from '../../timeline/game.ts';
import type { Player } from '../player/player.ts';
import { copyText } from '../ui/clipboard.ts';
import { openDialog } from '../ui/dialog.ts';
import { button, el, messageOf } from '../ui/dom.ts';
import { pickFile, saveFile } from '../ui/files.ts';
import type { Notify } from '../ui/notices.ts';
import { packReplay } from './link.ts';
import { type ReplaySource, readReplaySource } from './source.ts';
import { createViewer } from './viewer.ts';

/** How the page around the game takes part. */
export interface ReplayHooks {
  /** The fragment of a link, from its `replay=…` part. */
  linkFragment?(packed: string): string;
  /** Returns true if it will show this other game's replay. */
  routeReplay?(game: string, source: Uint8Array | string): boolean;
  takeOver(game: Game): void;
  /** The place for the viewer's controls. */
  readonly viewer: HTMLElement;
}

/** A turn-based replay plays slowly and checks quickly, so a short one is checked before it is shown. Any other is checked as it plays. */
const MOST_MOVES_CHECKED_FIRST = 2000;

export type ReplayMenu = ReturnType<typeof addReplayMenu>;

export function addReplayMenu(player: Player, notify: Notify, hooks: ReplayHooks) {
  let latest: AbortController | undefined;
  const takeOver = (): void => {
    const game = player.shown;
    player.setPaused(true);
    game.cut();
    hooks.takeOver(game);
  };
  const close = (): void => player.load(player.game, { paused: !player.turnBased });
  hooks.viewer.append(createViewer(player, takeOver, close));
  player.input.signal.addEventListener('abort', () => latest?.abort());
  return { openMenu, watch };

  function openMenu(): void {
    if (player.hasClock && player.mode !== 'demo') player.setPaused(true);
    const game = player.mode === 'replay' ? player.shown : player.game;
    const tick = player.match?.confirmedTick ?? game.tick;
    const status = el('p', { role: 'status' }, `A replay holds this game from its start to tick ${tick}.`);
    let [replay, link] = ['', ''];
    const save = button('Save as file', () => {
      const name = `${game.rules.id}-${game.options.seed}-${tick}.replay.json`;
      saveFile(name, replay);
      status.textContent = `Saved as ${name}.`;
    });
    const copy = button('Copy link', async () => {
      field.value = link;
      field.select();
      const byHand = 'The browser would not copy it. The link is selected below: copy it from there.';
      status.textContent = (await copyText(link)) ? 'The link is copied.' : byHand;
    });
    try {
      if (tick === 0) throw new Error('Nothing has been played yet.');
      replay = (player.match ?? game).toReplay();
      const packed = packReplay(replay);
      link = `${location.href.split('#')[0]}#${hooks.linkFragment?.(packed) ?? packed}`;
    } catch (error) {
      status.textContent = messageOf(error);
    }
    // What cannot be had is not offered.
    [save.disabled, copy.disabled] = [!replay, !link];
    const open = (source: ReplaySource): void => {
      dialog.close();
      watch(source).catch((error) => notify(messageOf(error)));
    };
    const field = el('input', {
      type: 'text',
      'aria-label': 'Link to a replay',
      placeholder: 'Paste a link to open it',
      enterkeyhint: 'go',
      keydown: (event: KeyboardEvent) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        // The dialog closes, and the key would go on to the game or to the button that had the focus.
        event.preventDefault();
        event.stopPropagation();
        open(field.value);
      },
    });
    const dialog = openDialog(
      'Replay',
      player.input.signal,
      el('div', { class: 'bulwark-row' }, save, copy),
      status,
      field,
      el(
        'div',
        { class: 'bulwark-row' },
        button('Open link', () => open(field.value)),
        button('Open file', () => pickFile(open)),
        button('Close', () => dialog.close()),
      ),
    );
  }

  /** Rejects with what is wrong with the replay, as far as that shows at once. The running game is then left alone. */
  async function watch(source: ReplaySource, { ownOnly = false } = {}): Promise<void> {
    const { rules } = player.cartridge;
    if (player.match) throw new Error('To watch a replay, leave the match and choose “Play alone”.');
    latest?.abort();
    const opening = new AbortController();
    const { signal } = opening;
    latest = opening;
    const replay = await readReplaySource(source);
    const { game: id, ticks } = parseReplay(replay);
    if (id !== rules.id && (ownOnly || hooks.routeReplay?.(id, replay))) return;

    if (signal.aborted) return;
    const game =
      rules.accepts && ticks <= MOST_MOVES_CHECKED_FIRST
        ? openReplay(rules, replay)
        : openReplayUnplayed(rules, replay, ({ message }) => notify(`The replay ends here. ${message}`));
    player.afterSeek(() => player.match || player.showReplay(game));
  }
}
