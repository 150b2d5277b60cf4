// Rigid bodies: boxes piled on hills beside three other engines, and how the cost follows their number and their sleep.
import { threeDigits } from '../format.ts';
import { ROLLBACK_TICKS } from '../headless/games.ts';
import { type Run, timeEach } from '../run.ts';
import { comb } from './comb.ts';
import { startOurs } from './ours.ts';
import { startBox2d, startMatter, startRapier } from './peers.ts';
import { type Contender, createPile, judgePile, type Pile } from './pile.ts';

const SETTLING_TICKS = 200;
const [ROUNDS, STEPS_PER_ROUND, ROLLBACKS_PER_ROUND] = [12, 25, 3];
const PEERS: Record<string, (pile: Pile) => Promise<Contender>> = {
  'Rapier 0.20, deterministic': (pile) => startRapier(pile, 'deterministic'),
  'Rapier 0.19, SIMD': (pile) => startRapier(pile, 'simd'),
  'Box2D 3, SIMD': startBox2d,
  'Phaser’s Matter': startMatter,
};

function pileFor(run: Run, count: number): Pile {
  const rounds = run.flags.rounds ?? ROUNDS;
  return createPile(count, SETTLING_TICKS + ROLLBACK_TICKS + 1 + rounds * (STEPS_PER_ROUND + ROLLBACKS_PER_ROUND));
}

async function race(run: Run, count: number): Promise<string[][]> {
  const pile = pileFor(run, count);
  const scene = `${count.toLocaleString('en-US')} boxes`;
  const contenders: [string, Contender][] = [['Bulwark', startOurs(pile)]];
  for (const [name, start] of run.hasPeers ? Object.entries(PEERS) : []) contenders.push([name, await start(pile)]);
  const works = Object.fromEntries(contenders.map(([name, { step }]) => [`${scene}: a step of ${name}`, step]));
  const steps = await run.time(works, { warmUp: SETTLING_TICKS, rounds: ROUNDS, each: STEPS_PER_ROUND });
  const verdicts = contenders.map(([, { poses }]) => judgePile(pile, poses()));

  const turns = contenders.flatMap(([, { step, history }]) => {
    if (!history) return [];
    history.keep();
    timeEach(ROLLBACK_TICKS + 1, step);
    const stepAndRollBack = (): number[] => {
      step();
      return timeEach(1, history.rollBack);
    };
    return () => Array.from({ length: ROLLBACKS_PER_ROUND }, stepAndRollBack).flat();
  });
  const rollbacks = (await run.inTurns(turns, ROUNDS)).map((rounds, i) =>
    run.cost(`${scene}: a rollback of ${contenders[i][0]}, ms`, rounds),
  );

  if (run.hasPeers) {
    // Only the deterministic build gives the same game on every machine, which a rollback over a network needs.
    for (const [what, [ours, deterministic, simd], most] of [
      ['step', steps, 1],
      ['rollback', rollbacks, 0.5],
    ] as const) {
      const figure = `${(ours.p50 / deterministic.p50).toFixed(2)} times as long (${(ours.p50 / simd.p50).toFixed(2)} against its SIMD build)`;
      run.figure(`A ${what} of ${scene}, against deterministic Rapier`, figure, [
        `at most ${most}`,
        ours.p50 <= most * deterministic.p50,
      ]);
    }
  }
  return contenders.map(([name, { history }], i) => [
    scene,
    name,
    threeDigits(steps[i].p50),
    history ? threeDigits(rollbacks[i].p50) : 'none',
    history ? threeDigits(history.bytes() / 1000) : 'none',
    verdicts[i].overlapPx.toFixed(2),
    String(verdicts[i].lost),
  ]);
}

async function scale(run: Run): Promise<void> {
  const [few, many] = [100, 1000].map((count) => startOurs(pileFor(run, count)));
  const sleepers = startOurs(createPile(1000, 0));
  for (let tick = 0; tick < 3000 && sleepers.awake() > 0; tick++) sleepers.step();
  if (sleepers.awake() > 0) throw new Error(`${sleepers.awake()} boxes do not fall asleep.`);
  const works = {
    '100 boxes: a step': few.step,
    '1,000 boxes: a step': many.step,
    '1,000 boxes asleep: a step': sleepers.step,
  };
  const [fewMs, manyMs, asleepMs] = (
    await run.time(works, { warmUp: SETTLING_TICKS, rounds: ROUNDS, each: STEPS_PER_ROUND })
  ).map(({ p50 }) => p50);
  run.figure('1,000 boxes, against 100', `${(manyMs / fewMs).toFixed(1)} times as long`, [
    'at most 12',
    manyMs <= 12 * fewMs,
  ]);
  run.figure('1,000 boxes asleep, against awake', `1/${Math.round(manyMs / asleepMs)} as long`, [
    'under 1/20',
    20 * asleepMs < manyMs,
  ]);
}

export async function rigid(run: Run): Promise<void> {
  const rows = [...(await race(run, 200)), ...(await race(run, 1000))];
  run.tables.push({
    head: ['Scene', 'Engine', 'Step, ms', 'Rollback, ms', 'State, kB', 'Overlap, px', 'Boxes lost'],
    rows,
  });
  await scale(run);
  await comb(run);
}
