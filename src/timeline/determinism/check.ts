// Plays a game three times, and compares every part of its state after every system: straight through; again after a
// rewind; and in a new world, with rollbacks on the way and a save in the middle. The first play is also watched for
// what would go otherwise in another browser.

import { requireWhole } from '../../bitmap/ranges.ts';
import { Random } from '../../ecs/random.ts';
import type { World } from '../../ecs/world.ts';
import { resumeGame } from '../files/save/restore.ts';
import { Game } from '../game.ts';
import { type Rules, type Seeded, systemName } from '../rules.ts';
import { firstDifference, StateDigests } from './digests.ts';
import { DeterminismError } from './error.ts';
import { Suspects } from './suspects.ts';
import { RulesWatch } from './watch-rules.ts';

/** What {@link checkDeterminism} takes. */
export interface DeterminismSettings<W extends World, Options, Input> {
  /** The game's options. They are `{ seed: 1 }` if left out. */
  options?: Seeded<Partial<Options>>;
  /** How many inputs to give. It is 1,000 if left out. */
  ticks?: number;
  /** Chooses each input, once. `random` is its own, not the world's. Without a pilot, the inputs are random. */
  pilot?: (world: W, random: Random) => Input;
}

const DEFAULT_TICKS = 1000;
const ROLLBACK_TICKS = 8;
const ROLLBACK_ONE_IN = 16;
const USUAL_CAUSES =
  'Look for a variable outside the world; an array, a bitmap or a Random that was never registered; or a query that should be a select.';

/**
 * Plays a game, rewinds it and plays it again, and throws a {@link DeterminismError} if the same inputs led to another
 * state, or could in another browser: the rules use `Math.sin`, `**` or their kin, or leave NaN in the state. The message
 * names the system and the cure. It sees only what its pilot makes happen.
 * It is for tests and tools: it reads the whole state after every system, so it takes many times as long as the game.
 * @example
 * ```ts
 * checkDeterminism(rules, { options: { seed: 1 }, ticks: 2000, pilot: (_, random) => ({ aim: random.below(360) }) });
 * ```
 */
export function checkDeterminism<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  { options, ticks = DEFAULT_TICKS, pilot }: DeterminismSettings<W, NoInfer<Options>, NoInfer<Input>> = {},
): void {
  requireWhole("checkDeterminism's ticks", ticks, 1, Number.MAX_SAFE_INTEGER);
  const step = pilot ? (game: Game, random: Random) => game.step(pilot(game.world, random)) : stepAtRandom;
  for (const _ of new DeterminismCheck(rules, options ?? { seed: 1 }).run(ticks, step));
}

export function stepAtRandom(game: Game, random: Random): boolean {
  return game.stepEncoded(...game.log.layout.pick(random));
}

export class DeterminismCheck {
  private readonly rules: Rules;
  private readonly watch: RulesWatch;
  private readonly first: Game;
  private readonly suspects: Suspects;
  /** What each system changed in the first play, tick by tick. */
  private readonly changes: number[][] = [];
  private readonly start: readonly number[];
  private digests: StateDigests;
  private failure: DeterminismError | undefined;

  constructor(rules: Rules, options: unknown) {
    this.rules = rules;
    this.watch = new RulesWatch(rules);
    this.first = new Game(Object.setPrototypeOf({ ...this.watch.code }, rules), options);
    this.suspects = new Suspects(this.first);
    this.digests = new StateDigests(this.first.world);
    this.start = [...this.digests.latest];
  }

