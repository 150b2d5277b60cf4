// What `mount` keeps for someone else's game.
import { button, expect, storedRows } from './site.ts';
import { test } from './workbench.ts';

/** Mounts a game that scores a point a tick, and shows its score and best in a label of the page's own. */
const play = (page, settings) =>
  page.evaluate(async (given) => {
    const createCounter = ({ seed }) => {
      const world = createWorld({ seed, width: 8, height: 8 });
      return extendWorld(world, { tally: defineState(world, 'tally', { score: 0 }) });
    };
    const systems = [(world) => void world.tally.score++];
    const cartridge = {
      title: 'Counter',
      rules: defineRules({
        ...IDLE_RULES,
        createWorld: createCounter,
        systems,
        describe: ({ tally }) => ({ ...tally }),
      }),
      field: { width: 200, height: 100, background: 0 },
      createView: () => ({ root: new Container() }),
      createControls: () => () => 0,
    };
    window.mounted = await mount(addHost(400, 200), cartridge, given);
    const { player, session } = mounted;
    const label = document.body.appendChild(document.createElement('output'));
    player.on('change', () => (label.textContent = `${player.game.describe().score} of ${session.scores.plain}`));
    player.refresh();
  }, settings);

const playTo = (page, tick) =>
  page.evaluate((end) => {
    const { player } = mounted;
    while (player.game.tick < end) player.game.step(0);
    player.setPaused(true);
    return player.game.tick;
  }, tick);

async function reload(page) {
  await page.reload();
  await page.waitForFunction(() => window.workbenchReady);
}

test('a mounted game resumes paused, keeps its best through a restart, and has a save for each set of options', async ({
  page,
}) => {
  await play(page, { save: true, toolbar: false });
  await expect(page.getByRole('button')).toHaveCount(0);
  const score = await playTo(page, 50_000);
  await reload(page);
  await play(page, { save: true });
  await expect(page.getByText('Paused')).toBeVisible();
  await expect(page.locator('output')).toHaveText(`${score} of ${score}`);

  await button(page, 'Restart').click();
  await expect(page.locator('output')).toHaveText(new RegExp(`^\\d{1,4} of ${score}$`));
  const countGames = async (database) => Object.keys(await storedRows(page, 'summaries', {}, database)).length;
  await expect.poll(() => Promise.all(['bulwark/idle', 'bulwark'].map(countGames))).toEqual([1, 0]);
  await reload(page);
  await play(page, { save: true, options: { seed: 5 } });
  await expect(page.locator('output')).toHaveText(/^(\d{1,4}) of \1$/);
});
