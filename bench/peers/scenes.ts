// Bulwark beside Pixi and Phaser on the same seeded work, in one browser.
import { shortCount, threeDigits } from '../format.ts';
import type { Run } from '../run.ts';
import { type Heat, runHeat } from './heat.ts';
import { type Contender, type Entry, MAIN_COUNT, SCENES, type SceneName } from './protocol.ts';
import { findRatios, isPeer } from './ratios.ts';

const MAX_FRAME_MS = 8000;
/** Of Phaser's images. Each takes about a kilobyte of heap, and every contender's page is open at once. */
const MAX_OBJECTS = 250_000;
const ROUNDS = { usual: 8, heavy: 3 };
const TIMES = [
  ['Main thread', 'mainThread'],
  ['Whole frame', 'wholeFrame'],
] as const;

/** Software WebGL draws one dart frame in a turn, and the main ratios should not rest on eight. */
export const artwork = (run: Run): Promise<void> => draw(run, 'artwork', [10_000, MAIN_COUNT, 1_000_000], 12);
export const sprites = (run: Run): Promise<void> => draw(run, 'sprites', [MAIN_COUNT], 6);

export async function collision(run: Run): Promise<void> {
  for (const [scene, count] of [
    ['sizes', MAIN_COUNT],
    ['camera', 1000],
    ['bodies', 10_000],
  ] as const) {
    const heat = await runHeat(run, entriesOf(run, scene, count), ROUNDS.usual);
    for (const ratio of findRatios(scene, heat)) run.figure(...ratio);
  }
  const fire = async (engine: 'bulwark' | 'arcade') =>
    (await run.open('peers')).evaluate((name) => window.peers.fireAtShield(name), engine);
  const [ours, theirs] = [await fire('bulwark'), await fire('arcade')];
  const what = 'Fast bullets that pass through a shield one pixel thick';
  run.cost(what, [ours.tunnelled]);
  run.figure(what, `${ours.tunnelled} of ${ours.fired}; in Phaser Arcade, ${theirs.tunnelled}`);
}

function entriesOf({ flags, hasPeers }: Run, scene: SceneName, count: number): Entry[] {
  const isChosen = (name: Contender): boolean =>
    (hasPeers || !isPeer(name)) && (flags.contenders?.includes(name) ?? true);
  return SCENES[scene].filter(isChosen).map((contender) => ({ scene, contender, count }) as Entry);
}

async function draw(run: Run, scene: 'artwork' | 'sprites', usualCounts: number[], mainRounds: number): Promise<void> {
  const heats = new Map<number, Heat>();
  for (const count of run.flags.counts ?? usualCounts) {
    const entries = entriesOf(run, scene, count).filter((entry) => !isTooHeavy(entry, heats.get(MAIN_COUNT)));
    const rounds = count === MAIN_COUNT ? mainRounds : count > MAIN_COUNT ? ROUNDS.heavy : ROUNDS.usual;
    heats.set(count, await runHeat(run, entries, rounds));
  }
  for (const ratio of findRatios(scene, heats.get(MAIN_COUNT) ?? {})) run.figure(...ratio);
  const columns = TIMES.flatMap(([label, time]) => [...heats].map(([count, heat]) => ({ label, time, count, heat })));
  run.tables.push({
    head: ['Median ms', ...columns.map(({ label, count }) => `${label} ${shortCount(count)}`)],
    rows: entriesOf(run, scene, 0).map(({ contender }) => [
      contender,
      ...columns.map(({ heat, time }) => (heat[contender] ? threeDigits(heat[contender][time].p50) : '')),
    ]),
  });
}

/** So that a machine with no GPU finishes in minutes. Bulwark always runs, so that two builds do the same work. */
function isTooHeavy({ contender, count }: Entry, main: Heat | undefined): boolean {
  const hasObjects = contender === 'phaser-images' || contender === 'phaser-canvas';
  const expectedMs = ((main?.[contender]?.wholeFrame.p50 ?? 0) * count) / MAIN_COUNT;
  return isPeer(contender) && ((hasObjects && count > MAX_OBJECTS) || expectedMs > MAX_FRAME_MS);
}
