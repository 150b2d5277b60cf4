// The controls, used in a hurry.
import { followCaptions } from './follow-captions.ts';
import {
  boardOnScreen,
  boardQuery,
  button,
  choose,
  expect,
  fingers,
  open,
  PHONE,
  pointIn,
  press,
  reload,
  runFrames,
  scoreSome,
  scoresOnScreen,
  state,
  TURNS,
  takeOverFrames,
  test,
  tick,
} from './site.ts';

const EMPTY = '. . . .';
const strip = (page) => page.locator('.board-strip');
const cell = (page, row, column) => pointIn(page.locator('canvas'), 0.15 + 0.233 * column, 0.15 + 0.233 * row);
const typeOnLayout = (page, code, key, more = {}) =>
  page.evaluate(
    (init) => ['keydown', 'keyup'].map((type) => document.body.dispatchEvent(new KeyboardEvent(type, init))),
    { code, key, bubbles: true, ...more },
  );

test.describe('2048', () => {
  test('a restart says that undo brings the game back; new moves there end redo; a held U stops at the start', async ({
    page,
  }) => {
    await open(page, 'classic');
    await scoreSome(page);
    const first = await boardOnScreen(page);
    await button(page, 'Restart').press('Enter');
    await expect(strip(page)).toHaveText('New game. Undo brings the last one back.');
    const blank = await boardOnScreen(page);
    await press(page, 'Space');
    expect(await boardOnScreen(page), 'Space does not press Restart again').toBe(blank);
    await press(page, 'u');
    expect(await boardOnScreen(page)).toBe(first);
    await press(page, ...TURNS);
    await expect(button(page, 'Redo')).toBeDisabled();
    const second = await boardOnScreen(page);

    await button(page, 'Restart').click();
    const opening = await boardOnScreen(page);
    await press(page, ...TURNS);
    for (let i = 0; i < 12; i++) await page.keyboard.down('u');
    await page.keyboard.up('u');
    expect(await boardOnScreen(page)).toBe(opening);
    await press(page, 'u');
    expect(await boardOnScreen(page)).toBe(second);
  });

  test('taking back a restart is no help, by a double click, a double tap of U or a held U', async ({ page }) => {
    await open(page, 'classic');
    const score = await scoreSome(page);
    const before = await boardOnScreen(page);
    const holdU = async () => {
      await page.keyboard.down('u');
      await page.waitForTimeout(600);
      await press(page, 'u');
    };
    const tapUTwice = () => Promise.all([typeOnLayout(page, 'KeyU', 'u'), typeOnLayout(page, 'KeyU', 'u')]);
    for (const undo of [() => button(page, 'Undo').dblclick(), tapUTwice, holdU]) {
      await button(page, 'Restart').click();
      await undo();
      await expect(strip(page)).toHaveText('This is the game before the restart.');
      expect(await boardOnScreen(page)).toBe(before);
      await expect(scoresOnScreen(page).first()).toHaveText(`${score}`);
    }
    await press(page, 'u');
    await expect(scoresOnScreen(page).first()).toContainText('with help');
  });

  test('from a given board, “4 × 4” leads to the usual game', async ({ page }) => {
    await open(page, `classic?${boardQuery('64 . . .', EMPTY, EMPTY, EMPTY)}`);
    await choose(page, 'Size 4 × 4');
    await page.getByRole('link', { name: '4 × 4' }).click();
    await expect(page).toHaveURL(/#\/classic$/);
    await expect(page.getByRole('table', { name: 'Board' })).not.toContainText('64');
  });

  test('shortcuts go by their letter, moves by their place, and a move wins where they meet', async ({ page }) => {
    await open(page, `classic?seed=1&${boardQuery('. . .', '. 2 .', '. . .')}`);
    const muted = page.locator('[data-icon=muted]');
    await typeOnLayout(page, 'KeyM', ',');
    await expect(muted, 'AZERTY’s comma').toHaveCount(0);
    await typeOnLayout(page, 'Semicolon', 'm');
    await expect(muted, 'AZERTY’s M').toHaveCount(1);
    await typeOnLayout(page, 'KeyA', 'q');
    await typeOnLayout(page, 'KeyU', 'г');
    expect(await tick(page), 'a Russian keyboard’s undo').toBe(0);
    await typeOnLayout(page, 'KeyS', 'r');
    expect([await tick(page), (await state(page)).board[2][1]], 'Colemak’s R').toEqual([1, 2]);
  });

  test('a win outlasts the next keys, a record is celebrated, merges show their points, and Enter tries again', async ({
    page,
  }) => {
    await open(page, `classic?seed=1&${boardQuery('1024 1024 .', '. . .', '. . .')}`);
    // They remove themselves once they have faded.
    await page.locator('.board-points').evaluate((layer) => {
      new MutationObserver(() => (window.points ??= layer.textContent)).observe(layer, { childList: true });
    });
    await press(page, 'ArrowLeft', ...TURNS);
    expect(await page.evaluate(() => window.points)).toBe('+2048');
    await expect(page.getByText('You Win!')).toBeVisible();
    await press(page, 'Enter');
    await expect(scoresOnScreen(page).first()).toHaveText('0');

    await open(page, 'classic?seed=1&size=3');
    for (const record of [1, 0]) {
      for (let i = 0; (await state(page)).phase === 'playing'; i++) await press(page, TURNS[i % 4]);
      await expect(page.getByText('Game Over!')).toBeVisible();
      await expect(page.getByText('New best score!')).toHaveCount(record);
      await button(page, 'Try again').click();
    }
  });
});

test.describe('Gravity', () => {
  test('a click on an equal neighbour joins, and selecting or a refusal keeps redo', async ({ page }) => {
    await open(page, `gravity?seed=1&${boardQuery(EMPTY, EMPTY, EMPTY, '8 8 32 64')}`);
    await page.mouse.click(...(await cell(page, 3, 0)));
    await page.mouse.click(...(await cell(page, 3, 1)));
    await expect(scoresOnScreen(page).first()).toHaveText('16');
    const joined = await boardOnScreen(page);
    await press(page, 'u');
    await page.mouse.click(...(await cell(page, 3, 2)));
    await expect(page.getByRole('cell', { name: '32, selected' })).toHaveCount(1);
    await press(page, 'ArrowRight');
    await expect(strip(page)).toHaveText('That tile cannot move right: 32 and 64 are not equal.');
    await press(page, 'ArrowDown');
    await expect(strip(page)).toContainText('it is on the floor');
    await press(page, 'r');
    expect(await boardOnScreen(page)).toBe(joined);
  });

  test('a tile that wears the ring is selected for a click: after a join, a reload and an undo', async ({ page }) => {
    await open(page, `gravity?seed=1&${boardQuery(EMPTY, EMPTY, EMPTY, '8 8 16 32')}`);
    const click = async (column) => {
      await page.mouse.click(...(await cell(page, 3, column)));
      return (await state(page)).score;
    };
    expect([await click(0), await click(1), await click(2)]).toEqual([0, 16, 48]);
    await reload(page);
    expect(await click(3)).toBe(112);
    await press(page, 'u');
    expect(await click(3)).toBe(112);
    await expect(page.locator('.gravity-legend')).toBeHidden();
  });

  test('ten games are played to their end by doing only what the captions say', async ({ page }) => {
    await takeOverFrames(page);
    await open(page, 'gravity?seed=1');
    let slides = 0;
    for (let seed = 1; seed <= 10; seed++) {
      if (seed > 1) await open(page, `gravity?seed=${seed}`);
      const played = await page.evaluate(followCaptions);
      expect(played.stuckAt, `seed ${seed}`).toBeUndefined();
      await expect(page.getByText('Game Over!')).toBeVisible();
      slides += played.slides;
    }
    expect(slides).toBeGreaterThan(50);
  });

  test('a hint selects its tile, so that its arrow makes that move, and its badge lies between the tiles', async ({
    page,
  }) => {
    await open(page, `gravity?seed=1&${boardQuery(EMPTY, EMPTY, EMPTY, '2 64 1024 1024')}`);
    await press(page, 'j', 'h');
    await expect(strip(page)).toContainText('Hint: move the selected tile');
    const [badge, field] = await Promise.all(
      ['.board-marker', 'canvas'].map((name) => page.locator(name).boundingBox()),
    );
    // The labels take 72% of a tile, which leaves this much between two.
    const [left, right] = [badge.x, badge.x + badge.width].map((x) => (x - field.x) / field.width);
    expect([left > 0.695, right < 0.765]).toEqual([true, true]);
    await press(page, (await strip(page).textContent()).includes('left') ? 'ArrowLeft' : 'ArrowRight');
    await expect(page.getByText('You Win!')).toBeVisible();
  });

  test('one digit is a whole move, and the first moves teach the game', async ({ page }) => {
    await open(page, `gravity?seed=1&${boardQuery(EMPTY, '. . . 256', '64 64 128 256', '8 8 32 512')}`);
    await expect(strip(page)).toContainText('Join equal tiles. Click one');
    await expect(page.locator('.gravity-keys kbd')).toHaveText(['1', '2', '3']);
    await press(page, 'Shift+Digit2');
    expect((await state(page)).board[2][1]).toBe(128);
    await expect(strip(page)).toContainText('make 2048');
    await press(page, '1', '1');
    await expect(strip(page)).toContainText('a slide adds a tile for good');
    await button(page, 'Menu').click();
    await expect(page.getByRole('checkbox')).toHaveAccessibleName(/Easy mode.*Falling tiles grow/);
  });
});

test.describe('Invaders', () => {
  test.beforeEach(({ page }) => takeOverFrames(page));
  const playUntil = (page, isDone) =>
    page.evaluate((test) => {
      const { game, player } = bulwark;
      const done = {
        secondTurn: ({ play }) => play.player === 1,
        firstOut: ({ players, play }) => players[0].lives === 0 && play.player === 1,
        over: () => !player.hasClock,
      }[test];
      // Only the first player shoots.
      while (!done(game.world))
        game.step({ fire: game.world.play.player === 0 && game.tick % 2 === 0, right: game.tick % 400 < 200 });
      player.refresh();
      return game.world.players[0].score;
    }, isDone);

  test('on the range one press is one bomb, and Space after Restore or the menu fires', async ({ page }) => {
    await open(page, 'invaders?range');
    await page.keyboard.down('ArrowDown');
    await runFrames(page, 8);
    await page.keyboard.down('ArrowDown');
    await runFrames(page, 4);
    expect((await state(page)).bombs).toHaveLength(1);
    await button(page, 'Restore shields').press('Enter');
    await expect(button(page, 'Restore shields')).not.toBeFocused();
    await button(page, 'Menu').press('Enter');
    await press(page, 'Escape');
    await press(page, 'Space');
    await runFrames(page, 3);
    expect((await state(page)).shot).not.toBeNull();
  });

  test('two players see whose turn it is and who won, play again as two, and can swap to one', async ({ page }) => {
    await open(page, 'invaders?seed=1');
    await runFrames(page, 2);
    const lines = await page.evaluate(() => {
      const textsIn = ({ text, children }) => [text, ...children.flatMap(textsIn)];
      return textsIn(bulwark.player.stage.root);
    });
    expect(lines).toContain('PRESS 2 FOR TWO PLAYERS');
    await press(page, '2');
    await expect(page.getByText('Player 1’s turn')).toBeVisible();
    await playUntil(page, 'secondTurn');
    await expect(page.getByText('Player 2’s turn')).toBeVisible();
    await playUntil(page, 'over');
    await expect(page.getByText(/Player\s1 wins!/)).toBeVisible();
    await press(page, 'Enter');
    await expect(page.getByText('Player 1’s turn')).toBeVisible();
    await choose(page, '1 player');
    await expect(page.getByText('’s turn')).toHaveCount(0);
  });

  test('a finished player’s score is in the table after a restart', async ({ page }) => {
    await open(page, 'invaders?seed=1');
    await press(page, '2');
    const score = await playUntil(page, 'firstOut');
    await button(page, 'Restart').click();
    await button(page, 'Start a new game').click();
    await choose(page, 'High scores');
    await expect(page.getByRole('cell')).toHaveText(['1.', `${score}`, 'Wave 1']);
  });

  test('in a frame, a click on “Paused” brings the keyboard too', async ({ page, baseURL }) => {
    await page.route('**/outer.html', (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: `<input><iframe width=900 height=600 src="${baseURL}#/invaders?range"></iframe>`,
      }),
    );
    await page.goto('./outer.html');
    const frame = page.frames()[1];
    await frame.waitForFunction(() => window.bulwark, null, { polling: 30 });
    await frame.evaluate(() => bulwark.player.setPaused(true));
    await page.locator('input').focus();
    await frame.getByText('Paused').click();
    await expect(frame.getByText('Paused')).toBeHidden();
    await press(page, 'p');
    await expect(frame.getByText('Paused')).toBeVisible();
  });

  test('slow motion ends with the overlay, and its entity field gives the keys back', async ({ page }) => {
    await open(page, 'invaders?range&debug');
    await page.getByLabel('Speed').selectOption('0.1');
    await page.getByLabel('Entity').fill('2');
    await press(page, 'p');
    await expect(page.getByText('Paused')).toBeVisible();
    await press(page, 'Enter');
    await expect(page.getByLabel('Entity')).not.toBeFocused();
    await press(page, 'F3', 'p');
    await runFrames(page, 61);
    expect(await tick(page)).toBe(60);
  });
});

test('Storm’s slider keeps the seed in the address', async ({ page }) => {
  await open(page, 'storm?seed=5&bullets=10');
  await page.getByLabel('Projectiles').fill('2');
  await expect(page).toHaveURL(/storm\?seed=5&bullets=100$/);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('Pause works with a thumb on Fire', async ({ page }) => {
    await open(page, 'invaders?range');
    const touch = await fingers(page);
    const [thumb, finger] = [await pointIn(page.locator('.invaders-pad.fire')), await pointIn(button(page, 'Pause'))];
    await touch('Start', thumb);
    await touch('Start', thumb, finger);
    await touch('End');
    await expect(page.getByText('Paused')).toBeVisible();
  });

  test('Gravity says tap, not click', async ({ page }) => {
    await open(page, 'gravity');
    await expect(strip(page)).toHaveText('Join equal tiles. Tap one, then its equal neighbour.');
  });
});
