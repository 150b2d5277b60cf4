// `npm run bench`.
import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus, platform } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compareReports } from '../src/devtools/benchmark/compare.ts';
import { toCsv, toJson } from '../src/devtools/benchmark/export.ts';
import { buildCommit, git, serveBuild } from './builds.ts';
import { closeChromium, openChromium } from './chromium.ts';
import { type Flags, HELP, readCommand } from './command.ts';
import { COMPARISON_HEAD, compareCosts, WORSE } from './compare.ts';
import { markdownTable } from './format.ts';
import { PARTS, type PartName } from './parts.ts';
import { formatComparison, formatReport } from './print.ts';
import { type FiguresReport, formatPart, publish } from './report/publish.ts';
import { type Build, interleave, Run, UsageError } from './run.ts';
import { runBenchmarkPage } from './site/frames.ts';

const EXIT = { passed: 0, regressed: 1, misused: 2, failed: 3 } as const;

async function measureFrames(flags: Flags, build: Build): Promise<number> {
  const report = await runBenchmarkPage(new Run(build, flags), flags);
  console.log(formatReport(report));
  if (flags.jsonPath) writeFileSync(flags.jsonPath, toJson(report));
  if (flags.csvPath) writeFileSync(flags.csvPath, toCsv(report));
  if (!flags.baseline) return report.void === null ? EXIT.passed : EXIT.failed;

  const comparison = compareReports(flags.baseline, report);
  console.log(`\n${formatComparison(comparison)}`);
  if (comparison.changes.length === 0) return EXIT.failed;
  return comparison.regressed ? EXIT.regressed : EXIT.passed;
}

async function measureParts(flags: Flags, build: Build): Promise<number> {
  const isDirty = git('status', '--porcelain', '--', '.', ':!docs', ':!README.md') !== '';
  const commit = git('rev-parse', '--short', 'HEAD') + (isDirty ? '-dirty' : '');
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${platform()}, Node ${process.version}`;
  // The peers are the same beside either build, so a comparison alone has no need of them.
  const sides = [{ parts: PARTS, build, hasPeers: !flags.against || flags.publish }];
  if (flags.against) {
    console.error(`Building ${flags.against}`);
    const root = buildCommit(flags.against);
    const parts = (await import(pathToFileURL(join(root, 'lib/bench/parts.js')).href)).PARTS;
    sides.push({ parts, build: serveBuild(root, () => openChromium(flags.headed)), hasPeers: false });
  }
  const report: FiguresReport = {};
  let status: number = EXIT.passed;
  for (const name of flags.parts) {
    console.log(`\n== ${name}, on ${machine}`);
    const startMs = performance.now();
    const runs = sides.map((side) => new Run(side.build, flags, side.hasPeers));
    await interleave(runs, (run, side) => sides[side].parts[name](run));
    const browser = await closeChromium();
    const [{ figures, tables, failures }] = runs;
    const command = `npm run bench -- ${[name, ...flags.settings].join(' ')}`;
    const [date, seconds] = [new Date().toISOString().slice(0, 10), Math.round((performance.now() - startMs) / 1000)];
    const against = flags.against
      ? { commit: git('rev-parse', '--short', flags.against), rows: compareCosts(runs[1].costs, runs[0].costs) }
      : undefined;
    const part = { command, commit, date, machine, browser, figures, tables, against };
    console.log(`${formatPart(part)}\n`);
    status = Math.max(status, judge(name, runs));
    console.log(`${name} took ${seconds} s.`);
    // After each part, so that a run that is stopped loses only the one under way.
    report[name] = part;
    if (flags.jsonPath) writeFileSync(flags.jsonPath, `${JSON.stringify(report, null, 2)}\n`);
    if (flags.publish && failures.length === 0) publish({ [name]: part });
  }
  return status;
}

/** Prints how a part stands to its targets, and to the earlier build. */
function judge(name: PartName, [run, earlier]: Run[]): number {
  for (const { text, met } of run.targets) console.log(`${met ? 'met   ' : 'MISSED'} ${text}`);
  for (const failure of run.failures) console.log(`FAILED ${failure}`);
  for (const failure of earlier?.failures ?? []) console.log(`FAILED in the earlier build. ${failure}`);
  const rows = earlier && compareCosts(earlier.costs, run.costs);
  if (rows)
    console.log(
      rows.length > 0 ? `\n${markdownTable(COMPARISON_HEAD, rows)}` : `Nothing of ${name} could be compared.`,
    );
  if (run.failures.length > 0 || earlier?.failures.length) return EXIT.failed;
  const hasRegressed = rows ? rows.some((row) => row.includes(WORSE)) : run.targets.some(({ met }) => !met);
  return hasRegressed ? EXIT.regressed : EXIT.passed;
}

async function main(): Promise<number> {
  const flags = readCommand(process.argv.slice(2));
  if (!flags) console.log(HELP);
  else if (flags.publish && flags.parts.length === 0) publish({});
  else {
    const measure = flags.parts.length > 0 ? measureParts : measureFrames;
    return measure(
      flags,
      serveBuild(process.cwd(), () => openChromium(flags.headed)),
    ).finally(closeChromium);
  }
  return EXIT.passed;
}

try {
  process.exitCode = await main();
} catch (error) {
  const misused = error instanceof UsageError;
  console.error(`bench: ${(error as Error).message}${misused ? '\nSee "npm run bench -- --help".' : ''}`);
  process.exitCode = misused ? EXIT.misused : EXIT.failed;
}
