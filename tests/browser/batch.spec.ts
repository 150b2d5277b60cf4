// The sprite batch beside Pixi's own Sprite.
import { expect, RENDERERS } from './site.ts';
import { test } from './workbench.ts';

/**
 * Draws twelve sprites twice, as a batch and as Pixi's sprites, and gives the shares of the lit pixels
 * that differ by more than 4 in a channel (`unequal`), and that have nothing within 24 among the other picture's
 * nine nearest pixels (`misplaced`).
 */
async function compare({ kinds, values = {}, sheet: sheetOptions = {}, parent = {}, corner = false, side = 16 }) {
  // Nothing about the art is symmetric, and it has an opaque, a translucent and an empty part.
  const image = paint(3 * side, side, (x, y) => {
    const [u, v] = [((x % side) * 16) / side, (y * 16) / side];
    return [60 + 8 * u, 70 + 8 * v, 40 + 100 * Math.floor(x / side), u > 11 && v < 6 ? 0 : u < 4 ? 128 : 255];
  });
  const trimmed = { fullWidth: side + 4, fullHeight: side + 6, offsetX: 1, offsetY: 4 };
  const cuts = [
    { x: 0, y: 0, width: side, height: side },
    { x: side, y: 0, width: side - 2, height: side - 4, ...trimmed, anchorX: 0.25, anchorY: 1 },
    { x: 2 * side, y: 0, width: side, height: side - 6, rotated: true },
  ];
  const sheet = new Sheet(image, cuts, { anchor: [0.5, 0.5], ...sheetOptions });
  const column = (Type, valueAt) => Type.from({ length: 12 }, (_, i) => valueAt(i));
  // In pairs that overlap, so that order and blending show.
  const columns = {
    x: column(Float32Array, (i) => 50 + 90 * ((i >> 1) % 3) + 7 * (i & 1)),
    y: column(Float32Array, (i) => 70 + 90 * Math.floor(i / 6) + 5 * (i & 1)),
    frame: column(Uint16Array, (i) => i % 3),
  };
  for (const [name, [type, ...list]] of Object.entries(values))
    columns[name] = column(window[type], (i) => list[i % list.length]);
  const lag = 0.5;
  const batch = Object.assign(new SpriteBatch({ sheet, columns, corner }), { lag });
  const { textures } = toSpritesheet(sheet);
  const sprites = Array.from(columns.x, (_, i) => {
    const read = (name, otherwise = 0) => columns[name]?.[i] ?? otherwise;
    const sprite = new Sprite({ texture: textures[read('frame')], visible: read('visible', 1) !== 0 });
    const [dx, dy] = corner ? [sprite.anchor.x * sprite.width, sprite.anchor.y * sprite.height] : [0, 0];
    sprite.position.set(read('x') - read('speedX') * lag + dx, read('y') - read('speedY') * lag + dy);
    sprite.scale.set(read('scale', 1) * (read('flip') & 1 ? -1 : 1), read('scale', 1) * (read('flip') & 2 ? -1 : 1));
    return Object.assign(sprite, {
      angle: read('angle') - read('spin') * lag,
      tint: read('tint', 0xffffff),
      alpha: read('alpha', 1),
    });
  });
  const pictures = [];
  for (const [i, children] of [[batch], sprites].entries()) {
    window.stages ??= {};
    stages[kinds[i]] ??= await openStage(kinds[i], 320, 240, { background: 0x203040 });
    const scene = stages[kinds[i]].root.addChild(new Container({ ...parent, children }));
    pictures.push(shoot(stages[kinds[i]]));
    scene.destroy({ children: true });
  }
  const [ours, theirs] = pictures;

  const gap = (a, b) => Math.max(...[0, 8, 16].map((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255))));
  const isNear = (color, picture, x, y) =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => gap(color, picture.at(x + dx, y + dy)) <= 24));
  let [lit, unequal, misplaced] = [0, 0, 0];
  for (let y = 1; y < 239; y++) {
    for (let x = 1; x < 319; x++) {
      const [a, b] = [ours.at(x, y), theirs.at(x, y)];
      if (a === 0x203040 && b === 0x203040) continue;
      lit++;
      if (gap(a, b) <= 4) continue;
      unequal++;
      if (!isNear(a, theirs, x, y) && !isNear(b, ours, x, y)) misplaced++;
    }
  }
  return { lit, unequal: unequal / lit, misplaced: misplaced / lit };
}

