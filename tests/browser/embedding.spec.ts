// A mounted game in someone else's page: its size and keys, its camera, and what it takes from the player.
import { expect, fingers, PHONE, pointIn, press, RENDERERS, screenPixels } from './site.ts';
import { test } from './workbench.ts';

/** Defines `play(parts, settings, host)` in the page, which mounts a world of 1000x600 with a block at (500, 300). */
test.beforeEach(({ page }) =>
  page.evaluate(() => {
    const createBlockWorld = ({ seed }) => {
      const world = createWorld({
        seed,
        width: 1000,
        height: 600,
        masks: [Bitmap.fromPicture(Array(10).fill('#'.repeat(10)))],
      });
      const block = spawn(world, world.Position, world.Sprite);
      [world.Position.x[block], world.Position.y[block]] = [500, 300];
      return world;
    };
    window.play = async (parts = {}, settings = {}, host = addHost(400, 200)) => {
      const cartridge = {
        title: 'Block',
        rules: defineRules({ ...IDLE_RULES, createWorld: createBlockWorld }),
        field: { width: 200, height: 100, background: 0 },
        createView: () => ({ root: new Container() }),
        createControls: () => () => 0,
        ...parts,
      };
      const { player, unmount } = await mount(host, cartridge, { toolbar: false, ...settings });
      window.player = player;
      return unmount;
    };
    window.cameraView = (settings) => (world) => {
      window.camera = new Camera({ bounds: world, zoom: 2, ...settings });
      camera.world.addChild(Object.assign(SpriteBatch.ofEntities(world, 0xff0000), { label: 'blocks' }));
      camera.jumpTo(510, 300);
      return { root: camera.root, camera };
    };
    /** Resolves to what `read` gives in the next tick. */
    window.nextTick = (read) => new Promise((resolve) => Object.assign(window, { onTick: () => resolve(read()) }));
    window.eachTick = () => window.onTick?.() && 0;
  }),
);

const canvasSize = (page) =>
  page.evaluate(() => ((box) => [box.width, box.height])(player.stage.canvas.getBoundingClientRect()));

test('it has its size, its keys and its overlay in a shadow root, and its size after a transform', async ({ page }) => {
  await page.evaluate(async () => {
    const host = addHost(
      400,
      200,
      document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }),
    );
    host.style.transform = 'scale(0.5)';
    await play({}, {}, host);
    host.style.transform = '';
  });
  expect(await canvasSize(page)).toEqual([400, 200]);
  await press(page, 'p', 'F3');
  expect(await page.evaluate(() => player.paused)).toBe(true);
  await expect(page.getByRole('region', { name: 'Debug overlay' })).toHaveCSS('contain', 'strict');
});

test('mounted, unmounted and mounted at once, the survivor takes keys', async ({ page }) => {
  await page.evaluate(async () => {
    const host = addHost(400, 200);
    // The first to be ready is the one that takes the focus.
    const mounting = [play({}, {}, host), play({}, {}, host)];
    const unmount = await Promise.race(mounting);
    await Promise.all(mounting);
    unmount();
  });
  await press(page, 'p');
  await expect(page.getByText('Paused')).toBeVisible();
});

test('modifiers that a game binds are buttons, and the others are left to the browser', async ({ page }) => {
  await page.evaluate(() => {
    const createControls = (input) => {
      window.buttons = ['ControlLeft', 'AltLeft', 'ArrowLeft'].map((key) => input.button({ keys: [key] }));
      return eachTick;
    };
    window.prevented = [];
    for (const type of ['keydown', 'keyup'])
      addEventListener(type, ({ code, defaultPrevented }) => defaultPrevented && prevented.push(`${type} ${code}`));
    return play({ createControls });
  });
  const hold = async (...keys) => {
    for (const key of keys) await page.keyboard.down(key);
    await page.evaluate(() => nextTick(() => {}));
    const seen = await page.evaluate(() => nextTick(() => buttons.map(({ held }) => +held).join('')));
    for (const key of keys) await page.keyboard.up(key);
    return [seen, ...(await page.evaluate(() => prevented.splice(0)))];
  };
  expect(await hold('ControlLeft', 'AltLeft', 'ArrowLeft', 'KeyK')).toEqual([
    '111',
    ...['keydown ControlLeft', 'keydown AltLeft', 'keydown ArrowLeft', 'keyup AltLeft'],
  ]);
  for (const unbound of ['ControlRight', 'AltRight', 'MetaLeft'])
    expect(await hold(unbound, 'ArrowLeft')).toEqual(['000']);
});

