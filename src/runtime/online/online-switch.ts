import type { Match } from '../../online/match.ts';
import type { OnlineSettings } from '../mount-settings.ts';
import type { Player } from '../player/player.ts';
import { button, messageOf } from '../ui/dom.ts';
import type { Online, OnlinePage } from './go-online.ts';

/** Returns the Invite button. Until there is a match or an invitation, nothing else of online play is fetched. */
export async function addOnlineSwitch(
  player: Player,
  choice: true | OnlineSettings | Match,
  page: Omit<OnlinePage, 'settings'>,
  restart: HTMLElement,
): Promise<HTMLButtonElement> {
  const { signal } = player.input;
  const { id, input, accepts } = player.cartridge.rules;
  if (!input || accepts)
    throw new TypeError(`To be played online, ${id} needs "input", from defineInput, and no "accepts".`);
  const given = choice === true ? {} : choice;
  const settings = 'code' in given ? undefined : given;
  let online: Online | undefined;
  const withOnline = async (use: (online: Online) => void): Promise<void> => {
    const { Online } = await import('./go-online.ts');
    if (signal.aborted) return;
    online ??= new Online(player, { ...page, settings });
    use(online);
  };
  const warn = (error: unknown): unknown => page.notify(messageOf(error));
  const followAddress = (): unknown =>
    /[#?&]join=/.test(location.hash) && withOnline((loaded) => loaded.followAddress()).catch(warn);
  player.on('change', () => restart.toggleAttribute('hidden', player.mode === 'online'));
  if ('code' in given) {
    // Until it is shown, the match's game must not be played as the player's own.
    player.load(given.game, { waitMs: Number.POSITIVE_INFINITY });
    await withOnline((loaded) => loaded.play(given));
  } else {
    window.addEventListener('hashchange', followAddress, { signal });
    followAddress();
  }
  const open = (): unknown => withOnline((loaded) => player.afterSeek(() => loaded.open())).catch(warn);
  return button('Invite', open, { 'data-icon': 'invite' });
}