const ANGLES = ['Float32Array', 10, 45, 90, 133, -71, 180, 725];
/** Each is a name, a scene, and whether every pixel must be equal. The rest may be a pixel out of place. */
const CASES = [
  ['frames, trimmed and rotated', {}, true],
  ['visible', { values: { visible: ['Uint8Array', 1, 0, 1, 1, 0] } }, true],
  ['flip', { values: { flip: ['Uint8Array', 1, 2, 3, 0, 1] } }, true],
  ['tint', { values: { tint: ['Uint32Array', 0xff8040, 0x00ff00, 0xffffff, 0x4060c0] } }, true],
  ['alpha', { values: { alpha: ['Float32Array', 0.25, 0.5, 1, 0, 0.8] } }, true],
  ['speeds', { values: { speedX: ['Float32Array', 8, -6], speedY: ['Int8Array', -10, 4, 2] } }, true],
  ['corner', { corner: true, values: { flip: ['Uint8Array', 0, 1] } }, true],
  ['whole scales', { values: { scale: ['Uint8Array', 2, 1, 3, 0, 2] } }, true],
  ['additive', { parent: { blendMode: 'add' } }, true],
  ['a parent’s tint and alpha', { parent: { tint: 0x80ff40, alpha: 0.6 } }, true],
  ['a parent’s zoom', { parent: { scale: 2, x: -60, y: -100 } }, true],
  ['large frames', { side: 80 }, true],
  ['scales', { values: { scale: ['Float32Array', 0.6, 1.5, 2.3, -1.2] } }],
  ['angle', { values: { angle: ANGLES } }],
  ['large frames, turned', { side: 48, values: { angle: ANGLES } }],
  ['spin', { values: { angle: ['Int16Array', -30, 60], spin: ['Float32Array', 80, -50, 20] } }],
  ['all at once', { values: { angle: ANGLES, scale: ['Float32Array', 1, 1.7], flip: ['Int32Array', 1, 2, 0] } }],
  ['a parent’s turn', { parent: { angle: 12, x: 30, y: -20 } }],
  ['a smooth sheet at twice the scale', { sheet: { smooth: true, scale: 2 }, side: 48, values: { angle: ANGLES } }],
];

for (const kind of [...RENDERERS, 'webgl1']) {
  test(`${kind}: each column does what it does on a Sprite`, async ({ page }) => {
    for (const [name, scene, exact] of CASES) {
      // Without WebGL2 a GPU is given the batch as one picture, which fades as a whole.
      if (kind === 'webgl1' && scene.parent?.alpha) continue;
      // Pixi's Canvas renderer makes translucent pixels too light when it tints them.
      const kinds = [kind, name.includes('tint') ? 'webgl' : kind];
      const { lit, unequal, misplaced } = await page.evaluate(compare, { kinds, ...scene });
      expect.soft(lit, name).toBeGreaterThan(1000);
      expect.soft(exact ? unequal : misplaced, name).toBeLessThanOrEqual(exact ? 0 : 0.005);
    }
  });
}

