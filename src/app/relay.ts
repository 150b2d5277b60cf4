// The site's relay: the one that the player has named, or else the build's, or else the one that is served beside the site.
import type { OnlineSettings } from '../runtime/mount-settings.ts';
import { Store } from '../runtime/saves/store.ts';
import { el } from '../runtime/ui/dom.ts';

/** Apart from the settings, so that an imported file cannot choose a relay any more than a link can. */
export const relayStore = new Store('bulwark-online:');
export const RELAY_KEY = 'relay';
export const BUILT_RELAY: string | undefined = import.meta.env.BULWARK_RELAY;

/** As of the page's load, since its policy cannot be widened afterwards. */
export const ONLINE: OnlineSettings = {
  relay: relayStore.get(RELAY_KEY) || BUILT_RELAY,
  advice: 'You can name one in Settings.',
};

/** The origin of a relay's sockets, or undefined if `address` cannot be a relay's. */
export function originOfRelay(address = ''): string | undefined {
  const [, secure, host] = /^(?:ws|http)(s?):\/\/([a-z\d.-]+(?::\d{1,5})?)(?:\/[^?#\s]*)?$/i.exec(address) ?? [];
  return host && `ws${secure}://${host}`;
}

/** The built policy cannot know the player's choice, so it allows any socket. This second one allows only the relay's. */
export function allowOnlyRelay(): void {
  const content = `connect-src 'self' data: ${originOfRelay(ONLINE.relay) ?? ''}`;
  document.head.append(el('meta', { 'http-equiv': 'Content-Security-Policy', content }));
}
