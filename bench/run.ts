// The harness. A part measures through a `Run`, which gives whatever is compared its turns, so that a busy spell of the
// machine slows all alike: the works of a part, the contenders of a scene, and two builds.
import type { BrowserContextOptions, Page } from '@playwright/test';
import { type Summary, summarize } from '../src/devtools/statistics.ts';
import type { Flags } from './command.ts';

export interface Figure {
  /** It must make sense on its own, since the docs quote it. */
  what: string;
  figure: string;
}

export interface Table {
  head: string[];
  rows: string[][];
}

export interface Times extends Summary {
  samples: number[];
}

/** The built site, or the page on which Bulwark meets its peers. */
type Site = 'site' | 'peers';
/** Gives a blank page, and the address of a site of that build. */
export type Build = (site: Site, options?: BrowserContextOptions) => Promise<{ page: Page; address: string }>;

/** The command or one of its files is wrong. */
export class UsageError extends Error {}

export class Run {
  readonly figures: Figure[] = [];
  readonly tables: Table[] = [];
  readonly targets: { text: string; met: boolean }[] = [];
  readonly failures: string[] = [];
  /** What two builds are compared on: a number for each round, of which less is better. */
  readonly costs = new Map<string, number[]>();
  readonly flags: Flags;
  readonly hasPeers: boolean;
  /** Lets the other build take its turn, if there is one. Nothing of this build may be running meanwhile. */
  pass = async (): Promise<void> => {};
  private readonly build: Build;

  constructor(build: Build, flags: Flags, hasPeers = true) {
    this.build = build;
    this.flags = flags;
    this.hasPeers = hasPeers;
  }

  async open(site: Site, route = '', options?: BrowserContextOptions, prepare?: (page: Page) => void): Promise<Page> {
    await this.pass();
    const { page, address } = await this.build(site, options);
    prepare?.(page);
    await page.goto(`${address}#/${route}`);
    return page;
  }

  /** What each work gave in each round. Every other round runs backwards, so that no work always follows another. */
  async inTurns<Result>(works: (() => Result | Promise<Result>)[], rounds: number): Promise<Result[][]> {
    const results = works.map((): Result[] => []);
    for (let round = 0; round < (this.flags.rounds ?? rounds); round++) {
      await this.pass();
      const order = round % 2 === 0 ? [...works.keys()] : [...works.keys()].reverse();
      for (const i of order) results[i].push(await works[i]());
    }
    return results;
  }

  /** Calls each work `each` times a round, and gives its times. */
  async time(
    works: Record<string, () => unknown>,
    { warmUp, rounds, each }: Record<'warmUp' | 'rounds' | 'each', number>,
  ): Promise<Times[]> {
    for (const work of Object.values(works)) timeEach(warmUp, work);
    const turns = await this.inTurns(
      Object.values(works).map((work) => () => timeEach(each, work)),
      rounds,
    );
    return Object.keys(works).map((name, i) => this.cost(`${name}, ms`, turns[i]));
  }

  /** Notes the samples of each round, or one value for each. A single value counts as exact. */
  cost(name: string, rounds: (number | number[])[]): Times {
    this.costs.set(
      name,
      rounds.map((round) => summarize([round].flat()).mean),
    );
    const samples = rounds.flat();
    return { ...summarize(samples), samples };
  }

  figure(what: string, figure: string, target?: [text: string, met: boolean]): void {
    this.figures.push({ what, figure });
    if (target) this.target(`${what}: ${target[0]}`, target[1]);
  }

  target(text: string, met: boolean): void {
    this.targets.push({ text, met });
  }

  fail(what: string, error: Error): void {
    this.failures.push(`${what}: ${error.message.split('\n')[0]}`);
  }
}

/** Runs `work` `count` times, and gives the milliseconds of each. */
export function timeEach(count: number, work: () => unknown): number[] {
  const samples: number[] = [];
  for (let i = 0; i < count; i++) {
    const startMs = performance.now();
    work();
    samples.push(performance.now() - startMs);
  }
  return samples;
}

/** Measures with each run, one at a time: each goes on until it passes or ends. */
export async function interleave(runs: Run[], measure: (run: Run, index: number) => Promise<void>): Promise<void> {
  const waiting: (() => void)[] = [];
  const wait = (): Promise<void> => new Promise((resume) => waiting.push(resume));
  const wakeNext = (): void => waiting.shift()?.();
  const ends = runs.map(async (run, index) => {
    run.pass = () => {
      const resumed = wait();
      wakeNext();
      return resumed;
    };
    await wait();
    await measure(run, index).catch((error) => run.fail('The part ended early', error));
    wakeNext();
  });
  wakeNext();
  await Promise.all(ends);
}
