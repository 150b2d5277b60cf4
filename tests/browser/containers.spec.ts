// Our containers among Pixi's features, under each kind of renderer.
import { expect, pointIn, RENDERERS } from './site.ts';
import { test } from './workbench.ts';

const KINDS = [...RENDERERS, 'webgl1'];

for (const kind of KINDS) {
  test(`${kind}: what is tinted, by itself or by a parent, still follows its data`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 20, 20);
      const bitmap = Bitmap.fromPicture(['####']);
      const columns = { x: Float32Array.of(0), y: Float32Array.of(5), frame: Uint8Array.of(0) };
      const batch = new SpriteBatch({
        columns,
        frames: [{ mask: Bitmap.circle(0), color: 0xffffff }],
        width: 20,
        height: 20,
      });
      const parent = stage.root.addChild(new Container({ children: [new BitmapSprite(bitmap), batch] }));
      for (const child of parent.children) child.tint = 0xffff00;
      const look = () => ((at) => [at(0, 0), at(1, 0), at(0, 5), at(9, 5)])(shoot(stage).at);
      const before = look();
      bitmap.eraseRect(0, 0, 1, 1);
      columns.x[0] = 9;
      const after = look();
      parent.tint = 0x00ffff;
      return [before, after, look()];
    }, kind);
    expect(seen).toEqual([
      [0xffff00, 0xffff00, 0xffff00, 0],
      [0, 0xffff00, 0, 0xffff00],
      [0, 0x00ff00, 0, 0x00ff00],
    ]);
  });

  test(`${kind}: ground built in a picture’s sky has the colour, and the picture can be painted`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 8, 8);
      const picture = paint(8, 8, (_, y) => (y < 4 ? [0, 0, 0, 0] : [200, 100, 0, 255]));
      const bitmap = Bitmap.fromAlpha(picture);
      const sprite = stage.root.addChild(new BitmapSprite(bitmap, { picture, color: 0x336699 }));
      stage.render();
      bitmap.fillRect(0, 0, 2, 2);
      sprite.paintImage(
        paint(2, 1, () => [1, 2, 3, 255]),
        -1,
        7,
      );
      stage.render();
      sprite.paintMask(Bitmap.fromPicture(['#.', '##']), 5, 3, 0x000000, 0.5);
      const { at } = shoot(stage);
      return [at(1, 1), at(3, 1), at(0, 7), at(1, 7), at(5, 3), at(6, 4)];
    }, kind);
    expect(seen).toEqual([0x336699, 0, 0x010203, 0xc86400, 0, 0x643200]);
  });

  test(`${kind}: a bitmap sprite’s holes count when it is a mask`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      if (kind === 'webgl1') await openStage('webgl', 1, 1); // Loads Pixi's filters, as an Application would.
      const stage = await openStage(kind, 8, 8);
      const bitmap = Bitmap.fromPicture(['##.#']);
      const mask = Object.assign(new BitmapSprite(bitmap, { color: 0x00ff00 }), { x: 1 });
      const masked = new Sprite({ texture: Texture.WHITE, width: 8, height: 8, tint: 0xff0000 });
      stage.root.addChild(masked, mask);
      masked.mask = mask;
      const row = () =>
        [0, 1, 2, 3, 4, 5].map((x) => ({ 0: '.', 16711680: '#', 65280: 'm' })[shoot(stage).at(x, 0)]).join('');
      const rows = [row()];
      bitmap.eraseRect(0, 0, 1, 1);
      rows.push(row());
      masked.mask = null;
      return [...rows, row()];
    }, kind);
    expect(seen).toEqual(['.##.#.', '..#.#.', '##m#m#']);
  });

  test(`${kind}: a large bitmap is right wherever it is scrolled and however small it is shown`, async ({ page }) => {
    const wrong = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 100, 60);
      const [bitmap, random] = [new Bitmap(2000, 1000), new Random(3)];
      const sprite = stage.root.addChild(new BitmapSprite(bitmap));
      let wrong = 0;
      for (const [x, y, step] of [
        [0, 0, 1],
        [90, 40, 1],
        [700, 500, 1],
        [1950, 970, 1],
        [-40, -8, 1],
        [400, 200, 4],
        [0, 0, 1],
      ]) {
        // Blocks of four, so that any sample of one is the same.
        for (let i = 0; i < 3000; i++)
          bitmap[i % 2 ? 'fillRect' : 'eraseRect'](4 * random.below(500), 4 * random.below(250), 24, 12);
        sprite.scale = 1 / step;
        sprite.position.set(-x / step, -y / step);
        const { at } = shoot(stage);
        for (let i = 0; i < 6000; i++) {
          const [across, down] = [i % 100, Math.floor(i / 100)];
          if (at(across, down) !== (bitmap.get(x + across * step, y + down * step) ? 0xffffff : 0)) wrong++;
        }
      }
      return wrong;
    }, kind);
    expect(wrong).toBe(0);
  });
}

