// A relay in a process of its own, which can be asked what it has used.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Usage } from './usage.ts';

export interface Server {
  readonly url: string;
  readonly port: number;
  /** What it has printed since its address. */
  readonly lines: string[];
  ask(question: keyof Usage): Promise<number>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const running = new Set<ChildProcess>();
process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** Runs `bulwark relay` with these options. */
export function runRelay(...options: string[]): Promise<Server> {
  return runServer(new URL('../../src/cli/main.js', import.meta.url), 'relay', '--port', '0', ...options);
}

/** The program must print its address first. */
export async function runServer(program: URL, ...args: string[]): Promise<Server> {
  const child = fork(program, args, {
    execArgv: ['--expose-gc', '--import', new URL('usage.js', import.meta.url).href],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  running.add(child);
  const exit = once(child, 'exit').then(() => running.delete(child));
  const unlessEnded = <Value>(answer: Promise<Value>): Promise<Value> =>
    Promise.race([answer, exit.then(() => Promise.reject(new Error('The server has ended.')))]);
  const output = createInterface(child.stdout as Readable);
  const [url] = /ws:\S+/.exec((await unlessEnded(once(output, 'line')))[0]) as string[];
  const lines: string[] = [];
  output.on('line', (line) => lines.push(line));
  return {
    url,
    port: Number(new URL(url).port),
    lines,
    async ask(question) {
      child.send(question);
      return (await unlessEnded(once(child, 'message')))[0];
    },
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exit;
    },
  };
}
