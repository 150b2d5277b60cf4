#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { RELAY_LIMITS } from '../relay/limits.ts';
import { onNetwork } from './on-network.ts';

/** From lib/src/cli, where this file runs. */
const PACKAGE = new URL('../../../', import.meta.url);
const [SITE_PORT, RELAY_PORT] = [2048, 2050];

const HELP = `Usage:
  bulwark [--port N] [--host ADDRESS] [--open]    Serve the site, and a relay for online play
  bulwark relay [--port N] [--host ADDRESS]       Serve a relay alone
  bulwark new FOLDER                              Write a small game to start from
  bulwark verify [--json] [--rules FILE] FILE...  Play replays headless and check their hashes

Options:
  --port N        The port (default ${SITE_PORT}, or ${RELAY_PORT} for a relay alone; 0 picks a free one)
  --host ADDRESS  The address to listen on (default 127.0.0.1: this machine only; 0.0.0.0: your network too)
  --trust-proxy   Count clients by the address that your proxy puts in X-Forwarded-For
  --limit NAME=N  Change one of the relay's limits, such as rooms=200
  --open          Open the site in the browser
  --json          Print the verdicts as JSON
  --rules FILE    A JavaScript module that exports the rules of your own game
  --help, --version

Exit status: 0 on success, 1 if the command or a replay fails, 2 for a wrong command.`;

class UsageError extends Error {}

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    args: withHost(process.argv.slice(2)),
    allowPositionals: true,
    options: {
      port: { type: 'string' },
      host: { type: 'string', default: '127.0.0.1' },
      'trust-proxy': { type: 'boolean' },
      limit: { type: 'string', multiple: true, default: [] },
      open: { type: 'boolean' },
      json: { type: 'boolean', default: false },
      rules: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  const [command, ...files] = positionals;
  if (values.help || values.version) {
    console.log(values.help ? HELP : JSON.parse(readFileSync(new URL('package.json', PACKAGE), 'utf8')).version);
    return 0;
  }
  if (command === 'new') {
    if (files.length !== 1 || files[0] === '') throw new UsageError('Name one folder, as in "bulwark new my-game".');
    const { createProject } = await import('./new-project.ts');
    console.log(createProject(files[0], fileURLToPath(PACKAGE)));
    return 0;
  }
  if (command === 'verify') {
    if (files.length === 0) throw new UsageError('Name one or more replay files to verify.');
    const { verify } = await import('./verify.ts');
    return (await verify(files, values.json, values.rules)) ? 0 : 1;
  }
  if (command !== undefined && command !== 'relay') throw new UsageError(`There is no command "${command}".`);
  if (files.length > 0) throw new UsageError(`A relay takes no "${files[0]}".`);
  const { host, port: givenPort = String(command ? RELAY_PORT : SITE_PORT) } = values;
  const port = Number(givenPort);
  if (!/^\d+$/.test(givenPort) || port > 65535) {
    throw new UsageError(`--port must be a whole number from 0 to 65535, not "${givenPort}".`);
  }
  // To Node, an empty host means every address.
  if (host === '') throw new UsageError('--host needs an address.');
  const limits = Object.fromEntries(values.limit.map(readLimit));
  const settings = { port, host, limits, trustProxy: values['trust-proxy'], log: console.log };
  const { serve, serveRelay } = await import('./serve.ts');
  const { address, close } = await (command
    ? serveRelay(settings)
    : serve(fileURLToPath(new URL('dist', PACKAGE)), settings));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, close);
  console.log(`${command ? 'The relay' : 'Bulwark'} is at ${address} (Ctrl+C stops it)`);
  for (const other of onNetwork(address)) console.log(`On your network it is at ${other}`);
  if (values.open && !command) openBrowser(address);
  return 0;
}

/** As in Vite, `--host` by itself means the whole network. */
function withHost(args: string[]): string[] {
  return args.map((arg, i) => (arg === '--host' && (args[i + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg));
}

function readLimit(given: string): [string, number] {
  const [, name, value] = /^(\w+)=(\d{1,15})$/.exec(given) ?? [];
  if (Object.hasOwn(RELAY_LIMITS, name)) return [name, Number(value)];
  throw new UsageError(`--limit takes NAME=N, not "${given}". The names are ${Object.keys(RELAY_LIMITS).join(', ')}.`);
}

function openBrowser(address: string): void {
  const openers: Record<string, string> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be opened. Open the address above yourself.'))
    .unref();
}

try {
  process.exitCode = await main();
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  const misused = error instanceof UsageError || code?.startsWith('ERR_PARSE_ARGS');
  console.error(`bulwark: ${message}${misused ? '\nSee "bulwark --help".' : ''}`);
  process.exitCode = misused ? 2 : 1;
}