for (const kind of RENDERERS) {
  test(`${kind}: thousands of frames, named animations, constant columns and a box`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 32, 8);
      // Frame n is two pixels square, and its colour is n.
      const image = paint(200, 100, (x, y) => [
        0,
        ((y >> 1) * 100 + (x >> 1)) >> 8,
        ((y >> 1) * 100 + (x >> 1)) & 255,
        255,
      ]);
      const animations = { walk: { frames: [7, 4000], ms: [50, 100] }, fall: { frames: [300, 301], loop: false } };
      const sheet = gridSheet(image, { grid: [2, 2], animations });
      const [x, y] = [Float32Array.of(0, 4, 8), new Float32Array(3)];
      const frame = Uint16Array.of(4999, 1025, 5000);
      const still = new SpriteBatch({
        sheet,
        columns: { x, y, frame },
        constant: ['x', 'y', 'frame'],
        width: 5,
        height: 2,
      });
      const columns = { x, y, animation: Uint8Array.of(0, 1, 2), animationStart: Uint32Array.of(0, 3, 0) };
      const moving = Object.assign(new SpriteBatch({ sheet, columns, animations: ['walk', 'fall'] }), { y: 4 });
      stage.root.addChild(still, moving);
      const row = (down, xs = [0, 4, 8]) => xs.map((across) => shoot(stage).at(across, down));
      const first = row(0, [0, 4, 5, 8]);
      const bytes = still.uploadedBytes;
      const byTick = [0, 3, 9, 600].map((tick) => Object.assign(moving, { tick }) && row(4));
      const resent = still.uploadedBytes - bytes;
      frame[0] = 12;
      still.refresh();
      return { first, byTick, resent, refreshed: row(0)[0] };
    }, kind);
    expect(seen).toEqual({
      first: [4999, 1025, 0, 0],
      byTick: [
        [7, 300, 0],
        [4000, 300, 0],
        [7, 301, 0],
        [4000, 301, 0],
      ],
      resent: 0,
      refreshed: 12,
    });
  });

  test(`${kind}: a sheet that Pixi holds becomes ours, and draws the same`, async ({ page }) => {
    const colors = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 8, 8);
      const ours = gridSheet(
        paint(4, 2, (x) => [x * 60, 0, 9, 255]),
        { grid: [2, 2] },
      );
      const sheet = fromSpritesheet(toSpritesheet(ours));
      const columns = { x: Float32Array.of(3), y: Float32Array.of(3), frame: Uint8Array.of(sheet.indexOf('1')) };
      stage.root.addChild(new SpriteBatch({ sheet, columns }));
      return [2, 3, 4, 5].map((x) => shoot(stage).at(x, 3));
    }, kind);
    expect(colors).toEqual([0, 0x780009, 0xb40009, 0]);
  });

  test(`${kind}: text is laid out by its font, and particles fly, fade and die`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 40, 40);
      const rows = (left, top, width, height, color) => {
        const { at } = shoot(stage);
        const pixel = (x, y) => ({ [color]: '#', 0: '.' })[at(left + x, top + y)] ?? '?';
        return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => pixel(x, y)).join(''));
      };
      const text = stage.root.addChild(
        new PixelText('a much longer text than the next', { x: 12, align: 'right', color: 0xff8000 }),
      );
      stage.render();
      text.text = 'Ty';
      const builtIn = rows(0, 0, 13, 9, 0xff8000);
      text.destroy();

      const frames = [
        ['#', '#'],
        ['###', '..#'],
      ].map((picture) => ({ mask: Bitmap.fromPicture(picture), color: 0xffffff }));
      const own = stage.root.addChild(new PixelText('ia\nA', { font: { sheet: maskSheet(frames), characters: 'IA' } }));
      const [ownFont, size] = [rows(0, 0, 6, 5, 0xffffff), [own.width, own.height]];
      own.destroy();

      const settings = { life: 10, speed: 2, direction: 0, gravity: 0.5, colors: [0xff0000, 0x0000ff], sizes: [2, 6] };
      const sparks = stage.root.addChild(new Particles(settings));
      sparks.burst(4, 4, 1);
      sparks.update(100);
      const born = rows(2, 2, 4, 4, 0xff0000);
      sparks.update(105);
      const halfway = rows(11, 7, 6, 6, 0x7f007f);
      return {
        builtIn,
        ownFont,
        size,
        born,
        halfway,
        alive: sparks.update(110),
        left: shoot(stage).data.some((byte) => byte % 255),
      };
    }, kind);
    expect(seen).toEqual({
      builtIn: [
        '.#####.......',
        '.#.#.#.......',
        '...#...#...#.',
        '...#...#...#.',
        '...#...#...#.',
        '...#...#...#.',
        '...#....####.',
        '...........#.',
        '.......####..',
      ],
      ownFont: ['#.###.', '#...#.', '......', '###...', '..#...'],
      size: [5, 5],
      born: ['....', '.##.', '.##.', '....'],
      halfway: ['......', '.####.', '.####.', '.####.', '.####.', '......'],
      alive: false,
      left: false,
    });
  });
}

