// Text and a followed sprite, pixel by pixel.
import { expect, RENDERERS } from './site.ts';
import { test } from './workbench.ts';

test.beforeEach(({ page }) =>
  page.evaluate(() => {
    /** Draws one thing, and gives its rows without the empty ones round it. `signs` names the colours. */
    window.rowsOf = (stage, thing, signs = { 16777215: '#' }) => {
      stage.root.addChild(thing);
      const { at, width, height } = shoot(stage);
      thing.destroy({ children: true });
      const pixel = (x, y) => (at(x, y) ? (signs[at(x, y)] ?? '?') : ' ');
      const rows = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => pixel(x, y)).join(''),
      );
      const lit = rows.filter((row) => row.trim());
      const left = Math.min(...lit.map((row) => row.search(/\S/)));
      return lit.map((row) => row.slice(left).trimEnd());
    };
  }),
);

for (const kind of RENDERERS) {
  test(`${kind}: letters are whole and apart at any scale and place`, async ({ page }) => {
    const shapes = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 120, 40);
      const withoutRepeats = (lines) => lines.filter((line, i) => line !== lines[i - 1]);
      const shapes = {};
      for (const scale of [1, 0.3, 0.7, 0.94, 1.15, 1.3, 1.5, 1.88, 2.3]) {
        for (const place of [0, 0.3, 0.5]) {
          const children = [new PixelText('0gW0', { align: 'center' })];
          const rows = withoutRepeats(rowsOf(stage, new Container({ x: 60 + place, y: 5 + place, scale, children })));
          const columns = Array.from({ length: 120 }, (_, x) => rows.map((row) => row[x] ?? ' ').join(''));
          shapes[withoutRepeats(columns).join('\n')] ??= scale;
        }
      }
      return Object.values(shapes);
    }, kind);
    expect(shapes, 'the scales that give another shape').toEqual([1]);
  });

  test(`${kind}: text has an outline of any colour, and other scripts are written by the browser`, async ({ page }) => {
    const { outlined, names, lined } = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 120, 40);
      const write = (text, settings) =>
        rowsOf(stage, new PixelText(text, { x: 8, y: 8, ...settings }), { 255: '#', 16776960: 'o' });
      return {
        outlined: write('-:', { color: 0x0000ff, outline: 0xffff00, spacing: -1 }),
        names: ['????', 'Иван', 'Анна', 'Ζωή', 'שלום'].map((name) => write(name).join('\n')),
        lined: write('Иван', { outline: 0xffff00 }).join(''),
      };
    }, kind);
    expect(outlined).toEqual([
      '     oooo',
      '     o##o',
      'oooooo##o',
      'o#####ooo',
      'oooooo##o',
      '     o##o',
      '     oooo',
    ]);
    expect(new Set(names).size).toBe(5);
    for (const name of names) expect(name.replace(/\s/g, '').length).toBeGreaterThan(30);
    expect(lined).toContain('o');
  });

  test(`${kind}: a followed sprite keeps its pixels, as a mask or from a sheet`, async ({ page }) => {
    const places = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 80, 12);
      const mask = Bitmap.fromPicture(['###']);
      const sheet = maskSheet([{ mask, color: 0xffffff }], { anchor: [0.5, 0.5] });
      return [{}, { sheet }, { sheet, corner: false }].map((art, i) => {
        const world = createWorld({ seed: 1, width: 999, height: 9, masks: [mask] });
        const [hero, camera] = [
          spawn(world, world.Position, world.Velocity, world.Sprite),
          new Camera({ zoom: 3 - i }),
        ];
        const batch = camera.world.addChild(SpriteBatch.of(world, [world.Sprite], art));
        stage.root.addChild(camera.root);
        stage.camera = camera;
        const places = new Set();
        for (let frame = 0; frame < 70; frame++) {
          [world.Position.x[hero], world.Velocity.x[hero], batch.lag] = [1.2 * frame, 1.2, 0.3];
          camera.follow(world.Position.x[hero] + 1.5, 0);
          camera.update((frame * 1000) / 60);
          if (frame >= 50) places.add(shoot(stage).data.findIndex((byte, at) => byte && at % 4 === 0));
        }
        camera.root.destroy({ children: true });
        return places.has(-1) ? 0 : places.size;
      });
    }, kind);
    expect(places).toEqual([1, 1, 1]);
  });
}
