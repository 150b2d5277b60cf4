import { LATEST_BEHAVIOUR } from '../behaviour/running.ts';
import type { InputLayout } from '../timeline/input/define-input.ts';
import type { Rules } from '../timeline/rules.ts';
import { MAX_CHANNELS } from './protocol/limits.ts';
import type { GameKind } from './protocol/messages.ts';

/** Throws a `TypeError` for rules that cannot be played online. */
export function onlineLayoutOf(rules: Rules): InputLayout {
  const layout = rules.input;
  if (!layout) throw new TypeError(`To be played online, ${rules.id} needs "input", from defineInput.`);
  if (rules.accepts) {
    throw new TypeError(
      `A match ticks 60 times a second, so ${rules.id} cannot have "accepts". Keep its turns in its state.`,
    );
  }
  if (layout.sizes.length > MAX_CHANNELS * layout.players) {
    throw new TypeError(`Online, a player's input may have ${MAX_CHANNELS} ranges, where five buttons count as one.`);
  }
  return layout;
}

/** What the relay is told of the rules. */
export function kindOf(rules: Rules): GameKind {
  const { players, sizes: allSizes, fields, presses, seated } = onlineLayoutOf(rules);
  const sizes = allSizes.slice(0, allSizes.length / players);
  const bitsOf = (names: readonly string[]): number[] =>
    sizes.map((_, i) =>
      fields.reduce((bits, { name, channel, bit }) => bits | (channel === i && names.includes(name) ? bit : 0), 0),
    );
  const shape = { seats: players, sizes, presses: bitsOf(presses), seated: bitsOf(seated) };
  return { id: rules.id, version: rules.version, behaviour: LATEST_BEHAVIOUR, shape };
}
