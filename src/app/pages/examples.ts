import type { RendererChoice } from '../../render/pick-renderer.ts';
import { copyText } from '../../runtime/ui/clipboard.ts';
import { adoptStyles, button, el } from '../../runtime/ui/dom.ts';
import { TITLES } from '../examples/catalogue.ts';
import styles from '../examples/examples.css?inline';
import { createSourceView } from '../examples/source-view.ts';
import { ONLINE } from '../relay.ts';
import { notify, type Route, settings } from '../site.ts';
import { RENDERER } from '../stored/settings.ts';
import { showMessage } from './message.ts';
import { homeLink } from './text-page.ts';

/** `#/examples/<name>`, or the first of them. */
export async function showExamples(route: Route): Promise<void> {
  const { signal } = route;
  const name = route.name.replace(/^examples\/?/, '') || [...TITLES.keys()][0];
  const title = TITLES.get(name);
  if (!title) {
    const way = { href: '#/examples', label: 'See the examples' };
    return showMessage(route, 'Example not found', `There is no example called “${name.slice(0, 60)}”.`, way);
  }
  const { source, isCartridge, isOnline, run } = await (await import('../examples/load.ts')).loadExample(name);
  if (signal.aborted) return;
  const asked = ['webgl', 'canvas'].find((kind) => kind === route.query.get('renderer'));
  const renderer = (asked ?? settings.get(RENDERER)) as RendererChoice;
  const [links, field] = [createLinks(name, asked), el('div', { class: 'example-field' })];
  // An example's first line says what it shows and how to play it.
  const caption = source.split('\n')[0].replace('// ', '');
  adoptStyles(styles, signal);
  route.show(
    `${title} · Examples`,
    el(
      'main',
      { class: 'examples' },
      el('header', {}, homeLink(), el('h1', {}, 'Examples')),
      links,
      el(
        'section',
        { class: 'example' },
        el('h2', {}, title),
        el('p', {}, caption),
        field,
        createUsage(isCartridge, isOnline),
      ),
      createSourcePanel(`${name}.ts`, source),
    ),
  );
  links.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  await run(field, { renderer, online: ONLINE, display: settings.display, signal });
}

function createLinks(current: string, renderer: string | undefined): HTMLElement {
  const links = [...TITLES].map(([name, title]) => {
    const href = `#/examples/${name}${renderer ? `?renderer=${renderer}` : ''}`;
    return el('a', { href, 'aria-current': name === current && 'page' }, title);
  });
  return el('nav', { 'aria-label': 'Examples' }, ...links);
}

function createUsage(isCartridge: boolean, isOnline: boolean): HTMLElement {
  return el(
    'p',
    { class: 'example-usage' },
    isCartridge && 'F3 opens the debug overlay, which can step back in time. ',
    'To run this file in a project of your own, import it as ',
    el('code', {}, 'example'),
    ' and call ',
    el(
      'code',
      {},
      isCartridge ? `mount(element, await example${isOnline ? ', { online: true }' : ''})` : 'example(element)',
    ),
    '.',
  );
}

function createSourcePanel(fileName: string, source: string): HTMLElement {
  const copy = async (): Promise<unknown> =>
    notify(
      (await copyText(source)) ? `${fileName} is copied.` : 'The browser would not copy it. Select the text instead.',
    );
  const header = el('header', {}, el('h2', {}, fileName), button('Copy', copy, { class: 'button' }));
  return el('section', { class: 'example-source' }, header, createSourceView(source, `Source of ${fileName}`));
}