test('the author chooses what pauses a game, and the buttons of its toolbar', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const pressing = (code, key) => () =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key, bubbles: true }));
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    const causes = {
      p: pressing('KeyP', 'p'),
      escape: pressing('Escape', 'Escape'),
      tab: pressing('Tab', 'Tab'),
      blur: () => dispatchEvent(new Event('blur')),
      hidden: () => setHidden(true),
    };
    const seen = [];
    for (const settings of [
      {},
      { pause: false },
      { pause: { keys: ['Tab'], onBlur: false }, toolbar: ['restart', 'pause'] },
    ]) {
      const unmount = await play({ playSound() {} }, { input: 'page', toolbar: true, ...settings });
      const pausedBy = Object.keys(causes).filter((name) => {
        player.setPaused(false);
        causes[name]();
        return player.paused;
      });
      const buttons = [...document.querySelectorAll('.bulwark-toolbar button:not([hidden])')];
      const heardHidden = player.speaker.audible;
      setHidden(false);
      player.setPaused(false);
      seen.push([`${pausedBy}`, `${buttons.map((each) => each.textContent)}`, heardHidden, player.speaker.audible]);
      unmount();
    }
    return [...seen, await play({}, { toolbar: ['mute'] }).catch(String)];
  });
  expect(seen).toEqual([
    ['p,escape,blur,hidden', 'Pause,Mute,Restart,Replay,Debug', false, true],
    ['', 'Mute,Restart,Replay,Debug', false, true],
    ['tab,hidden', 'Restart,Pause', false, true],
    expect.stringContaining('no button "mute". It has pause, sound,'),
  ]);
});

test('a view that fills its element does so at any aspect, and shows at least its field', async ({ page }) => {
  const shown = [];
  for (const [width, height, pixelArt] of [
    [900, 210, true],
    [300, 650, true],
    [500, 611, false],
  ]) {
    const view = await page.evaluate(
      async ([width, height, pixelArt]) => {
        const host = addHost(100, 100);
        await play({ field: { width: 200, height: 100, fill: true, pixelArt }, createView: cameraView() }, {}, host);
        Object.assign(host.style, { width: `${width}px`, height: `${height}px` });
        await new Promise((resolve) => new ResizeObserver(() => setTimeout(resolve)).observe(host));
        return [camera.width, camera.height, player.stage.scale];
      },
      [width, height, pixelArt],
    );
    shown.push([...view, ...(await canvasSize(page))]);
  }
  expect(shown).toEqual([
    [450, 105, 2, 900, 210],
    [300, 650, 1, 300, 650],
    [200, 244.4, 2.5, 500, 611],
  ]);
});

for (const renderer of RENDERERS) {
  test(`${renderer}: the overlay draws and picks through the camera, and lists batches and sheets`, async ({
    page,
  }) => {
    await page.evaluate(
      (renderer) => play({ createView: cameraView() }, { renderer, debug: true }, addHost(930, 400)),
      renderer,
    );
    const overlay = page.getByRole('region', { name: 'Debug overlay' });
    await overlay.getByLabel('Bounds').check();
    await overlay.getByText('Drawing', { exact: true }).click();
    await expect(overlay).toContainText(
      /Camera: \(510, 300\), zoom 2[\s\S]*blocks +1 +\d\.\d\d[\s\S]*Sheet masks: 10x10/,
    );
    await expect(overlay.getByRole('img', { name: 'The sheet masks' })).toBeVisible();
    // The block is 20 units wide and high, and its right edge is in the middle. A unit is three pixels.
    const { at } = await screenPixels(page);
    expect([at(230, 180), at(270, 180), at(310, 180)]).toEqual([0, 0xff0000, 0]);
    expect([at(239, 180) & 255, at(300, 180) & 255, at(270, 210) & 255].map((blue) => blue > 100)).toEqual([
      true,
      true,
      true,
    ]);
    await page.mouse.click(...(await pointIn(page.locator('canvas'), 0.45, 0.6)));
    await expect(overlay).toContainText(/Position[\s\S]{0,12}500/);
  });

  test(`${renderer}: pixel art keeps its shape as the camera glides at an odd zoom`, async ({ page }) => {
    const shapes = await page.evaluate(async (kind) => {
      const [stage, camera] = [await openStage(kind, 100, 20), new Camera({ zoom: 1.37 })];
      const stripes = Bitmap.fromPicture(['#.#.#.#.#.#.#', '#.#.#.#.#.#.#']);
      const columns = { x: Float32Array.of(0), y: Float32Array.of(4) };
      camera.world.addChild(
        new BitmapSprite(stripes),
        new SpriteBatch({ sheet: maskSheet([{ mask: stripes, color: 0xffffff }]), columns }),
      );
      stage.root.addChild(camera.root);
      stage.camera = camera;
      const shapes = [new Set(), new Set()];
      for (let i = 0; i < 12; i++) {
        camera.jumpTo(i * 0.31, 0);
        columns.x[0] = i * 0.57;
        camera.update(i);
        const { at } = shoot(stage);
        for (const [part, y] of [11, 16].entries())
          shapes[part].add(
            Array.from({ length: 100 }, (_, x) => (at(x, y) > 0x800000 ? '#' : ' '))
              .join('')
              .trim(),
          );
      }
      return shapes.map((each) => [each.size, [...each][0].length > 15]);
    }, renderer);
    expect(shapes).toEqual([
      [1, true],
      [1, true],
    ]);
  });
}

