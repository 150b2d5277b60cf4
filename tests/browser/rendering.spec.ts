import { expect, open, press, RENDERERS, runFrames, screenPixels, state, takeOverFrames, test } from './site.ts';

const SHIELD_XS = [32, 77, 122, 167];

// Room for a whole scale, at which every pixel has its exact colour.
test.use({ viewport: { width: 1100, height: 620 } });

async function shieldsOnScreen(page) {
  const { width, at } = await screenPixels(page);
  const scale = width / 224;
  const char = (x, y) => ({ 2162464: '#', 0: '.' })[at((x + 0.5) * scale, (y + 0.5) * scale)] ?? '?';
  return SHIELD_XS.map((left) =>
    Array.from({ length: 16 }, (_, y) => Array.from({ length: 22 }, (_, x) => char(left + x, 192 + y)).join('')),
  );
}

async function shootShield(page) {
  await page.keyboard.down('ArrowRight');
  await runFrames(page, 11);
  await page.keyboard.up('ArrowRight');
  await press(page, 'Space');
  await runFrames(page, 70);
}

for (const renderer of RENDERERS) {
  test(`${renderer}: the screen shows the shields' arrays, after damage and after a lost context`, async ({ page }) => {
    await takeOverFrames(page);
    await open(page, `invaders?range&renderer=${renderer}`);
    expect(await page.evaluate(() => bulwark.player.stage.kind)).toBe(renderer);
    const whole = (await state(page)).shields;
    await shootShield(page);
    const damaged = (await state(page)).shields;
    expect(damaged).not.toEqual(whole);
    expect(await shieldsOnScreen(page)).toEqual(damaged);
    if (renderer === 'canvas') return;

    const context = await page.evaluateHandle(() =>
      bulwark.player.stage.renderer.gl.getExtension('WEBGL_lose_context'),
    );
    const change = (extension, [method, type]) =>
      new Promise((resolve) => {
        document.querySelector('canvas').addEventListener(type, () => setTimeout(resolve));
        extension[method]();
      });
    await context.evaluate(change, ['loseContext', 'webglcontextlost']);
    await page.evaluate(() => {
      for (let i = 0; i < 90; i++) bulwark.game.step({ right: i < 6, fire: i === 8 });
    });
    await context.evaluate(change, ['restoreContext', 'webglcontextrestored']);
    await press(page, 'p');
    await runFrames(page, 2);
    expect((await state(page)).shields).not.toEqual(damaged);
    expect(await shieldsOnScreen(page)).toEqual((await state(page)).shields);
  });

  test(`${renderer}: a frame without damage uploads no shield bytes, and a crater only its part`, async ({ page }) => {
    await takeOverFrames(page);
    await open(page, `invaders?range&renderer=${renderer}`);
    const uploaded = () =>
      page.evaluate(() =>
        bulwark.player.stage.root.children[0].children[0].children.slice(0, 5).map((sprite) => sprite.uploadedBytes),
      );
    await runFrames(page, 2);
    const first = await uploaded();
    await runFrames(page, 30);
    expect(await uploaded()).toEqual(first);
    await shootShield(page);
    const added = (await uploaded()).map((bytes, i) => bytes - first[i]);
    expect(added.slice(1)).toEqual([0, 0, 0, 0]);
    expect(added[0]).toBeGreaterThan(0);
    expect(added[0]).toBeLessThan(first[0] / 2);
  });
}

test('WebGL is handed the very array that erosion writes, and draws a batch in one call', async ({ page }) => {
  await takeOverFrames(page);
  await open(page, 'storm?seed=1&bullets=5000&renderer=webgl');
  const seen = await page.evaluate(() => {
    runFrames(2);
    const { renderer } = bulwark.player.stage;
    const { terrain, Position } = bulwark.game.world;
    const [uploads, draws] = [[], []];
    const { texSubImage2D, drawElements } = renderer.gl;
    renderer.gl.texSubImage2D = (...values) => uploads.push(values[8]) && texSubImage2D.apply(renderer.gl, values);
    renderer.gl.drawElements = (...values) => draws.push(values[1] / 6) && drawElements.apply(renderer.gl, values);
    runFrames(1);
    return {
      terrain: uploads.includes(terrain.pixels),
      columns: uploads.some((array) => array.buffer === Position.y.buffer),
      draws,
    };
  });
  expect(seen).toEqual({ terrain: true, columns: true, draws: [5000, 1, expect.any(Number)] });
});

