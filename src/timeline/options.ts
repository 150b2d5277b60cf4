import { checksum } from './files/checksum.ts';
import { isDeeperThan } from './nesting.ts';
import { quote } from './quote.ts';
import type { OptionsSchema, Rules, Seeded } from './rules.ts';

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
  /** @internal */
  override readonly name = 'OptionError';
}

const MAX_LEVELS = 200;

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
  if (!rules.options) {
    for (const name of Object.keys(rest)) throw unknownOption(rules, name);
    return { seed } as Seeded<Options>;
  }
  const stored = toStored(rules, validate(rules, rest));
  // A save or a replay holds the options as they are now, and has them checked again when it is opened.
  const again = toStored(rules, validate(rules, stored, 'would be refused when its game is opened again'));
  const changed = Object.keys({ ...stored, ...again }).find(
    (key) => checksum([stored[key]]) !== checksum([again[key]]),
  );
  if (changed === undefined) return { seed, ...stored } as Seeded<Options>;
  throw new OptionError(
    `Option ${quote(changed)} of ${rules.id} changes each time that it is checked, so it cannot be stored.`,
  );
}

function validate(rules: Rules, options: object, verdict = 'is wrong'): object | undefined {
  const { value, issues } = (rules.options as OptionsSchema<object>)['~standard'].validate(options) as Checked;
  if (!issues) return value;
  const [{ message, path = [], expected }] = issues;
  const keys = path.map((step) => (typeof step === 'object' ? step.key : step));
  if (expected === 'never' && keys.length === 1) throw unknownOption(rules, keys[0]);
  const subject = keys.length > 0 ? `Option ${quote(keys.join('.'))}` : 'An option';
  throw new OptionError(`${subject} of ${rules.id} ${verdict}: ${message}.`);
}

function toStored({ id }: Rules, options: object = {}): Record<string, unknown> {
  for (const [name, option] of Object.entries(options)) {
    if (isDeeperThan(MAX_LEVELS, [option]))
      throw new OptionError(`Option ${quote(name)} of ${id} is nested more than ${MAX_LEVELS} levels deep.`);
    JSON.stringify(option, (_, value) => {
      if (typeof value === 'number' ? Number.isFinite(value) : typeof value !== 'bigint') return value;
      throw new OptionError(
        `Option ${quote(name)} of ${id} holds ${value}, which no save or replay can store. Give a finite number.`,
      );
    });
  }
  return JSON.parse(JSON.stringify(options));
}

function unknownOption({ id }: Rules, name: PropertyKey): OptionError {
  return new OptionError(`${id} has no option ${quote(name)}.`);
}
