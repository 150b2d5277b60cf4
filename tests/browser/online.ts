// What the tests of matches share.
import { test as base, button, expect } from './site.ts';

export const withFriends = (test) =>
  test.extend({
    /** Opens an address in a profile of its own. An uncaught error there fails the test too. */
    friend: async ({ browser, baseURL }, use) => {
      const [contexts, errors] = [[], []];
      await use(async (address, device = {}) => {
        const viewport = { width: 800, height: 560 };
        const context = await browser.newContext({ baseURL, serviceWorkers: 'block', viewport, ...device });
        contexts.push(context);
        context.on('weberror', (error) => errors.push(error.error().stack));
        const page = await context.newPage();
        await page.goto(address);
        return page;
      });
      await Promise.all(contexts.map((context) => context.close()));
      expect(errors).toEqual([]);
    },
  });

export const test = withFriends(base);
export const banner = (page) => page.locator('.bulwark-banner');
export const inMatch = (page) =>
  page.waitForFunction(() => (window.bulwark?.player ?? window.player)?.match?.status === 'playing');

/** Opens a match, and returns its link. */
export async function invite(page, name) {
  await button(page, 'Invite').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start a match and invite friends').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await button(page, 'Close').click();
  return link;
}

/** As a browser does it: the page is told, and gets no more frames. A headless browser hides no tab by itself. */
export const hideTab = (page, isHidden) =>
  page.evaluate((hidden) => {
    window.frames_ ??= { request: requestAnimationFrame, held: [] };
    const { request, held } = window.frames_;
    window.requestAnimationFrame = hidden ? (callback) => held.push(callback) : request;
    if (!hidden) for (const callback of held.splice(0)) requestAnimationFrame(callback);
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
