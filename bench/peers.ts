// Measures Bulwark beside Pixi and Phaser on the same seeded work, in one browser.
import { writeFileSync } from 'node:fs';
import { record, SOME_FAILED } from './figures.ts';
import { type Launched, launchOnGpu, softwareWarning } from './gpu.ts';
import { describeEnvironment } from './peers/environment.ts';
import { type Flags, parseFlags, USAGE } from './peers/flags.ts';
import { type Failed, type Result, runHeat } from './peers/heat.ts';
import { SCENES, type SceneName } from './peers/protocol.ts';
import { findRatios } from './peers/ratios.ts';
import { REPORT_VERSION, type Report, summaryTable, toMarkdown } from './peers/report.ts';
import { countsOf, planHeat, type Skipped } from './peers/schedule.ts';
import { servePage } from './peers/serve-page.ts';

async function measure(launched: Launched, address: string, flags: Flags): Promise<Report> {
  const environment = await describeEnvironment(launched, address, flags.headed);
  const results: Result[] = [];
  const skipped: Skipped[] = [];
  const failed: Failed[] = [];
  for (const scene of (Object.keys(SCENES) as SceneName[]).filter((name) => flags.scenes.includes(name))) {
    for (const count of countsOf(scene, flags)) {
      const heat = planHeat(scene, count, flags, results);
      skipped.push(...heat.skipped);
      const outcome = await runHeat(launched.browser, address, heat.entries, heat.rounds);
      results.push(...outcome.results);
      failed.push(...outcome.failed);
    }
  }
  return { version: REPORT_VERSION, environment, results, skipped, failed, ratios: findRatios(results) };
}

async function main(flags: Flags): Promise<void> {
  const launched = await launchOnGpu(flags.headed);
  try {
    console.error('Building the page');
    const { address, server } = await servePage();
    server.unref();
    const report = await measure(launched, address, flags);
    console.log(toMarkdown(report));
    if (!launched.hasGpu) console.log(`\n${softwareWarning(launched.renderer)}`);
    if (flags.json) writeFileSync(flags.json, `${JSON.stringify(report, null, 2)}\n`);
    const tables = (['artwork', 'sprites'] as const).map((scene) => summaryTable(report, scene));
    const failures = report.failed.map(({ scene, contender, reason }) => ({
      what: `Failed: ${contender} in ${scene}`,
      figure: reason,
    }));
    for (const finding of [...report.ratios, ...failures, ...tables.filter(({ rows }) => rows.length > 0)])
      record(finding);
    if (failures.length > 0) process.exitCode = SOME_FAILED;
  } finally {
    await launched.browser.close();
  }
}

function fail(error: unknown, exitCode: number, hint = ''): never {
  console.error(`${error instanceof Error ? error.message : error}${hint}`);
  process.exit(exitCode);
}

function readFlags(): Flags {
  try {
    return parseFlags(process.argv.slice(2));
  } catch (error) {
    return fail(error, 2, `\n${USAGE}`);
  }
}

const flags = readFlags();
if (flags.help) console.log(USAGE);
else await main(flags).catch((error: unknown) => fail(error, 1));
