import { el } from '../../runtime/ui/dom.ts';
import { BUILT_RELAY, originOfRelay, RELAY_KEY, relayStore } from '../relay.ts';

export function createRelayField(): HTMLElement {
  const status = el('p', { role: 'status' });
  const input = el('input', {
    id: 'setting-relay',
    type: 'text',
    inputmode: 'url',
    autocapitalize: 'off',
    spellcheck: 'false',
    value: relayStore.get(RELAY_KEY) ?? '',
    placeholder: BUILT_RELAY ?? 'wss://example.com/relay',
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    const address = input.value.trim();
    const fault = address && faultOf(address);
    if (!fault && relayStore.trySet(RELAY_KEY, address || null)) location.reload();
    else status.textContent = fault || 'The browser’s storage is blocked or full, so the relay is not saved.';
  };
  const about =
    'A relay passes the moves between players, and everyone in a match needs the same one. It sees your address, your name and your moves. Leave this empty to use the site’s own, if it has one.';
  const row = el(
    'p',
    { class: 'row relay-row' },
    el('label', { for: input.id }, 'Relay'),
    input,
    el('button', { class: 'button' }, 'Save'),
  );
  return el('form', { submit }, el('p', {}, about), row, status);
}

function faultOf(address: string): string | undefined {
  const origin = originOfRelay(address);
  if (!origin) return 'That is not a relay’s address. One looks like wss://example.com/relay.';
  const isBlocked = location.protocol === 'https:' && !/^wss:|^ws:\/\/(localhost|127\.0\.0\.1)\b/i.test(origin);
  return isBlocked
    ? 'This site is served over HTTPS, so it can only reach a relay whose address starts with wss:.'
    : undefined;
}
