/** Prints one line of a benchmark. With a target, it says whether that was met. */
export function printFigure(what: string, figure: string, target?: { text: string; met: boolean }): void {
  const verdict = target ? `${target.met ? 'met' : 'MISSED'}: ${target.text}` : '';
  console.log(`${what.padEnd(52)}${figure.padEnd(40)}${verdict}`.trimEnd());
}
