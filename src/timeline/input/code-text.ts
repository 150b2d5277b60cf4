// One code a tick, as text: the codes in base 36 between spaces, with `code*count` for a repeat.
const RADIX = 36;

export function writeCodes(codeAt: (tick: number) => number, from: number, to: number): string {
  const runs: string[] = [];
  for (let start = from, end = from; start < to; start = end) {
    while (end < to && codeAt(end) === codeAt(start)) end++;
    const code = codeAt(start).toString(RADIX);
    runs.push(end - start === 1 ? code : `${code}*${(end - start).toString(RADIX)}`);
  }
  return runs.join(' ');
}

export function readCodes(text: string, visit: (code: number, repeats: number) => void): void {
  const run = /([0-9a-z]{1,11})(?:\*([0-9a-z]{1,6}))?(?: |$)/y;
  while (run.lastIndex < text.length) {
    const at = run.lastIndex;
    const match = run.exec(text);
    if (!match) throw new RangeError(`its inputs cannot be read from character ${at} on`);
    visit(Number.parseInt(match[1], RADIX), match[2] ? Number.parseInt(match[2], RADIX) : 1);
  }
}

export function requireCount(count: number, found: number): void {
  if (found !== count) throw new RangeError(`it should have ${count} inputs and has ${found}`);
}
