import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const sources = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => {
    const file = `src/${path.replaceAll('\\', '/')}`;
    const code = readFileSync(file, 'utf8').replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, '');
    const imports = [...code.matchAll(/(?:from|import)\s*\(?'([^']+)'/g)].map(([, name]) =>
      name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
    );
    return { file, code, imports };
  });

const HEADLESS = /^src\/(index|ecs|terrain|timeline|systems|games\/(?!\w+\/page\/))/;

function strays(files, allowed) {
  const matching = sources.filter(({ file }) => files.test(file));
  expect(matching.length).toBeGreaterThan(3);
  return matching.flatMap(({ file, imports }) =>
    imports.filter((name) => !allowed(name, file)).map((name) => `${file}: ${name}`),
  );
}

test('the core imports only itself, bitecs and valibot', () => {
  expect(
    strays(/^src\/(ecs|terrain|timeline|systems)\//, (name) =>
      /^(src\/(behaviour\.ts|(ecs|terrain|timeline|systems)\/)|bitecs$|valibot$)/.test(name),
    ),
  ).toEqual([]);
});

test('sheets need only the terrain and their decoders, so they load without Pixi', () => {
  expect(strays(/^src\/sheets\//, (name) => /^(src\/(sheets|terrain)\/|fast-png$|valibot$)/.test(name))).toEqual([]);
});

test('the engine knows no game, and not the site', () => {
  expect(
    strays(/^src\/(render|runtime|devtools)\//, (name) => !/^(src\/(games|app)|assets)\/|\/games$/.test(name)),
  ).toEqual([]);
});

test('games use the engine through its public entries, and no other game', () => {
  const allowed = (name, file) => {
    const own = new RegExp(`^(src/games|assets)/(${file.split('/')[2]}|board)/`);
    const forPages = /^(bulwark-engine\/(sheets|render|runtime|devtools)|pixi\.js)$/;
    if (file.includes('/page/')) return own.test(name) || name === 'bulwark-engine' || forPages.test(name);
    return (
      (own.test(name) && !name.includes('/page/')) ||
      ['bulwark-engine', 'bulwark-engine/sheets', 'bitecs', 'valibot'].includes(name)
    );
  };
  expect(strays(/^src\/games\/\w+\//, allowed)).toEqual([]);
});

test('headless code has no clock, no inexact maths and no variable outside a function', () => {
  const banned =
    /\bDate\b|performance\.|Math\.(random|a?sinh?|a?cosh?|a?tanh?2?|exp|pow|log\d*|hypot|cbrt)\b|^(export )?(let|var) /m;
  expect(
    sources
      .filter(({ file, code }) => HEADLESS.test(file) && !file.includes('/determinism/') && banned.test(code))
      .map(({ file }) => file),
  ).toEqual([]);
});
