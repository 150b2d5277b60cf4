// A room's code and a seat's token. The client makes both: a proxy needs the code before it can pick a relay.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** There is no I, L, O or U, which are misread. */
const LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 40 bits. */
export const CODE = /^[0-9A-HJKMNP-TV-Z]{8}$/;
/** A token, a lock, or a log's digest. */
export const HEX_128 = /^[0-9a-f]{32}$/;

export function newCode(): string {
  return Array.from(randomBytes(8), (byte) => LETTERS[byte % LETTERS.length]).join('');
}

/** Forgives what people do as they pass a code on. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, '').replace(/[IL]/g, '1').replaceAll('O', '0');
}

export function newToken(): string {
  return bytesToHex(randomBytes(16));
}

/** Everyone in a room knows each seat's lock, so that a relay that has never met them can check a token. */
export function lockOf(token: string): string {
  return digestOf(token);
}

export function digestOf(text: string, bytes: Uint8Array = new Uint8Array(0)): string {
  return bytesToHex(sha256.create().update(utf8ToBytes(text)).update(bytes).digest()).slice(0, 32);
}