for (const kind of RENDERERS) {
  test(`${kind}: one mask of 600 pixels among 16 is drawn, and the small ones too`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 700, 620);
      const frames = Array.from({ length: 16 }, (_, i) => ({ mask: Bitmap.circle(i === 3 ? 300 : 2), color: 100 + i }));
      const columns = { x: Float32Array.of(0, 650), y: Float32Array.of(0, 0), frame: Uint8Array.of(3, 15) };
      stage.root.addChild(new SpriteBatch({ columns, frames, width: 700, height: 620 }));
      const { at } = shoot(stage);
      return [at(300, 300), at(5, 5), at(652, 2)];
    }, kind);
    expect(seen).toEqual([103, 0, 115]);
  });

  test(`${kind}: Pixi’s pointer events fire on a stage, and ask for no frames`, async ({ page }) => {
    await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 100, 100);
      const sprite = stage.root.addChild(new BitmapSprite(Bitmap.circle(20)));
      Object.assign(window, { presses: [], frameRequests: 0 });
      sprite.eventMode = 'static';
      sprite.on('pointerdown', ({ global }) => presses.push([global.x, global.y]));
      stage.render();
      window.requestAnimationFrame = () => ++frameRequests;
    }, kind);
    for (const share of [0.2, 0.9]) await page.mouse.click(...(await pointIn(page.locator('canvas'), share, share)));
    await page.waitForTimeout(100);
    expect(await page.evaluate(() => [presses, frameRequests])).toEqual([[[20, 20]], 0]);
  });

  test(`${kind}: Pixi can extract a container that is out of view`, async ({ page }) => {
    const solid = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 10, 10);
      const sprite = stage.root.addChild(new BitmapSprite(Bitmap.circle(30)));
      sprite.x = 500;
      return (
        stage.renderer.extract.pixels(sprite).pixels.filter((byte) => byte === 255).length / 4 -
        Bitmap.circle(30).count()
      );
    }, kind);
    expect(solid).toBe(0);
  });
}

test('webgl: a sheet that the device cannot hold is an error that names its limit', async ({ page }) => {
  const [message, limit] = await page.evaluate(async () => {
    const stage = await openStage('webgl', 10, 10);
    const limit = stage.renderer.gl.getParameter(stage.renderer.gl.MAX_TEXTURE_SIZE);
    const columns = { x: Float32Array.of(0), y: Float32Array.of(0) };
    stage.root.addChild(new SpriteBatch({ sheet: gridSheet(new ImageData(limit + 1, 1)), columns }));
    return Promise.try(() => stage.render()).catch((error) => [error.message, limit]);
  });
  expect(message).toContain(`limit is ${limit}`);
});

test('webgl: filters work under mount and on a scaled stage', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const negative = () => {
      const [sprite, filter] = [new BitmapSprite(Bitmap.circle(4), { color: 0xff0000 }), new ColorMatrixFilter()];
      filter.negative();
      return Object.assign(sprite, { filters: [filter], x: 10, y: 10 });
    };
    const field = { width: 20, height: 20, pixelArt: false, background: 0 };
    const stage = await createStage(addHost(100, 100), field, 'webgl');
    stage.root.addChild(negative());
    const rules = defineRules({
      ...IDLE_RULES,
      createWorld: ({ seed }) => createWorld({ seed, width: 20, height: 20 }),
    });
    const cartridge = {
      title: 'Filtered',
      rules,
      field,
      createView: () => ({ root: negative() }),
      createControls: () => () => 0,
    };
    const { player } = await mount(addHost(200, 200), cartridge, { renderer: 'webgl' });
    return [stage, player.stage].map((each) => shoot(each).at(14.5 * each.scale, 14.5 * each.scale));
  });
  expect(seen).toEqual([0x00ffff, 0x00ffff]);
});

test('canvas: a filter that Pixi cannot apply there is skipped', async ({ page }) => {
  const color = await page.evaluate(async () => {
    const stage = await openStage('canvas', 10, 10);
    stage.root.addChild(new BitmapSprite(Bitmap.circle(4))).filters = [new BlurFilter()];
    return shoot(stage).at(4, 4);
  });
  expect(color).toBe(0xffffff);
});

test('containers that move between renderers are drawn by each', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const bitmap = Bitmap.fromPicture(['####']);
    const scene = new Container({ children: [new BitmapSprite(bitmap), new PixelText('T', { y: 2 })] });
    const seen = [];
    for (const [i, kind] of ['webgl', 'canvas', 'webgl1', 'webgl'].entries()) {
      const stage = await openStage(kind, 10, 10);
      stage.root.addChild(scene);
      bitmap.eraseRect(i - 1, 0, 1, 1);
      const { at } = shoot(stage);
      seen.push([0, 1, 2, 3].filter((x) => at(x, 0)).length + (at(0, 2) ? 10 : 0));
    }
    return seen;
  });
  expect(seen).toEqual([14, 13, 12, 11]);
});

