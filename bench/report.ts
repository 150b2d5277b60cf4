// `npm run bench:report`: measures the published figures, or some parts of them, and rewrites the docs from the report.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { measurePart } from './report/measure.ts';
import { type FiguresReport, PARTS, type PartName, REPORT_PATH } from './report/parts.ts';
import { publish } from './report/publish.ts';

const NAMES = Object.keys(PARTS) as PartName[];
const USAGE = `Usage: npm run bench:report -- [PART…]
Measures the parts that are named, or all of them, into ${REPORT_PATH}. It then draws the chart and fills the tables of
docs/performance.md and the README; with --publish it does only that. The parts are ${NAMES.join(', ')}.`;

const asked = process.argv.slice(2);
const unknown = asked.find((name) => name !== '--publish' && !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(unknown === '--help' ? USAGE : `There is no part "${unknown}".\n${USAGE}`);
  process.exit(unknown === '--help' ? 0 : 2);
}

const report: FiguresReport = existsSync(REPORT_PATH) ? JSON.parse(readFileSync(REPORT_PATH, 'utf8')) : {};
const failures: string[] = [];
for (const name of NAMES.filter((each) => asked.length === 0 || asked.includes(each))) {
  console.log(`\n== ${name}`);
  try {
    report[name] = await measurePart(name);
    // After each part, so that a run that is stopped loses only the one under way.
    save();
  } catch (error) {
    failures.push(`The part "${name}" keeps its earlier figures. ${(error as Error).message}`);
  }
}
save();
if (failures.length > 0) {
  console.error(failures.join('\n'));
  process.exitCode = 1;
}

function save(): void {
  const ordered = Object.fromEntries(NAMES.flatMap((name) => (report[name] ? [[name, report[name]]] : [])));
  writeFileSync(REPORT_PATH, `${JSON.stringify(ordered, null, 2)}\n`);
  for (const [path, text] of Object.entries(publish(ordered))) writeFileSync(path, text);
}
