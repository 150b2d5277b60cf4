// Faults that repeat in one JavaScript engine and part in another, so that playing again cannot find them: inexact maths
// and NaN. `Math.random` is watched with them. The check and the dev server both use this.
import type { World } from '../../ecs/world.ts';
import { originalOf, type Rules, standIn, systemName } from '../rules.ts';
import { withClosures } from './closures.ts';
import { BANNED_NAMES, type BannedName, faultAndCure } from './cures.ts';
import { DeterminismError } from './error.ts';
import { countFloatWords, findNaN } from './find-nan.ts';
import { findCodeFaults } from './read-code.ts';

type WatchedCode = Pick<Rules, 'createWorld' | 'accepts' | 'systems'>;
type MathFunction = (...numbers: number[]) => number;

const math: Record<BannedName, MathFunction> = Math;
const NAN_CURE =
  'Browsers store NaN with different bits. Look for 0 / 0, the root of a negative number, or a read of something undefined; to mean "none", use a number such as -1.';

export class RulesWatch {
  /** The rules' own functions, each with the watch around it. */
  readonly code: WatchedCode;
  /** One for each system and each thing that it must not use, in the order in which they were found. */
  readonly faults: DeterminismError[] = [];
  /** The first NaN, which is among the faults too. It spreads, so later ones say nothing. */
  nan: DeterminismError | undefined;
  private readonly onFault: ((fault: DeterminismError) => void) | undefined;
  private readonly wordsPerSystem: number;
  private readonly spies = Object.fromEntries(BANNED_NAMES.map((name) => [name, this.spyOn(name)]));
  private running: { system: string; tick: number } | undefined;
  private wordsAllowed = 0;
  private hasSkipped = false;

  /** With `wordsPerSystem`, a larger state is searched for NaN only every so many systems. */
  constructor(rules: Rules, onFault?: RulesWatch['onFault'], wordsPerSystem = Number.POSITIVE_INFINITY) {
    this.onFault = onFault;
    this.wordsPerSystem = wordsPerSystem;
    const createWorld = originalOf(rules.createWorld);
    const accepts = rules.accepts && originalOf(rules.accepts);
    const create: Rules['createWorld'] = (options) => {
      const world = this.run('createWorld', 0, () => createWorld.call(rules, options));
      if (world?.registry) this.searchForNaN(world, 'createWorld');
      return world;
    };
    this.code = {
      createWorld: standIn(createWorld, create),
      systems: rules.systems.map((listed, index) => {
        const [system, name] = [originalOf(listed), systemName(rules, index)];
        const watched = (world: World): void => {
          this.run(name, world.tick, () => system(world));
          if (this.mayRead(world)) this.searchForNaN(world, name);
        };
        return standIn(system, watched, listed.name);
      }),
      ...(accepts && {
        accepts: standIn(accepts, (world, input) =>
          this.run('accepts', world.tick, () => accepts.call(rules, world, input)),
        ),
      }),
    };
  }

  /** Adds the faults that only the text of the rules shows. They have no tick, so theirs is 0. */
  readCode(): void {
    const { createWorld, accepts, systems } = this.code;
    const named = systems.map((system, index) => [systemName(this.code, index), system] as const);
    withClosures((closureOf) => {
      for (const [system, code] of [['createWorld', createWorld], ['accepts', accepts], ...named] as const) {
        for (const { part, text } of code ? findCodeFaults(code, closureOf) : [])
          this.note(system, 0, part, () => text);
      }
    });
  }

  /** `Math` is changed only while the rules run, so a view is neither slowed nor blamed. */
  private run<Result>(system: string, tick: number, work: () => Result): Result {
    const outer = BANNED_NAMES.map((name) => Math[name]);
    const { running } = this;
    this.running = { system, tick };
    for (const name of BANNED_NAMES) math[name] = this.spies[name];
    try {
      return work();
    } finally {
      for (const [i, name] of BANNED_NAMES.entries()) math[name] = outer[i];
      this.running = running;
    }
  }

  /** It asks who is running at each call, since `createWorld` may keep it for a system or a view. */
  private spyOn(name: BannedName): MathFunction {
    const [real, part] = [math[name], `Math.${name}`];
    return (...numbers) => {
      const { system, tick = 0 } = this.running ?? {};
      if (system) this.note(system, tick, part, () => `calls ${part} at tick ${tick}, ${faultAndCure(name)}`);
      return real(...numbers);
    };
  }

  private mayRead(world: World): boolean {
    this.wordsAllowed += this.wordsPerSystem;
    const may = this.wordsAllowed >= countFloatWords(world);
    if (may) this.wordsAllowed = 0;
    else this.hasSkipped = true;
    return may;
  }

  private searchForNaN(world: World, system: string): void {
    const { tick } = world;
    const found = this.nan ? undefined : findNaN(world);
    const isCertain = !this.hasSkipped || system === 'createWorld';
    this.hasSkipped = false;
    if (!found) return;
    const { part, place } = found;
    const fault = isCertain
      ? `${subjectOf(system)} leaves NaN in ${place} at tick ${tick}.`
      : `By tick ${tick}, ${place} is NaN. checkDeterminism names the system.`;
    this.nan = new DeterminismError(`${fault} ${NAN_CURE}`, { tick, system: isCertain ? system : undefined, part });
    this.add(this.nan);
  }

  private note(system: string, tick: number, part: string, text: () => string): void {
    if (this.faults.some((fault) => fault.system === system && fault.part === part)) return;
    this.add(new DeterminismError(`${subjectOf(system)} ${text()}`, { tick, system, part }));
  }

  private add(fault: DeterminismError): void {
    this.faults.push(fault);
    this.onFault?.(fault);
  }
}

function subjectOf(system: string): string {
  return system === 'createWorld' || system === 'accepts' ? `The rules’ ${system}` : `System "${system}"`;
}
