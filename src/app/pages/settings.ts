import type { Setting } from '../../games/host/setting.ts';
import { button, el } from '../../runtime/ui/dom.ts';
import { GAMES } from '../games.ts';
import { type Route, SAVES_LINK, settings } from '../site.ts';
import { isPersistent, requestPersistence } from '../stored/persistence.ts';
import { MOTION, RENDERER, SOUND, THEME } from '../stored/settings.ts';
import { createDataActions } from './data-actions.ts';
import { createRelayField } from './relay-field.ts';
import { showTextPage } from './text-page.ts';

export function showSettings(route: Route): void {
  const siteFields = [THEME, SOUND, MOTION, RENDERER].map(createField);
  const gameFields = [...new Set(GAMES.flatMap((game) => game.settings ?? []))].map(createField);
  const showValues = (): void => {
    settings.applyToPage();
    for (const { update } of [...siteFields, ...gameFields]) update();
  };
  settings.onOutsideChange(showValues, route.signal);
  showValues();
  showTextPage(
    route,
    'Settings',
    el('section', {}, el('h2', {}, 'Site'), ...siteFields.map(({ element }) => element)),
    el('section', {}, el('h2', {}, 'Games'), ...gameFields.map(({ element }) => element)),
    el('section', {}, el('h2', {}, 'Online play'), createRelayField()),
    el(
      'section',
      {},
      el('h2', {}, 'Your data'),
      el('p', {}, 'Saves, scores and settings stay in this browser. One file takes them all to another.'),
      el(
        'p',
        {},
        'An import adds the file’s games to yours and takes its settings. It replaces no game, and lowers no score.',
      ),
      ...createDataActions(route, showValues, el('a', { class: 'button', href: SAVES_LINK.href }, SAVES_LINK.label)),
      createPersistenceNote(),
    ),
  );
}

function createField(setting: Setting): { element: HTMLElement; update(): void } {
  const { key, label, choices, takesEffect } = setting;
  const id = `setting-${key}`;
  const change = (): void => {
    settings.set(setting, choices[select.selectedIndex][0]);
    settings.applyToPage();
  };
  const options = choices.map(([value, text]) => el('option', { value: String(value) }, text));
  const select: HTMLSelectElement = el(
    'select',
    { id, change, 'aria-describedby': takesEffect && `${id}-when` },
    ...options,
  );
  const name = el(
    'span',
    {},
    el('label', { for: id }, label),
    takesEffect && el('small', { id: `${id}-when` }, takesEffect),
  );
  const update = (): void => {
    select.value = String(settings.get(setting));
  };
  return { element: el('p', { class: 'field' }, name, select), update };
}

function createPersistenceNote(): HTMLElement {
  const text = el('span', { role: 'status' });
  const show = (persistent: boolean, lead: string): void => {
    ask.hidden = persistent;
    text.textContent = persistent
      ? 'Storage is persistent: the browser has agreed to keep your games until you delete them.'
      : `${lead} It may clear your games by itself, as Safari does after a week without a visit. Export them, or install the site, to be safe.`;
  };
  const request = async (): Promise<void> => show(await requestPersistence(), 'The browser declined.');
  const ask = button('Ask to keep my games', request, { class: 'button', hidden: true });
  isPersistent().then((persistent) => show(persistent, 'The browser has not granted persistent storage.'));
  return el('p', { class: 'row persistence' }, text, ask);
}
