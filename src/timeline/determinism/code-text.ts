// Reads JavaScript as text, just far enough to find the maths in it.
import { BANNED_NAMES, type BannedName } from './cures.ts';

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`/g;
/** Squares, whole numbers that are written as powers, and BigInts. Every engine gives these exactly. */
const EXACT_POWER =
  /\*\*=?\s*2(?![\w.]|\s*\*\*)|(?<![\w$.])(\d+)\s*\*\*\s*(\d+)(?![\w.]|\s*\*\*)|\b\d+n\s*\*\*|\*\*=?\s*\d+n/g;
/** A name that is neither a member nor a key, the members that follow it, and a bracket if one comes next. */
const USED_NAME = /(?<![\w$]|[^.]\.)(?!(?<=[{,]\s*)[\w$]+\s*:)([A-Za-z_$][\w$]*(?:\??\.[\w$]+)*)(\[)?/g;
const DECLARED_NAME = /\b(?:const|let|var|function)\s+([\w$]+)/g;
/** A bracket, or what can end a statement: a line's end does unless an operator stands on either side of it. */
const BRACKET_OR_END = /[()[\]{};,]|(?<![-+*/%=>?:&|\s])\s*\n(?!\s*[-+*/%?:&|.{])/g;

/** Without comments and strings, as the functions below need it. */
export function bareCode(text: string): string {
  return text.replace(COMMENT_OR_STRING, (found) => (found.startsWith('/') ? ' ' : '0'));
}

export function hasInexactPower(code: string): boolean {
  const dropIfExact = (written: string, base = '1', exponent = '1'): string =>
    base === '2' || Number.isSafeInteger(Number(base) ** Number(exponent)) ? ' ' : written;
  return code.replace(EXACT_POWER, dropIfExact).includes('**');
}

/** Each name that `code` takes from outside itself, with the members that it reads, as in `['ease', 'out']`. */
export function outerNamesIn(code: string): { keys: string[]; isIndexed: boolean }[] {
  const declared = new Set(Array.from(code.matchAll(DECLARED_NAME), ([, name]) => name));
  return Array.from(code.matchAll(USED_NAME), ([, path, bracket]) => ({
    keys: path.split(/\??\./),
    isIndexed: Boolean(bracket),
  })).filter(({ keys }) => !declared.has(keys[0]));
}

/**
 * What inexact maths `file` makes the constant `name` with, itself or by way of the file's other declarations. It is
 * null if there is none, and undefined if the file does not declare that name.
 */
export function mathsBehind(name: string, file: string): BannedName | '**' | null | undefined {
  if (statementsThatSet(name, file).length === 0) return undefined;
  const names = new Set([name]);
  for (const each of names) {
    for (const statement of statementsThatSet(each, file)) {
      if (hasInexactPower(statement)) return '**';
      for (const { keys } of outerNamesIn(statement)) {
        const banned = keys[0] === 'Math' && BANNED_NAMES.find((member) => member === keys[1]);
        if (banned) return banned;
        names.add(keys[0]);
      }
    }
  }
  return null;
}

/** The first declaration among those that are least indented, and each statement that fills it as an array. */
function statementsThatSet(name: string, file: string): string[] {
  const word = name.replaceAll('$', '\\$');
  const declarations = [...file.matchAll(RegExp(`^(.*?)\\b(?:const|let|var|function)\\s+${word}(?![\\w$])`, 'gm'))];
  const indent = ([, before]: string[]): number => before.length - before.trimStart().length;
  const [declaration] = declarations.sort((a, b) => indent(a) - indent(b));
  if (!declaration) return [];
  const fillings = file.matchAll(RegExp(`(?<![\\w$.])${word}(?=\\[[^\\]]*\\]\\s*=[^=]|\\.push\\()`, 'g'));
  return [declaration, ...fillings].map((found) => restOfStatement(file.slice(found.index + found[0].length)));
}

function restOfStatement(code: string): string {
  let depth = 0;
  for (const { 0: sign, index } of code.matchAll(BRACKET_OR_END)) {
    if ('([{'.includes(sign)) depth++;
    else if (depth === 0) return code.slice(0, index);
    else if (')]}'.includes(sign)) depth--;
  }
  return code;
}