test('presses are in the world, until they become a drag; the wheel zooms about the pointer', async ({ page }) => {
  await page.evaluate(() => {
    window.log = [];
    const createControls = (input) => {
      input.onPointer(({ phase, x, y, screenX, event }) => {
        if (phase !== 'move') log.push([phase, x, y, screenX]);
        if (event.shiftKey) event.preventDefault();
      });
    };
    return play({ createView: cameraView({ gestures: true }), createControls });
  });
  const drag = async () => {
    await page.mouse.move(100, 100);
    await page.mouse.down();
    await page.mouse.move(140, 60);
    await page.mouse.up();
    return page.evaluate(() => [camera.x, camera.y, log.splice(0).map(([phase]) => phase)]);
  };
  await page.mouse.click(100, 60);
  expect(await page.evaluate(() => log.splice(0))).toEqual([
    ['down', 485, 290, 50],
    ['up', 485, 290, 50],
  ]);
  expect(await drag()).toEqual([500, 310, ['down', 'cancel']]);
  await page.keyboard.down('Shift');
  expect(await drag()).toEqual([500, 310, ['down', 'up']]);
  await page.keyboard.up('Shift');
  await page.mouse.wheel(0, -100);
  await page.waitForFunction(() => camera.zoom > 2.3);
  expect(await page.evaluate(() => camera.toWorld(70, 30))).toEqual({ x: expect.closeTo(485), y: expect.closeTo(300) });
});

test('the pointer has a place, three buttons and a wheel', async ({ page }) => {
  await page.evaluate(() => {
    window.turned = 0;
    const createControls = (input) => {
      window.pointer = addPointer(input, { wheel: true });
      return () => {
        turned += pointer.wheel;
        return eachTick();
      };
    };
    return play({ createView: cameraView(), createControls });
  });
  const read = () =>
    page.evaluate(() =>
      nextTick(({ x, y, inside, left, right, middle } = pointer) => [x, y, inside, left.held, right.held, middle.held]),
    );
  await page.mouse.move(100, 60);
  expect(await read()).toEqual([485, 290, true, false, false, false]);
  await page.mouse.wheel(0, 200);
  await page.mouse.down({ button: 'right' });
  await page.mouse.down();
  await page.evaluate(() => camera.jumpTo(610, 300));
  expect(await read()).toEqual([585, 290, true, true, true, false]);
  await page.mouse.move(600, 60);
  await page.mouse.up({ button: 'right' });
  expect(await read()).toEqual([710, 290, false, true, false, false]);
  expect(await page.evaluate(() => turned)).toBe(2);
});