  /** Yields the share that is done after each tick, so that a page can stay responsive. */
  *run(inputs: number, step: (game: Game, random: Random) => boolean): Generator<number> {
    const { first, suspects } = this;
    const random = new Random(first.options.seed + 1);
    first.probe = (system, index) => {
      system(first.world);
      suspects.noteChanges(systemName(first.rules, index));
      this.changes.push(this.digests.takeChanges());
    };
    for (let i = 0; i < inputs; i++) {
      this.attempt(() => step(first, random) && suspects.recordTick());
      yield i / inputs / 3;
    }
    this.requireNoStrayWrite();

    first.seek(0);
    suspects.noteRewind();
    this.compareFromHere(first, 'after a rewind');
    while (first.tick < first.lastTick) {
      this.attempt(() => first.advance());
      suspects.compareTick();
      yield (1 + first.tick / first.lastTick) / 3;
    }

    yield* this.playInNewWorlds(random);
    if (suspects.finding) throw suspects.finding;
    this.watch.readCode();
    const { faults } = this.watch;
    if (faults.length > 0) throw new DeterminismError(faults.map(({ message }) => message).join('\n'), faults[0]);
  }

  private *playInNewWorlds(random: Random): Generator<number> {
    const { rules } = this;
    const { options, log } = this.first;
    let game = new Game(rules, options);
    this.takeUp(game, this.start, 'createWorld');
    while (game.tick < log.length) {
      if (game.tick === log.length >> 1) {
        const before = this.digests.latest;
        game = resumeGame(rules, game.save());
        this.takeUp(game, before, 'resumeGame');
      }
      this.attempt(() => game.stepFrom(log) || this.fail(game, 'accepts', undefined, 'in a new world'));
      if (random.below(ROLLBACK_ONE_IN) === 0) {
        game.seek(
          Math.max(game.tick - 1 - random.below(ROLLBACK_TICKS), game.tick > log.length >> 1 ? log.length >> 1 : 0),
        );
        this.digests.takeChanges();
        while (game.tick < game.lastTick) this.attempt(() => game.advance());
      }
      yield (2 + game.tick / log.length) / 3;
    }
  }

  /** Goes on in a world that `maker` has just made, which must have the digests `expected`. */
  private takeUp(game: Game, expected: readonly number[], maker: string): void {
    this.compareFromHere(game, 'in a new world, or after a rollback');
    const part = this.digests.latest.findIndex((digest, i) => digest !== expected[i]);
    if (part >= 0) throw this.fail(game, maker, part, 'in a new world');
    game.keepRecent(ROLLBACK_TICKS);
  }

  private compareFromHere(game: Game, when: string): void {
    const { world, rules } = game;
    this.digests = new StateDigests(world);
    game.probe = (system, index) => {
      system(world);
      const expected = this.changes[world.tick * rules.systems.length + index];
      const part = firstDifference(expected, this.digests.takeChanges());
      if (part >= 0) this.fail(game, systemName(rules, index), part, when);
    };
  }

  /** A difference or a NaN is thrown once its tick is over, and before whatever else went wrong because of it. */
  private attempt(tick: () => unknown): void {
    try {
      tick();
    } catch (error) {
      throw this.watch.nan ?? this.failure ?? error;
    }
    const fault = this.watch.nan ?? this.failure;
    if (fault) throw fault;
  }

  private fail({ world }: Game, system: string, partIndex: number | undefined, when: string): DeterminismError {
    const { tick } = world;
    const part = partIndex === undefined ? undefined : world.registry.parts[partIndex].name;
    const takesChances = this.watch.faults.some((fault) => fault.system === system && fault.part === 'Math.random');
    const cause = takesChances ? 'It calls Math.random: use world.random.' : this.suspects.hint;
    const message = `At tick ${tick}, "${system}" gives another ${part ? `"${part}"` : 'answer'} ${when}. ${cause ?? USUAL_CAUSES}`;
    this.failure ??= new DeterminismError(message, { tick, system, part });
    return this.failure;
  }

  private requireNoStrayWrite(): void {
    const { tick } = this.first;
    const part = this.digests.findStrayWrite();
    if (!part) return;
    const fault = part.chunks
      ? 'was written through its "pixels". Use its methods, or call load afterwards'
      : 'was written at an id that was never spawned, or in a row that no run or pool has alive. For a table, use defineArray';
    throw new DeterminismError(`By tick ${tick}, "${part.name}" ${fault}.`, { tick, part: part.name });
  }
}