test('canvas: the work on a batch and a bitmap follows the view, and not the world', async ({ page }) => {
  const bytes = await page.evaluate(async () => {
    const stage = await openStage('canvas', 960, 540);
    const [random, world] = [new Random(1), { width: 3072, height: 1024 }];
    const column = (limit) => Float32Array.from({ length: 5000 }, () => random.below(limit));
    const columns = { x: column(3072), y: column(1024), frame: new Uint8Array(5000) };
    const batch = new SpriteBatch({ ...world, columns, frames: [{ mask: Bitmap.circle(2), color: 0xffffff }] });
    const ground = new BitmapSprite(new Bitmap(4096, 4096));
    stage.root.addChild(new Container({ x: -1000, y: -200, children: [ground, batch] }));
    stage.render();
    const before = [batch.uploadedBytes, ground.uploadedBytes];
    ground.bitmap.fillCircle(3000, 3000, 100);
    stage.render();
    return {
      batch: batch.uploadedBytes - before[0],
      firstGround: before[1],
      farCrater: ground.uploadedBytes - before[1],
    };
  });
  expect(bytes).toEqual({ batch: 960 * 576 * 4, firstGround: 1024 * 576 * 4, farCrater: 0 });
});

test('webgl1: eight craters are one upload, and it is counted as it is', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const stage = await openStage('webgl1', 1024, 1024);
    const sprite = stage.root.addChild(new BitmapSprite(new Bitmap(1024, 1024)));
    stage.render();
    const [{ gl }, uploads, before] = [stage.renderer, [], sprite.uploadedBytes];
    for (const name of ['texImage2D', 'texSubImage2D']) {
      const upload = gl[name].bind(gl);
      gl[name] = (...values) => uploads.push(values.at(-1).width * values.at(-1).height * 4) && upload(...values);
    }
    stage.render();
    for (let i = 0; i < 8; i++) sprite.bitmap.fillCircle(100 * i, 50 + 100 * i, 4);
    return { color: shoot(stage).at(700, 750), uploads, counted: sprite.uploadedBytes - before };
  });
  expect(seen).toEqual({ color: 0xffffff, uploads: [4 << 20], counted: 4 << 20 });
});

test('canvas: batches in a row share one pass, and look as they do apart', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const stage = await openStage('canvas', 64, 64, { background: 0x203040 });
    const random = new Random(5);
    const pick = (choices) => choices[random.below(choices.length)];
    const column = () => Float32Array.from({ length: 12 }, () => random.below(80) - 8);
    const makeBatch = (settings) => {
      const [side, color] = [pick([3, 9, 30]), [random.below(256), random.below(256), 200, pick([255, 140])]];
      const image = paint(side, side, () => color);
      const sheet = new Sheet(image, [{ x: 0, y: 0, width: side, height: side }]);
      return new SpriteBatch({ sheet, columns: { x: column(), y: column() }, ...settings });
    };
    const oddities = [
      (batch) => Object.assign(batch, { tint: 0x80ff40, alpha: 0.6 }),
      (batch) => Object.assign(batch, { alpha: 0 }),
      (batch) => Object.assign(batch, { count: 0 }),
      (batch) => Object.assign(batch, { blendMode: 'add' }),
      (batch) => Object.assign(batch, { blendMode: 'multiply' }),
      (batch) => Object.assign(batch, { x: 5 }),
      (batch) => Object.assign(batch, { scale: 2 }),
      (batch) => Object.assign(batch, { filters: new BlurFilter({ strength: 2 }) }),
      (batch) => Object.assign(batch, { mask: new BitmapSprite(Bitmap.circle(20)) }),
      (batch) => new Container({ children: [batch], isRenderGroup: true, alpha: 0.5 }),
      () => makeBatch({ width: 30, height: 40 }),
      () => makeBatch({ width: 64, height: 64 }),
      () => makeBatch({ constant: ['x', 'y'] }),
      () => new Sprite({ texture: Texture.WHITE, width: 30, height: 50, tint: 0xff0000 }),
    ];
    const sent = (layers) => {
      const before = layers.map((layer) => layer.uploadedBytes);
      stage.render();
      return layers.filter((layer, i) => layer.uploadedBytes > before[i]).length;
    };
    // A sprite out of view draws nothing, and keeps two layers apart.
    const spacer = () => new Sprite({ texture: Texture.WHITE, x: -9 });
    const plain = Array.from({ length: 5 }, () => stage.root.addChild(makeBatch()));
    plain[2].alpha = 0.5;
    const passes = [sent(plain)];
    stage.root.addChildAt(spacer(), 2);
    passes.push(sent(plain));
    let worst = 0;
    for (let round = 0; round < 80; round++) {
      const few = [pick(oddities), pick(oddities), (batch) => batch];
      const layers = Array.from({ length: 6 }, () => pick(few)(makeBatch()));
      for (const child of stage.root.removeChildren()) child.destroy();
      stage.root.addChild(...layers.flatMap((layer) => [layer, spacer()]));
      const apart = shoot(stage).data;
      stage.root.removeChildren();
      // Pixi paints the next frame's background in the blend mode of the last thing that it drew.
      stage.root.addChild(...layers, spacer());
      stage.render();
      shoot(stage).data.forEach((value, i) => {
        worst = Math.max(worst, Math.abs(value - apart[i]));
      });
    }
    return { passes, worst };
  });
  expect(seen.passes).toEqual([1, 2]);
  // Translucent layers are rounded in another order.
  expect(seen.worst).toBeLessThanOrEqual(4);
});
