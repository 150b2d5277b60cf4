// Measures Bulwark beside Pixi and Phaser on the same seeded work, in one browser, and reports against the targets.
import { writeFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { launchChromium } from './browser.ts';
import { describeEnvironment } from './peers/environment.ts';
import { type Flags, parseFlags, USAGE } from './peers/flags.ts';
import { type Result, runHeat } from './peers/heat.ts';
import { SCENES, type SceneName } from './peers/protocol.ts';
import { REPORT_VERSION, type Report, toMarkdown } from './peers/report.ts';
import { countsOf, planHeat, type Skipped } from './peers/schedule.ts';
import { servePage } from './peers/serve-page.ts';
import { judgeTargets } from './peers/targets.ts';

async function measure(browser: Browser, address: string, flags: Flags): Promise<Report> {
  const environment = await describeEnvironment(browser, address, flags.headed);
  const results: Result[] = [];
  const skipped: Skipped[] = [];
  for (const scene of (Object.keys(SCENES) as SceneName[]).filter((name) => flags.scenes.includes(name))) {
    for (const count of countsOf(scene, flags)) {
      const heat = planHeat(scene, count, flags, results);
      skipped.push(...heat.skipped);
      results.push(...(await runHeat(browser, address, heat.entries, heat.rounds)));
    }
  }
  return { version: REPORT_VERSION, environment, results, skipped, targets: judgeTargets(results, environment.hasGpu) };
}

async function main(flags: Flags): Promise<void> {
  if (flags.headed && process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('--headed needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.');
  }
  console.error('Building the page');
  const { address, server } = await servePage();
  server.unref();
  const browser = await launchChromium({ headless: !flags.headed });
  try {
    const report = await measure(browser, address, flags);
    console.log(toMarkdown(report));
    if (flags.json) writeFileSync(flags.json, `${JSON.stringify(report, null, 2)}\n`);
  } finally {
    await browser.close();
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
