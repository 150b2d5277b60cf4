// `bulwark new`: the starter game, with a packed copy of the engine, so that it needs neither a registry's nor this one.
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { packEngine } from './pack-engine.ts';

const TEMPLATE = 'examples/starter';
const SCRIPTS = { dev: 'vite', test: 'vitest run', build: 'tsc && vite build', preview: 'vite preview' };
const TOOLS = ['typescript', 'vite', 'vitest'];
const RULES = join('src', 'rules.ts');
const LONGEST_NAME = 40;
const ID_BYTES = 4;

const FAULTS: Record<string, string> = {
  ENOTDIR: 'it is a file, or lies under one',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** Writes a project into a new or empty folder, from the engine in `root`. Returns what to tell the user. */
export function createProject(folder: string, root: string): string {
  inFolder(folder, () => requireEmpty(folder));
  const engine = packEngine(root);
  const enginePath = `vendor/${engine.name}`;
  const template = readTemplate(join(root, TEMPLATE));
  const name = nameOf(folder);
  // Saves are kept by the rules' id, and projects share an origin: every dev server has the same port. Names recur.
  const id = `${name}-${randomBytes(ID_BYTES).toString('hex')}`;
  const files = {
    ...template,
    [RULES]: String(template[RULES]).replace(/\bid: '.*'/, `id: '${id}'`),
    [enginePath]: engine.bytes,
    'package.json': `${JSON.stringify(manifestOf(name, root, enginePath), null, 2)}\n`,
    // npm leaves a file of this name out of a package, so the template cannot have it.
    '.gitignore': 'node_modules/\ndist/\nheadless/\n',
  };
  inFolder(folder, () => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content, { flag: 'wx' });
    }
  });
  const enter = resolve(folder) === resolve() ? [] : [`cd ${/^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`}`];
  const steps = [...enter, 'npm install', 'npm run dev'];
  return `Your game is in ${resolve(folder)}. To play it:\n\n  ${steps.join('\n  ')}\n\nIts README.md says what to change first.`;
}

function requireEmpty(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })) return;
  // A repository that was just made or cloned counts as empty.
  const [first] = readdirSync(folder).filter((name) => !['.git', '.DS_Store'].includes(name));
  if (first) throw new Error(`"${folder}" is not empty: it has "${first}". Name a new or an empty folder.`);
}

function inFolder(folder: string, act: () => void): void {
  try {
    act();
  } catch (error) {
    const fault = FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault ? new Error(`A project cannot be made in "${folder}": ${fault}.`) : error;
  }
}

function readTemplate(template: string): Record<string, Buffer> {
  const paths = readdirSync(template, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => !path.startsWith('node_modules') && statSync(join(template, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(template, path))]));
}

function nameOf(folder: string): string {
  const unaccented = basename(resolve(folder)).normalize('NFD').replace(/\p{M}/gu, '');
  const words = unaccented.toLowerCase().match(/[a-z\d]+/g);
  return words?.join('-').slice(0, LONGEST_NAME) ?? 'my-game';
}

/** The versions are the very ones that the engine is tested with. */
function manifestOf(projectName: string, root: string, enginePath: string): object {
  const engine = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const tested = (names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, engine.devDependencies[name]]));
  return {
    name: projectName,
    private: true,
    type: 'module',
    engines: engine.engines,
    scripts: SCRIPTS,
    dependencies: { [engine.name]: `file:${enginePath}`, ...tested(Object.keys(engine.peerDependencies)) },
    devDependencies: tested(TOOLS),
  };
}