test('webgl: a batch, text and paint come back after a lost context, with what changed meanwhile', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const stage = await openStage('webgl', 40, 20);
    const columns = { x: Float32Array.of(0), y: Float32Array.of(10), tint: Uint32Array.of(0xff00ff) };
    const sheet = gridSheet(paint(2, 2, () => [10, 20, 30, 255]));
    const ground = new BitmapSprite(Bitmap.fromPicture(['####']), { color: 0x0000ff });
    ground.y = 15;
    ground.paintMask(Bitmap.circle(0), 0, 0, 0x00ff00);
    const text = new PixelText('.');
    stage.root.addChild(new SpriteBatch({ sheet, columns, constant: ['tint'] }), text, ground);
    stage.render();
    const extension = stage.renderer.gl.getExtension('WEBGL_lose_context');
    const change = (method, type) =>
      new Promise((resolve) => {
        stage.canvas.addEventListener(type, () => setTimeout(resolve));
        extension[method]();
      });
    await change('loseContext', 'webglcontextlost');
    columns.x[0] = 20;
    text.text = 'T';
    ground.paintMask(Bitmap.circle(0), 1, 0, 0xff0000);
    stage.render();
    await change('restoreContext', 'webglcontextrestored');
    const { at } = shoot(stage);
    return [at(0, 10), at(20, 10), at(0, 0), at(0, 15), at(1, 15), at(2, 15)];
  });
  expect(seen).toEqual([0, 0x0a001e, 0xffffff, 0x00ff00, 0xff0000, 0x0000ff]);
});

for (const kind of RENDERERS) {
  test(`${kind}: a bound batch follows its query or pool, with no ghosts and no dead speeds`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 12, 4);
      const world = createWorld({ seed: 1, width: 12, height: 4, rows: 4, masks: [Bitmap.circle(0)] });
      const { Position, Velocity, Sprite } = world;
      const Lit = defineComponent(world, 'Lit', { tint: Uint32Array });
      const shots = definePool(world, 'shots', { capacity: 4 }, Sprite);
      const sheet = gridSheet(
        paint(1, 1, () => [255, 255, 255, 255]),
        { anchor: [0.5, 0.5] },
      );
      const batches = [
        SpriteBatch.ofEntities(world, 1),
        SpriteBatch.of(world, [Lit], { sheet, columns: { tint: Lit.tint } }),
      ];
      batches.push(SpriteBatch.of(world, shots, { colors: 3 }));
      for (const [y, batch] of batches.entries()) stage.root.addChild(Object.assign(batch, { y, lag: 0.5 }));
      const look = () => {
        const { at } = shoot(stage);
        return [0, 1, 2].map((y) => Array.from({ length: 12 }, (_, x) => at(x, y) || '.').join(''));
      };
      const bullet = spawn(world, Position, Velocity, Sprite, Lit);
      [Position.x[bullet], Velocity.x[bullet], Lit.tint[bullet]] = [8, 4, 2];
      for (const x of [3, 5, 9]) shots.emit(x, 0, 2, 0, 0);
      const first = look();
      despawn(world, bullet);
      Position.x[spawn(world, Position, Sprite)] = 4;
      shots.release(0);
      return [first, look()];
    }, kind);
    expect(seen).toEqual([
      ['......1.....', '......2.....', '..3.3...3...'],
      ['....1.......', '............', '....3...3...'],
    ]);
  });
}

