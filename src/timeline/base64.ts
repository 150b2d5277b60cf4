// Present in every browser and in Node, but not in the language's own types, which the headless code compiles with.
declare function btoa(binary: string): string;
declare function atob(text: string): string;

const CHARS_PER_CALL = 0x4000;

/** In the alphabet that is safe in an address, without padding. */
export function toBase64(bytes: Uint8Array & { toBase64?(how: object): string }): string {
  // Newer browsers have it built in, at a small part of the cost.
  if (bytes.toBase64) return bytes.toBase64({ alphabet: 'base64url', omitPadding: true });
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHARS_PER_CALL) {
    // Spreading a typed array would go through its iterator, at several times the cost.
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHARS_PER_CALL));
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
