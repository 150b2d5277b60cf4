// `mount` with a match: what a rollback does to the view and the sound, and how a match ends.
import { banner, inMatch, invite, withFriends } from './online.ts';
import { button, download, expect, press } from './site.ts';
import { test as base } from './workbench.ts';

const test = withFriends(base);

/** A shot hits unless the other has ducked, which the shooter may learn late. The third hit ends the game. */
const defineDuel = (page) =>
  page.evaluate(() => {
    const pad = defineInput({ players: 2, fields: { here: 'seated', fire: 'press', duck: 'button', run: [-1, 1] } });
    const fight = (world) => {
      const { Position, fighters, tally, events } = world;
      for (const seat of [0, 1]) {
        const { fire, run } = pad.read(world, seat);
        Position.x[fighters[seat]] += 2 * run;
        if (!fire || pad.read(world, 1 - seat).duck) continue;
        events.emit('hit');
        events.emit('scored', ++tally.hits);
      }
      tally.age += 1 + (window.drift ?? 0);
    };
    const createDuel = ({ seed }) => {
      const world = createWorld({ seed, width: 320, height: 180 });
      const fighters = [0, 1].map(() => spawn(world, world.Position));
      return extendWorld(world, { fighters, tally: defineState(world, 'tally', { hits: 0, age: 0 }) });
    };
    window.seen = { events: [], cancels: [], resets: 0, views: 0, places: [] };
    window.duel = {
      title: 'Duel',
      rules: defineRules({ id: 'duel', version: 1, input: pad, createWorld: createDuel, systems: [fight] }),
      field: { width: 320, height: 180 },
      createView(world) {
        seen.views++;
        return {
          root: new Container(),
          draw: () => void seen.places.push(world.Position.x[world.fighters[1]]),
          onEvent: ({ type }) => seen.events.push(type),
          onCancel: ({ type }) => seen.cancels.push(type),
          reset: () => seen.resets++,
        };
      },
      createControls(input) {
        const fire = input.button({ keys: ['Space'] });
        return () => ({ fire: fire.held });
      },
      playSound: ({ type }, speaker) => type === 'hit' && speaker.play({ hz: 200, ms: 60_000 }),
      confirmedEvents: ['scored'],
      isOver: ({ tally }) => tally.hits === 3,
    };
  });

/** The page's own match, with a rival without a page whom `window.rivalInput` steers. */
async function mountWithRival(page, lagMs) {
  await defineDuel(page);
  await page.evaluate(async (lagMs) => {
    const relay = location.origin;
    const match = await hostMatch(duel.rules, { relay, options: { seed: 1 }, conditions: { lagMs } });
    window.rival = await joinMatch(duel.rules, { relay, code: match.code });
    setInterval(() => rival.update(() => window.rivalInput), 8);
    ({ player: window.player } = await mount(addHost(480, 360), duel, { online: match, input: 'page' }));
  }, lagMs);
  await page.waitForFunction(() => player.match.stats.depth > 5 && player.game === player.match.game);
}

test('a hit that did not happen is cancelled and silenced, and one that waits is never heard', async ({ page }) => {
  await page.evaluate(() => {
    const { stop } = AudioScheduledSourceNode.prototype;
    window.stops = [];
    AudioScheduledSourceNode.prototype.stop = function (when) {
      stops.push(when === undefined ? 'now' : 'at its end');
      stop.call(this, when);
    };
  });
  await mountWithRival(page, 200);
  await press(page, 'a');
  await page.waitForTimeout(500);
  await page.evaluate(() => {
    seen.resets = 0;
    window.rivalInput = { duck: true };
    for (const type of ['keydown', 'keyup'])
      document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Space', bubbles: true }));
  });
  await page.waitForFunction(() => seen.cancels.length > 0);
  expect(await page.evaluate(() => [seen.events, seen.cancels, stops])).toEqual([
    ['hit'],
    ['hit'],
    ['at its end', 'now'],
  ]);
});

test('a corrected entity glides, in the same view, and the state stays exact', async ({ page }) => {
  await mountWithRival(page, 200);
  await page.evaluate(() => {
    Object.assign(seen, { views: 0, places: [] });
    window.rivalInput = { run: 1 };
  });
  await page.waitForFunction(() => seen.places.at(-1) > 100);
  const { places, views, rollbacks, isExact } = await page.evaluate(() => ({
    ...seen,
    ...player.match.stats,
    isExact: Number.isInteger(player.game.world.Position.x[player.game.world.fighters[1]]),
  }));
  // The rules only ever put it on whole pixels.
  expect([places.some((x) => x % 1 !== 0), views, rollbacks > 0, isExact]).toEqual([true, 0, true, true]);
});

test('the game ends on the same confirmed tick for both, and the full match can be watched', async ({
  page,
  friend,
  workbench,
}) => {
  const pages = [page];
  const mountIn = async (each) => {
    await each.waitForFunction(() => window.workbenchReady);
    await defineDuel(each);
    await each.evaluate(async () => {
      ({ player: window.player } = await mount(addHost(480, 360), duel, { online: true, input: 'page' }));
    });
  };
  await mountIn(page);
  const link = await invite(page, 'Zoë');
  expect(link).toBe(`${workbench}#join=${link.slice(-8)}`);
  for (let i = 0; i < 2; i++) {
    pages.push(await friend(`${link}).`));
    await mountIn(pages.at(-1));
    if (i === 0) await inMatch(pages[1]);
  }
  await expect(banner(pages[2])).toContainText('This match is full.');
  await button(pages[2], 'Watch').click();
  await inMatch(pages[2]);
  await pages[1].evaluate(() => Object.assign(player.match.conditions, { lagMs: 150 }));
  await press(pages[1], 'Space', 'Space', 'Space');
  const ends = [];
  for (const each of pages) {
    await expect(banner(each)).toContainText('The game is over.');
    ends.push(await download(each, 'Save replay'));
  }
  expect([new Set(ends).size, await pages[2].evaluate(() => [player.seat, player.game.world.tally.hits])]).toEqual([
    1,
    [null, 3],
  ]);
  expect(await pages[1].evaluate(() => seen.events)).toHaveLength(6);
});

test('whoever parts from the rest is told, is put right, and can save a report', async ({ page, friend }) => {
  await defineDuel(page);
  await page.evaluate(async () => {
    ({ player: window.player } = await mount(addHost(480, 360), duel, { online: true }));
  });
  const second = await friend(await invite(page, 'Zoë'));
  await second.waitForFunction(() => window.workbenchReady);
  await defineDuel(second);
  await second.evaluate(async () => {
    ({ player: window.player } = await mount(addHost(480, 360), duel, { online: true }));
  });
  await inMatch(second);
  await second.evaluate(() => Object.assign(window, { drift: 1 }) && setTimeout(() => (window.drift = 0), 600));
  await expect(banner(second)).toContainText('parted from the others');
  expect(JSON.parse(await download(second, 'Save report'))).toMatchObject({
    tick: expect.any(Number),
    parts: [{ name: 'tally.age' }],
  });
  expect(await second.evaluate(() => player.game.world.tally.age === player.game.tick)).toBe(true);
  await expect(banner(page)).toBeHidden();
});
