// Finds in the text of the rules what no call to `Math` gives away: `**`, a function that was taken from `Math`
// beforehand, and a constant that was made with either. It goes from function to function by the names that each uses.
import { originalOf } from '../rules.ts';
import type { Closure, ClosureOf } from './closures.ts';
import { bareCode, hasInexactPower, mathsBehind, outerNamesIn } from './code-text.ts';
import { BANNED_NAMES, type BannedName, faultAndCure } from './cures.ts';

export interface CodeFault {
  /** Such as `Math.sin` or `**`. */
  readonly part: string;
  /** What follows the system's name in a sentence. */
  readonly text: string;
}

/** A number with no more digits than this was written out or rounded, so it has no doubtful last bit. */
const ROUND_DIGITS = 12;

export function findCodeFaults(start: object, closureOf: ClosureOf): CodeFault[] {
  const faults: CodeFault[] = [];
  const add = (used: BannedName | '**', say: (part: string) => string): void => {
    const part = used === '**' ? used : `Math.${used}`;
    faults.push({ part, text: `uses ${say(part)}, ${faultAndCure(used === '**' ? 'pow' : used)}` });
  };
  const reached = new Map([[originalOf(start), '']]);
  for (const [code, name] of reached) {
    const closure = closureOf(code);
    if (!closure) continue;
    const where = name && ` in "${name}"`;
    const text = bareCode(Function.prototype.toString.call(code));
    if (hasInexactPower(text)) add('**', () => `**${where}`);
    for (const [keys, value] of valuesNamedIn(text, closure.scopes)) {
      const path = keys.join('.');
      if (typeof value === 'function') {
        const banned = BANNED_NAMES.find((each) => Math[each] === value);
        if (banned) add(banned, (part) => `"${path}"${where}, which is ${part}`);
        else if (!reached.has(value)) reached.set(value, path);
      } else if (hasLongFraction(value)) {
        const maths = mathsOfConstant(keys[0], closure);
        if (maths) add(maths, (part) => `"${path}"${where}, which was made with ${part}`);
      }
    }
  }
  return faults;
}

function* valuesNamedIn(code: string, scopes: readonly object[]): Generator<[string[], unknown]> {
  for (const { keys, isIndexed } of outerNamesIn(code)) {
    let value: unknown = scopes.find((scope) => Object.hasOwn(scope, keys[0]));
    let path: string[] = [];
    for (const key of keys) {
      if (!isObject(value)) break;
      // A module's name is the importer's own, or a test runner's.
      if (Reflect.get(value, Symbol.toStringTag) === 'Module') path = [];
      value = memberOf(value, key);
      path = [...path, key];
      yield [path, value];
    }
    // A table, of which any entry may be picked.
    if (!isIndexed || !isObject(value) || ArrayBuffer.isView(value) || value === Math) continue;
    for (const key of Object.keys(value)) {
      const member = memberOf(value, key);
      if (typeof member === 'function') yield [[...path, key], member];
    }
  }
}

/** An imported constant does not tell its file, so every file that has one of that name must agree. */
function mathsOfConstant(name: string, closure: Closure): ReturnType<typeof mathsBehind> {
  const own = mathsBehind(name, bareCode(closure.ownFile()));
  if (own !== undefined) return own;
  const others = closure.allFiles().filter((file) => file.includes(name));
  const found = others.map((file) => mathsBehind(name, bareCode(file)));
  return found.includes(null) ? null : found.find(Boolean);
}

function hasLongFraction(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return value % 1 !== 0 && Number(value.toPrecision(ROUND_DIGITS)) !== value;
  if (value instanceof Float64Array || value instanceof Float32Array)
    return value.some((each) => hasLongFraction(each));
  // An array of points, or of pairs.
  const entries = Array.isArray(value) || (depth === 1 && isObject(value)) ? Object.values(value) : [];
  return depth < 2 && entries.some((each) => hasLongFraction(each, depth + 1));
}

/** A test runner's imports are getters, so getters must run. One may throw when it is read out of turn. */
function memberOf(owner: object, key: string): unknown {
  try {
    return Reflect.get(owner, key);
  } catch {
    return undefined;
  }
}

function isObject(value: unknown): value is object {
  return Object(value) === value;
}
