// Runs the built site's own benchmark page, so the shell and the page measure the same thing.
import type { Choice, Remote, RemoteWindow } from '../../src/devtools/benchmark/remote.ts';
import type { Report } from '../../src/devtools/benchmark/report.ts';
import { formatCount, titleOf } from '../../src/devtools/benchmark/wording.ts';
import type { Flags } from '../command.ts';
import { clearProgress, showProgress } from '../print.ts';
import { type Run, UsageError } from '../run.ts';

const VIEWPORT = { width: 1280, height: 800 };
/** The parts in Node give the ticks of these scenes, and a tick should have one figure. */
const TIMED_IN_NODE = ['avalanche', 'storm-100k'];

/** What a command asks of the scenes that the page offers. */
export function choose(flags: Flags, offered: Remote['scenes']): Choice {
  const { ramp, renderer = 'both', seconds, baseline } = flags;
  const ids = offered.map(({ id }) => id);
  const usual = ramp ? [] : offered.filter(({ byDefault }) => byDefault).map(({ id }) => id);
  const sceneIds = (flags.sceneIds ?? usual).flatMap((asked) => {
    if (asked === 'all') return ids;
    const id = ids.find((known) => known.toLowerCase() === asked.toLowerCase());
    if (!id) throw new UsageError(`There is no scene "${asked}". The scenes are ${ids.join(', ')}.`);
    return id;
  });
  const mayRun = (kind: string): boolean => renderer === kind || renderer === 'both' || renderer === 'auto';
  if (baseline && !baseline.scenes.some((scene) => sceneIds.includes(scene.id) && mayRun(scene.renderer))) {
    const held = baseline.scenes.map((scene) => `${scene.id} on ${scene.renderer}`).join(', ') || 'no scenes';
    throw new UsageError(`The baseline shares no scene with this run. It has ${held}.`);
  }
  return { sceneIds, ramp, renderer, seconds };
}

export async function runBenchmarkPage(run: Run, flags: Flags): Promise<Report> {
  const page = await run.open('site', 'bench', { viewport: VIEWPORT });
  const offered = await page.waitForFunction(() => (window as RemoteWindow).bulwarkBench?.scenes);
  const choice = choose(flags, (await offered.jsonValue()) ?? []);
  // The page tells its progress between rounds. A dialog holds it there while the other build takes its turn.
  page.on('dialog', async (dialog) => {
    showProgress(...(JSON.parse(dialog.message()) as [number, string]));
    await run.pass();
    await dialog.accept().catch(() => {});
  });
  const report = await page
    .evaluate(
      (chosen) =>
        (window as unknown as Required<RemoteWindow>).bulwarkBench.run(chosen, (...progress) =>
          alert(JSON.stringify(progress)),
        ),
      choice,
    )
    .catch((error: Error) => {
      throw new Error(explain(error.message));
    })
    .finally(clearProgress);
  await page.close();
  return report;
}

function explain(message: string): string {
  if (message.includes('AbortError')) return 'The run was cancelled.';
  if (message.includes('has been closed')) return 'The browser was closed before the run ended.';
  if (message.includes('crashed')) return 'The browser crashed, perhaps for lack of memory. Try fewer scenes.';
  return message.split('\n')[0].replace(/^page\.evaluate: (\w*Error: )?/, '');
}

async function measure(run: Run, flags: Partial<Flags>): Promise<Report> {
  const report = await runBenchmarkPage(run, { ...run.flags, ...flags });
  if (report.void !== null) throw new Error(report.void);
  return report;
}

export async function frames(run: Run): Promise<void> {
  const { scenes } = await measure(run, { renderer: run.flags.renderer ?? 'auto' });
  for (const scene of scenes) {
    for (const time of ['simulation', 'draw', 'interval'] as const) {
      run.cost(
        `${titleOf(scene)}: ${time}, ms`,
        scene.rounds.map((round) => round[`${time}Ms`]),
      );
    }
  }
  run.tables.push({
    head: ['Scene', 'Simulation, median ms', 'Draw, median ms', 'Frames a second', 'Missed'],
    rows: scenes.map((scene) => [
      titleOf(scene),
      TIMED_IN_NODE.includes(scene.id) ? 'see below' : scene.simulation.p50.toFixed(2),
      scene.draw.p50.toFixed(2),
      scene.averageFps.toFixed(1),
      `${scene.missedFrames} of ${scene.interval.count}`,
    ]),
  });
}

export async function ramp(run: Run): Promise<void> {
  const [reports] = await run.inTurns([() => measure(run, { ramp: true, sceneIds: undefined, renderer: 'canvas' })], 2);
  const loads = reports.flatMap(({ ramps }) => ramps[0].repeats);
  const periodNs = 1e9 / reports[0].environment.refreshHz;
  run.cost(
    'A frame’s time over the largest Storm that it holds, ns',
    loads.map((load) => periodNs / Math.max(1, load)),
  );
  const thousands = Math.round(loads.reduce((sum, load) => sum + load) / loads.length / 1000);
  run.figure(
    'The largest Storm that the canvas holds at 60 frames a second',
    `${formatCount(1000 * thousands)} projectiles`,
  );
}
