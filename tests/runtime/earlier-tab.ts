import { startGame } from 'bulwark-engine';
import { classic } from 'bulwark-engine/games';
import { checksum } from '../../src/timeline/files/checksum.ts';

/** A tab that still runs an earlier release: it keeps a game of Classic in localStorage, as a head and chunks. */
export class EarlierTab {
  constructor(id, seed) {
    this.id = id;
    this.game = startGame(classic, { seed, size: 8 });
  }

  /** Returns false if the storage is full. As those releases did, it then takes back what it wrote. */
  save() {
    const { id, game } = this;
    const { log, tick, lastTick, options, behaviour } = game;
    const texts = {};
    let [from, previous] = [0, null];
    for (; from + 1024 <= lastTick; from += 1024) {
      const chunk = {
        inputs: log.toText(from, from + 1024),
        hashes: log.hashes.slice(from / 256, from / 256 + 4),
        previous,
      };
      previous = checksum(chunk);
      texts[`game:${id}:${previous}`] = chunk;
    }
    const parts = Object.entries(game.snapshot()).map(([name, bytes]) => [
      name,
      Buffer.from(bytes).toString('base64url'),
    ]);
    const rest = { inputs: log.toText(from, lastTick), hashes: log.hashes.slice(from / 256), previous };
    const state = { options, tick, lastTick, snapshot: Object.fromEntries(parts), assisted: false, borrowed: false };
    const head = { version: 1, game: 'classic', rulesVersion: 1, behaviour, ...state, ...rest };
    texts[`game:${id}`] = { ...head, check: checksum(head), savedAt: Date.now() };
    texts['slot:classic?size=8'] = { version: 1, games: [id], current: 0 };
    const before = Object.keys(texts).map((key) => [`bulwark:${key}`, localStorage.getItem(`bulwark:${key}`)]);
    try {
      for (const [key, value] of Object.entries(texts)) localStorage.setItem(`bulwark:${key}`, JSON.stringify(value));
      return true;
    } catch {
      for (const [key] of before) localStorage.removeItem(key);
      for (const [key, text] of before) if (text !== null) localStorage.setItem(key, text);
      return false;
    }
  }
}
