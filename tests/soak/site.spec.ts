import { Random } from '../../lib/src/index.js';
import { expect, GAMES, notices, open, press, RENDERERS, test } from '../browser/site.ts';

const KEYS =
  'ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowLeft Shift+ArrowUp a d w s i j k l u r h p m 1 2 Space Enter Escape Tab Shift+Tab F3'.split(
    ' ',
  );
const ROUTES = [
  '',
  'instructions',
  'settings',
  'saves',
  'bench',
  'nowhere',
  'classic',
  'classic?size=3&debug',
  'classic?size=8&renderer=webgl',
  'gravity',
  'gravity?easy',
  'invaders',
  'invaders?range&debug',
  'siege',
  'diggers',
  'siege?wave=10&tiles=[[512,1090],[512,960]]&debug',
  'invaders?players=2&renderer=webgl',
  'storm?bullets=500',
];

test.use({ hasTouch: true });

test('a seeded monkey of 10,000 keys, taps, resizes and page changes raises no error', async ({ page }) => {
  const random = new Random(Number(process.env.SEED ?? 1));
  const pick = (list) => list[random.below(list.length)];
  const complaints = [];
  await page.exposeFunction('complain', (text) => complaints.push(text));
  await page.addInitScript(() => {
    // Errors that the site catches and shows count too.
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        const found = /could not (start|be loaded|be opened)\W.*|stopped on an error.*/.exec(node.textContent);
        if (found && window.started) complain(found[0]);
      }
    }).observe(document, { childList: true, subtree: true });
    addEventListener('load', () => Object.assign(window, { started: true }));
    // A window in full screen cannot be resized.
    Element.prototype.requestFullscreen = async () => {};
  });
  page.on('filechooser', () => {});
  await page.goto('./');
  for (let act = 0; act < 10_000; act++) {
    const die = random.below(100);
    const { width, height } = page.viewportSize();
    const point = [random.below(width), random.below(height)];
    if (die < 66) await press(page, pick(KEYS));
    else if (die < 80) await page.touchscreen.tap(...point);
    else if (die < 90) await page.mouse.click(...point);
    else if (die < 94) {
      await page.mouse.down();
      await page.mouse.move(...point);
      await page.mouse.up();
    } else if (die < 97)
      await page.setViewportSize({ width: 280 + random.below(1000), height: 280 + random.below(700) });
    else await page.evaluate((route) => location.assign(`#/${route}`), pick(ROUTES));
  }
  await open(page, 'classic?seed=1');
  expect(complaints).toEqual([]);
});

for (const renderer of RENDERERS) {
  test(`${renderer}: after 200 switches between games, the heap, listeners and textures are back where they began`, async ({
    page,
    context,
  }) => {
    await page.addInitScript(() => {
      // Every canvas and WebGL texture, held weakly.
      window.graphics = [];
      for (const [owner, name] of [
        [Document.prototype, 'createElement'],
        [WebGL2RenderingContext.prototype, 'createTexture'],
      ]) {
        const create = owner[name];
        owner[name] = function (...values) {
          const made = create.apply(this, values);
          if (made instanceof HTMLCanvasElement || made instanceof WebGLTexture) graphics.push(new WeakRef(made));
          return made;
        };
      }
    });
    const session = await context.newCDPSession(page);
    const switchGames = async (count) => {
      for (let i = 0; i < count; i++) {
        await page.evaluate(
          (route) => location.assign(`#/${route}`),
          `${GAMES[i % 5]}?renderer=${renderer}&debug=${i % 8 < 4}`,
        );
        await expect
          .poll(() => page.evaluate(() => window.bulwark?.game.rules.id), { intervals: [30] })
          .toBe(GAMES[i % 5]);
        await page.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
      }
      await page.evaluate(() => location.assign('#/'));
      await page.waitForTimeout(1000);
      for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
      const textures = await page.evaluate(() => {
        window.graphics = graphics.filter((held) => held.deref());
        return graphics.length;
      });
      const { jsEventListeners: listeners, nodes } = await session.send('Memory.getDOMCounters');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      return { textures, listeners, nodes, heap: usedSize + backingStorageSize };
    };
    await page.goto('./');
    // The first visits load and compile the code.
    const before = await switchGames(80);
    const after = await switchGames(200);
    console.log(renderer, before, after);
    for (const count of ['textures', 'listeners', 'nodes'])
      expect(after[count], count).toBeLessThanOrEqual(before[count]);
    expect(after.heap / before.heap).toBeLessThan(1.1);
    await expect(notices(page)).toHaveCount(0);
  });
}
