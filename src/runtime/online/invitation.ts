// A match's code in the page's address: `#join=CODE`, or `#/path?join=CODE` where the fragment is a route. An address
// never names a relay.

function readFragment(): { route: string; query: URLSearchParams } {
  const [, route = '', query] = /^#?(\/[^?]*)?\??(.*)$/s.exec(location.hash) ?? [];
  return { route, query: new URLSearchParams(query) };
}

function fragmentOf(route: string, query: URLSearchParams): string {
  const text = [route, String(query)].filter(Boolean).join('?');
  return text && `#${text}`;
}

const withoutFragment = (): string => location.href.split('#')[0];

/** The match that the address invites to. */
export function readInvitation(): { code: string; watch: boolean } | undefined {
  const { query } = readFragment();
  // A chat program may take a full stop or a bracket as part of the link.
  const [code] = /^[\w-]+/.exec(query.get('join') ?? '') ?? [];
  return code ? { code, watch: query.has('watch') } : undefined;
}

/** So that a reload comes back to the match, or no longer does. */
export function putInAddress(invitation?: { code: string; watch: boolean }): void {
  const { route, query } = readFragment();
  if (!invitation && !query.has('join')) return;
  query.delete('join');
  query.delete('watch');
  if (invitation) query.set('join', invitation.code);
  if (invitation?.watch) query.set('watch', '1');
  history.replaceState(history.state, '', withoutFragment() + fragmentOf(route, query));
}

export function linkTo(code: string): string {
  return withoutFragment() + fragmentOf(readFragment().route, new URLSearchParams({ join: code }));
}

/** From a code as it was typed, or a link as it was pasted. */
export function codeIn(typed: string): string {
  return /[#?&]join=([\w-]+)/.exec(typed)?.[1] ?? typed;
}
