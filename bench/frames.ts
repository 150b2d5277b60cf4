// `npm run bench`: the frame benchmark, from the shell.
import { writeFileSync } from 'node:fs';
import { compareReports } from '../src/devtools/benchmark/compare.ts';
import { toCsv, toJson } from '../src/devtools/benchmark/export.ts';
import { record } from './figures.ts';
import { HELP, readCommand, UsageError } from './frames/arguments.ts';
import { clearProgress, formatComparison, formatReport, showProgress, summaryTable } from './frames/print.ts';

const EXIT = { passed: 0, regressed: 1, misused: 2, failed: 3 } as const;

async function main(): Promise<number> {
  const command = readCommand(process.argv.slice(2));
  if (!command) {
    console.log(HELP);
    return EXIT.passed;
  }
  // Playwright takes a while to load, and a wrong command has no need of it.
  const { runInBrowser } = await import('./frames/drive.ts');
  const report = await runInBrowser(command, showProgress).finally(clearProgress);
  console.log(formatReport(report));
  record(summaryTable(report));
  if (command.jsonPath) writeFileSync(command.jsonPath, toJson(report));
  if (command.csvPath) writeFileSync(command.csvPath, toCsv(report));
  if (!command.baseline) return report.void === null ? EXIT.passed : EXIT.failed;

  const comparison = compareReports(command.baseline, report);
  console.log(`\n${formatComparison(comparison)}`);
  if (comparison.changes.length === 0) return EXIT.failed;
  return comparison.regressed ? EXIT.regressed : EXIT.passed;
}

try {
  process.exitCode = await main();
} catch (error) {
  const misused = error instanceof UsageError;
  console.error(`bench: ${(error as Error).message}${misused ? '\nSee "npm run bench -- --help".' : ''}`);
  process.exitCode = misused ? EXIT.misused : EXIT.failed;
}
