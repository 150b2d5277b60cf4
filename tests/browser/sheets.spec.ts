// Files as they are drawn: colour profiles, XML, and art on its masks.
import { displayP3, writePng } from '../sheets/png.ts';
import { expect, RENDERERS } from './site.ts';
import { test } from './workbench.ts';

const COLORS = [
  [0xea, 0x33, 0x23, 255],
  [0x60, 0x90, 0xc0, 255],
  [0x60, 0x90, 0x40, 200],
];
/** In 16 bits, with an alpha that a browser may round the other way. */
function addressOf(chunks) {
  const samplesAt = (x) => COLORS[x].map((byte) => (byte === 200 ? 201 * 256 : byte * 257));
  return `data:image/png;base64,${writePng({ width: 3, height: 1, depth: 16, chunks }, samplesAt).toString('base64')}`;
}
const PROFILES = [{ iCCP: displayP3() }, { gAMA: [0, 1, 0x86, 0xa0] }, { sRGB: [0], gAMA: [0, 1, 0x86, 0xa0] }];

for (const kind of RENDERERS) {
  test(`${kind}: a PNG with a profile is drawn as the browser draws it, and keeps its bytes`, async ({ page }) => {
    const results = await page.evaluate(
      async ([kind, addresses]) => {
        const stage = await openStage(kind, 8, 8);
        const results = [];
        for (const address of addresses) {
          const image = await loadImage(address);
          const sheet = gridSheet(image);
          const columns = { x: Float32Array.of(0), y: Float32Array.of(0) };
          const rows = [
            new Sprite(Texture.from(await createImageBitmap(await (await fetch(address)).blob()))),
            new SpriteBatch({ sheet, columns }),
            new Sprite(toSpritesheet(sheet).textures[0]),
            new BitmapSprite(Bitmap.fromPicture(['##']), { picture: image }),
          ];
          stage.root.removeChildren();
          for (const [y, row] of rows.entries()) stage.root.addChild(Object.assign(row, { y }));
          const { data, width, at } = shoot(stage);
          const gaps = [3, 3, 2].flatMap((pixels, i) =>
            [...data.subarray(0, 4 * pixels)].map((byte, at) => Math.abs(byte - data[4 * width * (i + 1) + at])),
          );
          results.push({ red: at(0, 1), gap: Math.max(...gaps), bytes: [...image.data] });
        }
        return results;
      },
      [kind, PROFILES.map(addressOf)],
    );
    const [p3, linear, plain] = results.map(({ red }) => [red >> 16, (red >> 8) & 255, red & 255]);
    expect(Math.max(255 - p3[0], p3[1], p3[2])).toBeLessThan(3);
    expect([linear[1] > 0x70, plain]).toEqual([true, COLORS[0].slice(0, 3)]);
    expect(Math.max(...results.map(({ gap }) => gap))).toBeLessThan(3);
    expect(results.map(({ bytes }) => bytes)).toEqual(PROFILES.map(() => COLORS.flat()));
  });

  test(`${kind}: a frame from XML stands on its smaller mask, and the parser comes only then`, async ({ page }) => {
    const parsers = [];
    page.on('request', (request) => request.url().includes('atlas-xml') && parsers.push(request));
    const image = addressOf({});
    await page.evaluate(
      (image) => loadSheet({ image, json: 'data:,{"frames":[{"frame":{"x":0,"y":0,"w":1,"h":1}}]}' }),
      image,
    );
    expect(parsers).toHaveLength(0);
    const picture = await page.evaluate(
      async ([kind, image]) => {
        const xml = 'data:,<TextureAtlas><SubTexture name="bar" x="0" y="0" width="3" height="1"/></TextureAtlas>';
        const sheet = await loadSheet({ xml, image });
        const world = createWorld({ seed: 1, width: 8, height: 8, masks: [new Bitmap(4, 4), new Bitmap(1, 2)] });
        const id = spawn(world, world.Position, world.Sprite);
        [world.Position.x[id], world.Position.y[id], world.Sprite.frame[id]] = [2, 1, 1];
        const stage = await openStage(kind, 8, 8);
        stage.root.addChild(SpriteBatch.of(world, [world.Sprite], { sheet, frames: 'bar', align: [0.5, 1] }));
        const { at } = shoot(stage);
        return [1, 2, 3].map((y) => [0, 1, 2, 3, 4].map((x) => (at(x, y) ? '#' : '.')).join(''));
      },
      [kind, image],
    );
    expect([picture, parsers.length]).toEqual([['.....', '.###.', '.....'], 1]);
  });
}

test('a spritesheet of Pixi’s brings its linked pages', async ({ page }) => {
  const counts = await page.evaluate(() => {
    const [first, ...linkedSheets] = [1, 2].map((radius) =>
      toSpritesheet(maskSheet([{ mask: Bitmap.circle(radius), color: 0, name: `ball ${radius}` }])),
    );
    const sheet = fromSpritesheet(Object.assign(first, { linkedSheets }));
    return [1, 2].map((radius) => sheet.mask(`ball ${radius}`).count() - Bitmap.circle(radius).count());
  });
  expect(counts).toEqual([0, 0]);
});
