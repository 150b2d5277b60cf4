// Runs the built command. tests/browser/new-project.spec.ts installs and plays what it writes.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const home = mkdtempSync(join(tmpdir(), 'bulwark-'));
afterAll(() => rmSync(home, { recursive: true }));

const bulwarkNew = (args, env = process.env) =>
  spawnSync(process.execPath, [resolve('lib/src/cli/main.js'), 'new', ...args], { cwd: home, encoding: 'utf8', env });
const refusal = (status, text) => ({ status, stdout: '', stderr: expect.stringContaining(text) });

test('it fills a fresh repository, names the project after it, and will not write there twice', () => {
  const project = join(home, 'Deep Down!');
  mkdirSync(join(project, '.git'), { recursive: true });
  expect(bulwarkNew(['Deep Down!'])).toMatchObject({ status: 0, stdout: expect.stringContaining('cd "Deep Down!"') });
  const { name, dependencies } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
  const [packed] = readdirSync(join(project, 'vendor'));
  expect([name, dependencies['bulwark-engine']]).toEqual(['deep-down', `file:vendor/${packed}`]);
  expect(readFileSync(join(project, '.gitignore'), 'utf8')).toMatch(/node_modules.*headless/s);

  writeFileSync(join(project, 'README.md'), 'mine');
  expect(bulwarkNew(['Deep Down!'])).toMatchObject(refusal(1, '"Deep Down!" is not empty'));
  expect(readFileSync(join(project, 'README.md'), 'utf8')).toBe('mine');
});

test('each project has an id of its own, whatever its folder is called', () => {
  const ids = ['Café', 'one/游戏', 'two/游戏'].map((folder) => {
    expect(bulwarkNew([folder]).status).toBe(0);
    return /\bid: '(.*)'/.exec(readFileSync(join(home, folder, 'src/rules.ts'), 'utf8'))[1];
  });
  expect(ids.map((id) => id.replace(/-[\da-f]{8}$/, ''))).toEqual(['cafe', 'my-game', 'my-game']);
  expect(new Set(ids).size).toBe(3);
});

test('it names what is wrong, and writes nothing', () => {
  writeFileSync(join(home, 'file'), 'mine');
  const before = readdirSync(home);
  for (const args of [[], [''], ['a', 'b']]) expect(bulwarkNew(args)).toMatchObject(refusal(2, 'Name one folder'));
  expect(bulwarkNew(['file'])).toMatchObject(refusal(1, 'it is a file'));
  expect(bulwarkNew(['game'], { ...process.env, PATH: '' })).toMatchObject(refusal(1, '"npm pack" could not'));
  expect([readdirSync(home), readFileSync(join(home, 'file'), 'utf8')]).toEqual([before, 'mine']);
});
