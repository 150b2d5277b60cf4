#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

/** From lib/src/cli, where this file runs. */
const PACKAGE = new URL('../../../', import.meta.url);
const DEFAULT_PORT = 2048;

const HELP = `Usage:
  bulwark [--port N] [--host ADDRESS] [--open]    Serve the site
  bulwark new FOLDER                              Write a small game to start from
  bulwark verify [--json] [--rules FILE] FILE...  Play replays headless and check their hashes

Options:
  --port N        The port (default ${DEFAULT_PORT}; 0 picks a free one)
  --host ADDRESS  The address to listen on (default 127.0.0.1: this machine only)
  --open          Open the site in the browser
  --json          Print the verdicts as JSON
  --rules FILE    A JavaScript module that exports the rules of your own game
  --help, --version

Exit status: 0 on success, 1 if the command or a replay fails, 2 for a wrong command.`;

class UsageError extends Error {}

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'string', default: '127.0.0.1' },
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
  if (command !== undefined) throw new UsageError(`There is no command "${command}".`);
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) {
    throw new UsageError(`--port must be a whole number from 0 to 65535, not "${values.port}".`);
  }
  // To Node, an empty host means every address.
  if (values.host === '') throw new UsageError('--host needs an address.');
  const { serve } = await import('./serve.ts');
  const { address } = await serve(fileURLToPath(new URL('dist', PACKAGE)), { port, host: values.host });
  console.log(`Bulwark is at ${address} (Ctrl+C stops it)`);
  if (values.open) openBrowser(address);
  return 0;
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
