// This repository's own `npm run dev`. The edits exist only in the server, so no other test meets them.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createServer, normalizePath } from 'vite';
import { expect, open, reload, savesSettled, storedRows, test } from './site.ts';

test('a saved rule of a site’s game is played up to the same tick, and takes the place of its save', async ({
  page,
}) => {
  const edited = new Map();
  const server = await createServer({
    logLevel: 'silent',
    cacheDir: join(process.env.BULWARK_SCRATCH, 'hot-site'),
    server: { host: '127.0.0.1', port: 0, watch: null },
    plugins: [{ name: 'edits', enforce: 'pre', load: (id) => edited.get(id) }],
  });
  await server.listen();
  const now = async () => {
    await savesSettled(page);
    const shown = () => ({ tick: bulwark.game.tick, score: bulwark.game.describe().score, visit: window.visit });
    return { ...(await page.evaluate(shown)), saves: Object.keys(await storedRows(page, 'saves')).length };
  };
  const save = async (path, from, to) => {
    const [file, source] = [normalizePath(resolve(path)), readFileSync(path, 'utf8')];
    expect(source).toContain(from);
    await page.evaluate(() => Object.assign(window, { old: bulwark.player }));
    edited.set(file, source.replace(from, to));
    server.watcher.emit('change', file);
    await page.waitForFunction(() => window.bulwark && bulwark.player !== window.old);
    return now();
  };
  try {
    await open(page, 'classic?seed=3', server.resolvedUrls.local[0]);
    await page.evaluate(() => {
      window.visit = Math.random();
      for (let i = 0; i < 40; i++) bulwark.player.send({ move: ['left', 'down', 'right', 'up'][i % 4] });
    });
    const first = await now();
    expect(first).toMatchObject({ saves: 1 });
    expect(first.score).toBeGreaterThan(0);
    const richer = { ...first, score: first.score + 1000 * first.tick };
    const bonus = '{ bonus: (world) => (world.tally.score += 1000), pushTiles,';
    expect(await save('src/games/classic/rules.ts', '{ pushTiles,', bonus)).toEqual(richer);
    expect(await save('src/games/board/page/board-view.ts', 'export', '\nexport')).toEqual(richer);
    expect(await page.evaluate(() => bulwark.game === old.game)).toBe(true);
    await reload(page);
    expect(await now()).toEqual({ ...richer, visit: undefined });
  } finally {
    await page.close();
    await server.close();
  }
});