test('on the canvas, SIMD draws the very pixels that plain code does', async ({ page }) => {
  const results = await page.evaluate(async () => {
    const { Memory } = WebAssembly;
    let started = 0;
    const draw = async (seed, hasSimd) => {
      WebAssembly.Memory = new Proxy(Memory, {
        construct(_, settings) {
          if (!hasSimd) throw new Error('Forbidden.');
          started++;
          return new Memory(...settings);
        },
      });
      const random = new Random(seed);
      const image = paint(160, 80, () => [random.below(256), 90, random.below(256), [0, 90, 255][random.below(3)]]);
      const cuts = [
        { x: 0, y: 0, width: 9, height: 13 },
        { x: 10, y: 0, width: 17, height: 6, rotated: true },
        { x: 40, y: 0, width: 1, height: 1 },
        { x: 80, y: 0, width: 80, height: 70 },
      ];
      const column = (Type, fill) => Type.from({ length: 3000 }, fill);
      const optional = {
        angle: column(Float32Array, () => (random.below(3) ? 360 * random.fraction() : 90 * random.below(4))),
        scale: column(Float32Array, () => [1, 1, -1, 3 * random.fraction()][random.below(4)]),
        flip: column(Uint8Array, () => random.below(4)),
        tint: column(Uint32Array, () => random.below(1 << 24)),
        alpha: column(Float32Array, () => random.fraction() / 4),
      };
      const columns = {
        x: column(Float32Array, () => 900 * random.fraction() - 200),
        y: column(Float32Array, () => 700 * random.fraction() - 200),
        frame: column(Uint8Array, () => (random.below(40) ? random.below(3) : 3)),
        ...Object.fromEntries(Object.entries(optional).filter((_, bit) => (seed >> bit) & 1)),
      };
      const stage = await openStage('canvas', 500, 300);
      const batch = stage.root.addChild(
        new SpriteBatch({ sheet: new Sheet(image, cuts, { anchor: [0.3, 0.6] }), columns }),
      );
      if (seed > 16) batch.blendMode = 'add';
      stage.render();
      return shoot(stage).data;
    };
    const differences = [];
    for (const seed of [0, 1, 3, 5, 11, 19, 31]) {
      const [fast, plain] = [await draw(seed, true), await draw(seed, false)];
      differences.push(fast.filter((byte, i) => byte !== plain[i]).length);
    }
    return { differences, started };
  });
  expect(results).toEqual({ differences: [0, 0, 0, 0, 0, 0, 0], started: 7 });
});

for (const kind of RENDERERS) {
  test(`${kind}: sprites and ground leave nothing behind as they move, change and scroll`, async ({ page }) => {
    const differences = await page.evaluate(async (kind) => {
      const random = new Random(5);
      const image = paint(60, 30, (x, y) => [4 * x, 8 * y, 200, x % 7 ? 255 : 120]);
      const cuts = [
        { x: 0, y: 0, width: 9, height: 13 },
        { x: 10, y: 0, width: 50, height: 30 },
      ];
      const sheet = new Sheet(image, cuts, { anchor: [0.1, 0.9] });
      const column = () => new Float32Array(12);
      const columns = { x: column(), y: column(), angle: column(), frame: column().map((_, i) => (i % 4 ? 0 : 1)) };
      const ground = new Bitmap(900, 700);
      const show = async () => {
        const stage = await openStage(kind, 300, 200);
        const world = stage.root.addChild(new Container());
        world.addChild(new BitmapSprite(ground, { color: 0x336633 }), new SpriteBatch({ sheet, columns }));
        return { stage, world };
      };
      const old = await show();
      const differences = [];
      for (let frame = 1; frame <= 24; frame++) {
        const [left, top] = [13 * frame, 9 * frame];
        for (let i = 0; i < 12; i++) {
          columns.x[i] = left - 30 + random.below(360);
          columns.y[i] = top - 30 + random.below(260);
          columns.angle[i] = random.below(2) * random.below(360);
          ground.fillCircle(random.below(900), random.below(700), 12);
        }
        const shown = frame % 6 ? [old] : [old, await show()];
        const [kept, fresh] = shown.map(({ stage, world }) => {
          world.position.set(-left, -top);
          stage.render();
          return shoot(stage).data;
        });
        if (fresh) differences.push(kept.filter((byte, i) => byte !== fresh[i]).length);
      }
      return differences;
    }, kind);
    expect(differences).toEqual([0, 0, 0, 0]);
  });
}
