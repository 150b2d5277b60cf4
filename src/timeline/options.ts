import { quote } from './quote.ts';
import type { Rules, Seeded } from './rules.ts';

/**
 * A game was given an option that it lacks, or a value that the option cannot have. The message names the option.
 * @example
 * ```ts
 * try {
 *   startGame(rules, { seed: 0.5 });
 * } catch (error) {
 *   if (error instanceof OptionError) console.log(error.message);
 * }
 * ```
 */
export class OptionError extends Error {
  /** @ignore */
  override readonly name = 'OptionError';
}

type PathStep = PropertyKey | { key: PropertyKey };

interface Checked {
  value?: object;
  issues?: { message: string; path?: PathStep[]; expected?: string }[];
}

/** The options with their defaults filled in, as a copy that is plain JSON. */
export function checkOptions<Options>(rules: Rules, given: unknown): Seeded<Options> {
  const { seed, ...rest } = (given ?? {}) as Record<string, unknown>;
  if (!Number.isSafeInteger(seed)) {
    throw new OptionError(`Option "seed" of ${rules.id} must be a whole number, not ${quote(seed)}.`);
  }
  const unknown = (name: PropertyKey): OptionError => new OptionError(`${rules.id} has no option ${quote(name)}.`);
  if (!rules.options) {
    for (const name of Object.keys(rest)) throw unknown(name);
    return { seed } as Seeded<Options>;
  }
  const { value, issues } = rules.options['~standard'].validate(rest) as Checked;
  if (!issues) return JSON.parse(JSON.stringify({ seed, ...value }));
  const [{ message, path = [], expected }] = issues;
  const keys = path.map((step) => (typeof step === 'object' ? step.key : step));
  if (expected === 'never' && keys.length === 1) throw unknown(keys[0]);
  const subject = keys.length > 0 ? `Option ${quote(keys.join('.'))}` : 'An option';
  throw new OptionError(`${subject} of ${rules.id} is wrong: ${message}.`);
}