test('each player has a gamepad, keeps it when another leaves, and its sticks are analogue', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const pads = [null, 1, 2].map((index) => index && { index, axes: [0, 0, 0, 0], buttons: [] });
    navigator.getGamepads = () => pads.map((pad) => pad && { ...pad });
    let [controls, presses] = [[], 0];
    const createControls = (input) => {
      controls = [0, 1].map((player) => [
        input.button({ pad: ['west'], player }),
        addStick(input, { pad: 'right', player }),
      ]);
      input.button({ pad: ['west'], onPress: () => void presses++ });
      return eachTick;
    };
    await play({ createControls });
    const read = () => nextTick(() => controls.map(([fire, { x, y }]) => [fire.held, +x.toFixed(2), +y.toFixed(2)]));
    const seen = [];
    Object.assign(pads[1], { axes: [0, 0, 0.1, 0] });
    Object.assign(pads[2], { axes: [0, 0, 0, -0.575], buttons: [{}, {}, { pressed: true }] });
    seen.push(await read());
    Object.assign(pads[1], { axes: [0, 0, 1, 1], buttons: pads[2].buttons });
    seen.push(await read());
    pads[1] = null;
    seen.push(await read());
    return { seen, presses };
  });
  const second = [true, 0, -0.5];
  expect(seen).toEqual({
    seen: [
      [[false, 0, 0], second],
      [[true, 0.71, 0.71], second],
      [[false, 0, 0], second],
    ],
    presses: 1,
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a stick and buttons work under two thumbs without moving the camera, and a pinch zooms', async ({ page }) => {
    await page.evaluate(() => {
      const createControls = (input) => {
        Object.assign(window, { stick: addStick(input), jump: input.button({}), fire: input.button({}) });
        addTouchStick(input, stick, { side: 'left' });
        addTouchButtons(
          input,
          [
            ['Jump', jump],
            ['Fire', fire],
          ],
          { side: 'right' },
        );
        return eachTick;
      };
      return play(
        { field: { width: 200, height: 200, fill: true }, createView: cameraView({ gestures: true }), createControls },
        {},
        addHost(390, 600),
      );
    });
    const read = () =>
      page.evaluate(() =>
        nextTick(() => [Math.round(stick.x * 10) + 0, Math.round(stick.y * 10) + 0, jump.held, fire.held, camera.x]),
      );
    const [touch, pad] = [await fingers(page), page.locator('.bulwark-stick')];
    await touch('Start', await pointIn(pad, 0.675, 0.5), await pointIn(page.getByText('Jump')));
    await expect.poll(read).toEqual([5, 0, true, false, 510]);
    await touch('Move', await pointIn(pad, 0.5, -1), await pointIn(page.getByText('Fire')));
    await expect.poll(read).toEqual([0, -10, false, true, 510]);
    await touch('End');
    await expect.poll(read).toEqual([0, 0, false, false, 510]);

    await touch('Start', [150, 200], [250, 200]);
    await touch('Move', [100, 200], [300, 200]);
    await expect.poll(() => page.evaluate(() => camera.zoom)).toBeCloseTo(4);
  });
});

test('sounds from files have volume, pan and a limit on voices, and a loop waits through a pause', async ({ page }) => {
  // Ten seconds of silence, as a WAV of 8,000 one-byte samples a second.
  const header = '52494646 a4380100 57415645 666d7420 10000000 01000100 401f0000 401f0000 01000800 64617461 80380100';
  const body = Buffer.concat([Buffer.from(header.replaceAll(' ', ''), 'hex'), Buffer.alloc(80_000, 128)]);
  await page.route('**/hum.wav', (route) => route.fulfill({ body }));
  await page.route('**/text.wav', (route) => route.fulfill({ body: 'Not found' }));
  await page.evaluate(async () => {
    window.started = [];
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(context, options) {
        super(context, options);
        started.push(options.pan);
      }
    };
    [window.hum, window.tune] = await Promise.all([loadSound('hum.wav', { voices: 2 }), loadSound('hum.wav')]);
    await play({ playSound() {} }, { muted: true });
    window.music = player.speaker.play(tune, { loop: true, pan: -1, volume: 0.25 });
  });
  expect(await page.evaluate(() => [player.speaker.play(hum).ended, music.ended, started])).toEqual([true, false, []]);
  await press(page, 'm');
  await page.waitForFunction(() => started.length === 1);
  const seen = await page.evaluate(() => {
    const voices = [0.25, 0.5, 3].map((pan) => player.speaker.play(hum, { pan }));
    const ended = () => [music, ...voices].map((voice) => voice.ended);
    const [volume, ownLimit] = [music.nodes.gain.gain.value, ended()];
    player.speaker.mostVoices = 3;
    voices.push(player.speaker.play(tune));
    const sharedLimit = ended();
    player.setPaused(true);
    return { volume, ownLimit, sharedLimit, paused: ended(), sounding: player.speaker.sources.size };
  });
  expect(seen).toEqual({
    volume: 0.25,
    ownLimit: [false, true, false, false],
    sharedLimit: [false, true, true, false, false],
    paused: [false, true, true, true, true],
    sounding: 0,
  });
  await press(page, 'p');
  await expect.poll(() => page.evaluate(() => started)).toEqual([-1, 0.25, 0.5, 1, 0, -1]);
  expect(await page.evaluate(() => loadSound('text.wav').catch(String))).toContain('text.wav is not a sound');
  expect(await page.evaluate(() => loadSound('none.wav').catch(String))).toContain('none.wav could not be loaded');
});
