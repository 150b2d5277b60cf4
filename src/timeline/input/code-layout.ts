// An input that the rules' own `encode` turns into one code. As text, the codes stand in base 36 between spaces, with
// `code*count` for a repeat.
import { quote } from '../quote.ts';
import { type Layout, requireCount } from './layout.ts';

const RADIX = 36;

export function codeLayout<Input>(rules: {
  id: string;
  inputLimit?: number;
  encode?(input: Input): number;
}): Layout<Input> {
  const { id, encode, inputLimit } = rules;
  if (!encode || inputLimit === undefined)
    throw new TypeError(`The rules of ${id} need "input", from defineInput; or "encode" and "inputLimit".`);
  const limit = Math.min(inputLimit, Number.MAX_SAFE_INTEGER + 1);
  return {
    sizes: [limit],
    encode(input, channels) {
      const code = encode.call(rules, input);
      if (!Number.isInteger(code) || code < 0 || code >= limit)
        throw new RangeError(`An input of ${id} is a whole number below ${limit}, not ${quote(code)}.`);
      // Adding 0 turns -0 into 0.
      channels[0] = code + 0;
    },
    pick: (random) => [random.below(limit)],
    writeText(log, from, to) {
      const runs: string[] = [];
      for (let start = from, end = from; start < to; start = end) {
        while (end < to && log.at(end, 0) === log.at(start, 0)) end++;
        const code = log.at(start, 0).toString(RADIX);
        runs.push(end - start === 1 ? code : `${code}*${(end - start).toString(RADIX)}`);
      }
      return runs.join(' ');
    },
    readText(text, count, log) {
      let [tick, found] = [log.length, 0];
      readCodes(text, (code, repeats) => {
        if (code >= limit) throw new RangeError(`the input at tick ${tick + found} is not one that this game has`);
        found += repeats;
      });
      requireCount(count, found);
      log.extend(count);
      readCodes(text, (code, repeats) => {
        for (const end = tick + repeats; tick < end; tick++) log.set(tick, 0, code);
      });
    },
  };
}

function readCodes(text: string, visit: (code: number, repeats: number) => void): void {
  const run = /([0-9a-z]{1,11})(?:\*([0-9a-z]{1,6}))?(?: |$)/y;
  while (run.lastIndex < text.length) {
    const at = run.lastIndex;
    const match = run.exec(text);
    if (!match) throw new RangeError(`its inputs cannot be read from character ${at} on`);
    visit(Number.parseInt(match[1], RADIX), match[2] ? Number.parseInt(match[2], RADIX) : 1);
  }
}