test('on a GPU a batch is drawn as instances, with the same pixels, and small craters go up together', async ({
  page,
}) => {
  await takeOverFrames(page);
  const look = async () => {
    await page.goto('about:blank');
    await open(page, 'storm?seed=1&bullets=1000&renderer=webgl');
    return page.evaluate(() => {
      const { player } = bulwark;
      const { canvas, renderer } = player.stage;
      player.game.seek(0);
      for (let i = 0; i < 99; i++) player.game.step();
      player.load(player.game, { paused: true });
      runFrames(1);
      const { texSubImage2D, drawElementsInstanced } = renderer.gl;
      const [uploads, instances] = [[], []];
      renderer.gl.texSubImage2D = (...values) => uploads.push(values[8]) && texSubImage2D.apply(renderer.gl, values);
      renderer.gl.drawElementsInstanced = (...values) =>
        instances.push(values[4]) && drawElementsInstanced.apply(renderer.gl, values);
      player.game.step();
      player.stage.render();
      const craters = uploads.filter((array) => array === player.game.world.terrain.pixels).length;
      return { instances, craters, picture: canvas.toDataURL() };
    });
  };
  const software = await look();
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.RENDERER ? 'A graphics card' : getParameter.call(this, name);
    };
  });
  const onGpu = await look();
  expect([software.instances, onGpu.instances[0], onGpu.picture === software.picture]).toEqual([[], 1000, true]);
  expect([1, 2]).toContain(onGpu.craters);
});

for (const [route, frames] of [
  ['storm?seed=1&bullets=3000', 20],
  ['invaders?seed=1&wave=2', 500],
]) {
  test(`both renderers draw ${route} alike, pixel for pixel`, async ({ page }) => {
    await takeOverFrames(page);
    const pictures = [];
    for (const renderer of RENDERERS) {
      await open(page, `${route}&renderer=${renderer}`);
      pictures.push(
        await page.evaluate((count) => {
          const { player } = bulwark;
          const { canvas } = player.stage;
          player.game.seek(0);
          for (let i = 0; i < count; i++) player.game.step({ fire: i % 2 === 0 });
          player.load(player.game, { paused: true });
          runFrames(1);
          const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
          context.drawImage(canvas, 0, 0);
          const pixels = new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
          return {
            colors: new Set(pixels).size,
            sum: pixels.reduce((sum, pixel) => Math.imul(sum ^ pixel, 16777619), 1),
          };
        }, frames),
      );
    }
    expect(pictures[0].colors).toBeGreaterThan(2);
    expect(pictures[0]).toEqual(pictures[1]);
  });
}

for (const deviceScaleFactor of [1.25, 1.5, 2.625]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    // A little wider than six device pixels for each of the art's.
    test.use({ deviceScaleFactor, viewport: { width: Math.round(1450 / deviceScaleFactor), height: 1700 } });
    test('every pixel of the art is the same size, and none is blurred', async ({ page }) => {
      await open(page, 'invaders?range');
      const scale = await page.evaluate(() => bulwark.player.stage.scale);
      const { width, height, at } = await screenPixels(page);
      const edges = [new Set(), new Set()];
      const colors = new Set();
      // The rim is left out: a screenshot's box is rounded to CSS pixels.
      for (let y = 5; y < height - 5; y++) {
        for (let x = 5; x < width - 5; x++) {
          colors.add(at(x, y));
          if (at(x, y) !== at(x - 1, y)) edges[0].add(x % scale);
          if (at(x, y) !== at(x, y - 1)) edges[1].add(y % scale);
        }
      }
      expect([scale > 1, edges[0].size, edges[1].size, colors.size]).toEqual([true, 1, 1, 3]);
    });
  });
}

for (const renderer of RENDERERS) {
  test(`${renderer}: at a scale that is not whole, pixels are even, and soft for one screen pixel at most`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1366, height: 700 });
    await open(page, `invaders?range&renderer=${renderer}`);
    await press(page, 'F3', 'p');
    await expect(page.getByRole('region', { name: 'Debug overlay' })).toBeVisible();
    const scale = await page.evaluate(() => bulwark.player.stage.scale);
    const { height, at } = await screenPixels(page);
    expect([Number.isInteger(scale), height > 600]).toEqual([false, true]);
    // The caption's upright strokes are each one pixel of the art wide.
    const strokes = [[]];
    for (let x = 0; x < 224 * scale; x++) {
      const light = (at(x, 12.5 * scale) & 0xff) / 255;
      if (light > 0.02) strokes.at(-1).push(light);
      else if (strokes.at(-1).length > 0) strokes.push([]);
    }
    const thin = strokes.filter(({ length }) => length > 0 && length < scale + 2);
    expect(thin.length).toBeGreaterThan(8);
    for (const stroke of thin) {
      expect(Math.abs(stroke.reduce((sum, light) => sum + light) - scale)).toBeLessThan(0.3);
      expect(Math.max(...stroke)).toBeGreaterThan(0.98);
    }
  });
}
