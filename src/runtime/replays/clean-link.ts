/** A link that went through a redirect or two has been escaped this often at most. */
const MOST_ESCAPINGS = 3;

/**
 * A replay's link as it was made. On its way it may be percent-encoded, wrapped, and quoted with "> ". Its own
 * characters are letters, digits, ".", "-" and "_", so undoing all that can spoil nothing.
 */
export function cleanLink(link: string): string {
  let text = link;
  for (let i = 0; i < MOST_ESCAPINGS; i++) text = text.replace(/(%[0-9a-f]{2})+/gi, decodeIfValid);
  return text.replace(/[\s\u200b>]/g, '');
}

/** Whether an address or a part of one holds a replay, however it has been escaped. */
export function holdsReplay(link: string): boolean {
  return /[#?&]replay=/.test(cleanLink(link));
}

function decodeIfValid(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}
