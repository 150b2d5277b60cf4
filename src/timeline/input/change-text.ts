// A wide input as text: for each channel, between spaces, how its value changes from each tick to the next, from 0 on.
// An aim that moves on every tick mostly moves a little, so a change mostly takes one character.
import { type Channels, type Layout, requireCount } from './layout.ts';

/** A number is written five bits at a time, lowest first. The second half of the digits says that more follow. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const BASE = 32;
const MAX_DIGITS = 11;
const REPEAT = '*';
const MIN_REPEATS = 3;

export function writeChannels({ sizes }: Layout, log: Channels, from: number, to: number): string {
  return sizes.map((size, i) => writeChanges((tick) => log.at(tick, i), from, to, size)).join(' ');
}

export function readChannels(layout: Required<Layout>, text: string, count: number, log: Channels): void {
  const { sizes } = layout;
  const start = log.length;
  const channels = text.split(' ', sizes.length + 1);
  if (channels.length !== sizes.length) throw new RangeError('its inputs have other players or fields than this game');
  for (const [i, channel] of channels.entries()) {
    let found = 0;
    readChanges(channel, sizes[i], (_, repeats) => {
      found += repeats;
    });
    requireCount(count, found);
  }
  log.extend(count);
  for (const [i, channel] of channels.entries()) {
    let [tick, value] = [start, 0];
    readChanges(channel, sizes[i], (change, repeats) => {
      for (const end = tick + repeats; tick < end; tick++) {
        if (change !== 0) value = applyChange(value, change, sizes[i]);
        if (change !== 0 && !layout.allows(i, value))
          throw new RangeError(`the input at tick ${tick} is not one that this game has`);
        log.set(tick, i, value);
      }
    });
  }
}

/** Values are below `size`, and so is a change. It goes the shorter way round, so that an angle may pass its end cheaply. */
export function changeBetween(before: number, after: number, size: number): number {
  const change = after - before;
  const shorter = change >= size / 2 ? change - size : change < -size / 2 ? change + size : change;
  return shorter < 0 ? -2 * shorter - 1 : 2 * shorter;
}

function writeChanges(valueAt: (tick: number) => number, from: number, to: number, size: number): string {
  const changeAt = (tick: number): number => changeBetween(tick > from ? valueAt(tick - 1) : 0, valueAt(tick), size);
  const runs: string[] = [];
  for (let start = from, end = from; start < to; start = end) {
    const change = changeAt(start);
    while (end < to && changeAt(end) === change) end++;
    const text = writeNumber(change);
    runs.push(end - start < MIN_REPEATS ? text.repeat(end - start) : text + REPEAT + writeNumber(end - start));
  }
  return runs.join('');
}

/** Visits each change in `text`, in the form that `applyChange` takes, with how many ticks it lasts. */
function readChanges(text: string, size: number, visit: (change: number, repeats: number) => void): void {
  let at = 0;
  const readNumber = (): number => {
    for (let number = 0, scale = 1, stop = Math.min(at + MAX_DIGITS, text.length); at < stop; scale *= BASE) {
      const digit = DIGITS.indexOf(text[at++]);
      if (digit < 0) break;
      number += (digit % BASE) * scale;
      if (digit < BASE) return number;
    }
    throw new RangeError(`its inputs cannot be read near character ${at} of a channel`);
  };
  while (at < text.length) {
    const change = readNumber();
    if (change >= size) throw new RangeError('it has an input that this game does not have');
    const isRepeated = text[at] === REPEAT;
    if (isRepeated) at++;
    visit(change, isRepeated ? readNumber() : 1);
  }
}

/** No step here goes past `size`, which may be the last whole number that is exact. */
export function applyChange(value: number, change: number, size: number): number {
  const up = change % 2 === 0 ? change / 2 : size - (change + 1) / 2;
  return value >= size - up ? value - (size - up) : value + up;
}

function writeNumber(number: number): string {
  return number < BASE ? DIGITS[number] : DIGITS[BASE + (number % BASE)] + writeNumber(Math.floor(number / BASE));
}
