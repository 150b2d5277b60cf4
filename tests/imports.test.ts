import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const sources = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => {
    const file = `src/${path.replaceAll('\\', '/')}`;
    const code = readFileSync(file, 'utf8').replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, '');
    const imports = [...code.matchAll(/(?:\bfrom |^import |\bimport\()'([\w.@][^' ]*)'/gm)].map(([, name]) =>
      name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
    );
    return { file, code, imports };
  });

const HEADLESS =
  /^src\/(index|behaviour|bitmap|ecs|terrain|timeline|systems|online\/(?!real-network)|games\/(?!host\/|\w+\/page\/))/;

const CORE = ['behaviour', 'bitmap', 'terrain', 'ecs', 'systems', 'timeline'];
/** What each part of src may import besides itself: only parts that are listed before it, and packages. */
const LAYERS = {
  behaviour: ['bitecs'],
  bitmap: ['behaviour'],
  terrain: ['bitmap'],
  ecs: ['behaviour', 'bitmap', 'bitecs'],
  systems: ['behaviour', 'bitmap', 'terrain', 'ecs', 'bitecs'],
  timeline: ['behaviour', 'bitmap', 'ecs', '@exodus', 'fflate', 'valibot'],
  online: ['behaviour', 'ecs', 'timeline', '@noble', 'fflate', 'isomorphic-ws', 'nanoevents', 'valibot'],
  relay: ['timeline', 'online', 'node', 'ws'],
  sheets: ['bitmap', '@exodus', '@rgrove', 'fflate', 'valibot'],
  render: [...CORE, 'sheets', 'bitecs', 'pixi.js'],
  runtime: [...CORE, 'online', 'sheets', 'render', '@exodus', 'fflate', 'idb', 'nanoevents', 'pixi.js', 'valibot'],
  devtools: [...CORE, 'online', 'sheets', 'render', 'runtime', 'pixi.js', 'valibot'],
  games: ['assets', 'bulwark-engine', 'bitecs', 'pixi.js', 'valibot'],
  app: [...CORE, 'sheets', 'render', 'runtime', 'devtools', 'games', 'assets', 'pixi.js', 'uplot', 'valibot'],
  cli: [...CORE, 'relay', 'games', 'node', 'sirv'],
};
/** The entries stand above the layers, and only a game or the command may import one. */
const ENTRY = /^src\/(\w+\/)?index\.ts$/;

const layerOf = (name) => (name.startsWith('src/') ? name.split(/[/.]/)[1] : name.split(/[/:]/)[0]);

function strays(files, allowed) {
  const matching = sources.filter(({ file }) => files.test(file));
  expect(matching.length).toBeGreaterThan(3);
  return matching.flatMap(({ file, imports }) =>
    imports.filter((name) => !allowed(name, file)).map((name) => `${file}: ${name}`),
  );
}

/** Each circle that a walk from every file meets, as text. */
function findCircles(importsOf) {
  const [circles, finished] = [[], new Set()];
  const walk = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' -> '));
    if (trail.includes(file) || finished.has(file)) return;
    for (const name of importsOf[file] ?? []) walk(name, [...trail, file]);
    finished.add(file);
  };
  for (const file of Object.keys(importsOf)) walk(file, []);
  return circles;
}

test('imports between folders run one way', () => {
  expect(findCircles(LAYERS)).toEqual([]);
  const allowed = (name, file) => {
    const [from, to] = [layerOf(file), layerOf(name)];
    if (ENTRY.test(name)) return from === 'cli' && to === 'games';
    // Earlier code stands in for a layer, and may import what that layer does.
    if (file.startsWith('src/behaviour/bodies/')) return ['systems', ...LAYERS.systems].includes(to);
    if (file.startsWith('src/behaviour/ground/')) return ['behaviour', 'bitmap', 'terrain'].includes(to);
    if (file === 'src/index.ts') return CORE.includes(to);
    // It hands the overlay, which is loaded on demand, to `mount`.
    if (file === 'src/runtime/index.ts' && to === 'devtools') return true;
    if (file.startsWith('src/games/host/')) return ['games', 'runtime', 'timeline'].includes(to);
    return from === to || LAYERS[from]?.includes(to);
  };
  expect(strays(/^src\//, allowed)).toEqual([]);
});

test('a terrain’s folders build on its storage, and know neither each other nor the whole', () => {
  const folderOf = (name) => name.match(/^src\/terrain\/(\w+)\//)?.[1];
  const forAll = /^src\/(bitmap\/|terrain\/(storage\/|materials|pattern|scatter))/;
  // The generator fills a terrain through its methods, as a game would.
  const allowed = (name, file) =>
    forAll.test(name) ||
    folderOf(name) === folderOf(file) ||
    (folderOf(file) === 'generate' && name === 'src/terrain/terrain.ts');
  expect(strays(/^src\/terrain\/\w+\//, allowed)).toEqual([]);
});

test('the folders are those that the architecture page names', () => {
  const rows = [...readFileSync('docs/architecture.md', 'utf8').matchAll(/^\| `(\w+)` +\|(.*)\|.*\|$/gm)];
  const holds = Object.fromEntries(rows.map(([, layer, text]) => [layer, text]));
  expect(Object.keys(holds)).toEqual(Object.keys(LAYERS));
  const unnamed = sources
    .map(({ file }) => file.split('/').slice(1, -1))
    .filter(
      ([layer, folder]) => folder && !['games', 'app'].includes(layer) && !holds[layer].includes(`\`${folder}\``),
    );
  expect(unnamed).toEqual([]);
});

test('no files import each other in a circle, not even for types', () => {
  expect(findCircles({ a: ['b'], b: ['c', 'a'] })).toEqual(['a -> b -> a']);
  const resolve = (name) => name.replace(/^bulwark-engine(.*)/, 'src$1/index.ts');
  expect(findCircles(Object.fromEntries(sources.map(({ file, imports }) => [file, imports.map(resolve)])))).toEqual([]);
});

test('games use the engine through its public entries, and no other game', () => {
  const allowed = (name, file) => {
    const own = new RegExp(`^(src/games|assets)/(${file.split('/')[2]}|board|arcade)/`);
    const forPages = /^(bulwark-engine\/(sheets|render|runtime|devtools)|pixi\.js|src\/games\/host\/index\.ts)$/;
    if (file.includes('/page/')) return own.test(name) || name === 'bulwark-engine' || forPages.test(name);
    return (
      (own.test(name) && !name.includes('/page/')) ||
      ['bulwark-engine', 'bulwark-engine/sheets', 'bitecs', 'valibot'].includes(name)
    );
  };
  expect(strays(/^src\/games\/(?!host\/)\w+\//, allowed)).toEqual([]);
});

test('headless code has no clock, no inexact maths and no variable outside a function', () => {
  const banned =
    /\bDate\b|performance\.|Math\.(random|a?sinh?|a?cosh?|a?tanh?2?|exp|pow|log\d*|hypot|cbrt)\b|^(export )?(let|var) /m;
  // The determinism check names the functions that it watches for, in its messages.
  const checked = ({ file, code }) =>
    file.includes('/determinism/') ? code.replaceAll(/Math\.\w+(?![\w(])/g, '') : code;
  // slices.ts times work that is spread out, and no rule can see that.
  const headless = sources.filter(({ file }) => HEADLESS.test(file) && file !== 'src/timeline/slices.ts');
  expect(headless.filter((source) => banned.test(checked(source))).map(({ file }) => file)).toEqual([]);
});
