import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, cpus, platform } from 'node:os';
import { type Finding, SOME_FAILED } from '../figures.ts';
import { type MeasuredPart, PARTS, type PartName } from './parts.ts';

const git = (...args: string[]): string => execFileSync('git', args, { encoding: 'utf8' }).trim();

/** Runs a part's command in a process of its own, and gathers what it finds. It throws if the command fails. */
export async function measurePart(name: PartName): Promise<MeasuredPart> {
  const [script, file, flags] = PARTS[name];
  const isDirty = git('status', '--porcelain', '--', '.', ':!docs', ':!README.md') !== '';
  const part: MeasuredPart = {
    command: `npm run ${script}${flags && ` -- ${flags}`}`,
    commit: git('rev-parse', '--short', 'HEAD') + (isDirty ? '-dirty' : ''),
    date: new Date().toISOString().slice(0, 10),
    seconds: 0,
    machine: `${availableParallelism()} cores of ${cpus()[0]?.model}, ${platform()}, Node ${process.version}`,
    figures: [],
    tables: [],
  };
  const startMs = performance.now();
  const child = fork(`lib/bench/${file}`, flags.split(' ').filter(Boolean), { execArgv: ['--expose-gc'] });
  child.on('message', (finding: Finding) => {
    if ('what' in finding) part.figures.push(finding);
    else if ('rows' in finding) part.tables.push(finding);
    else part.browser = finding.browser;
  });
  const [status] = await once(child, 'close');
  if (status !== 0 && status !== SOME_FAILED) throw new Error(`"${part.command}" ended with status ${status}.`);
  part.seconds = Math.round((performance.now() - startMs) / 1000);
  return part;
}
