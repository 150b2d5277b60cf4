// Plays a game's inputs again under other rules, which may have another input and other options.
import { LATEST_BEHAVIOUR } from '../behaviour/running.ts';
import { Game } from './game.ts';
import type { InputLayout } from './input/define-input.ts';
import { InputLog } from './input/input-log.ts';
import { checkOptions, OptionError } from './options.ts';
import type { Rules } from './rules.ts';

/**
 * Yields the new game before each tick, and returns it at the old one's tick. The old game is only read. Moves that
 * turn-based rules now refuse are left out. A game that began from a save of other rules goes on from its state instead.
 */
export function* playUnder(rules: Rules, old: Game): Generator<Game, Game> {
  const options = fitOptions(rules, old);
  if (old.firstTick > 0) {
    const log = new InputLog(rules);
    log.extend(old.tick);
    const saved = { tick: old.tick, log, logReplays: false, snapshot: () => old.snapshot() };
    return new Game(rules, options, LATEST_BEHAVIOUR, saved);
  }
  const game = new Game(rules, options, old.behaviour);
  const { tick: oldTick, lastTick } = old;
  let present = 0;
  for (let tick = 0; tick < lastTick; tick++) {
    yield game;
    stepAs(game, old, tick);
    if (tick < oldTick) present = game.tick;
  }
  while (!game.seek(present, 1)) yield game;
  return game;
}

function fitOptions(rules: Rules, { options }: Game): object {
  try {
    return checkOptions(rules, options);
  } catch (error) {
    if (error instanceof OptionError) return { seed: options.seed };
    throw error;
  }
}

function stepAs(game: Game, old: Game, tick: number): void {
  const [layout, oldLayout] = [game.rules.input, old.rules.input];
  if (layout) game.step(oldLayout ? fitInput(layout, [oldLayout.at(old, tick)].flat()) : []);
  else game.stepEncoded(!oldLayout && old.log.at(tick) < game.log.layout.sizes[0] ? old.log.at(tick) : 0);
}

/** Fields are matched by name. Those that have gone are dropped, and a value is brought into its field's range. */
function fitInput(layout: InputLayout, given: Record<string, number | boolean>[]): object[] {
  return given.slice(0, layout.players).map((input) => {
    const kept = layout.fields.filter(({ name }) => Object.hasOwn(input, name));
    return layout.fit(Object.fromEntries(kept.map(({ name, bit }) => [name, bit ? true : Number(input[name])])));
  });
}
