import { confirmAction } from '../../runtime/dialog.ts';
import { button, el, messageOf } from '../../runtime/dom.ts';
import { onFileDrop, pickFile, saveFile } from '../../runtime/files.ts';
import { ASIDE_PREFIX } from '../../runtime/storage/set-aside.ts';
import { GAMES } from '../games.ts';
import type { Setting } from '../listing.ts';
import { type Route, settings, store } from '../site.ts';
import { deleteGames, exportBackup, planImport } from '../stored/backup.ts';
import { MOTION, RENDERER, SOUND, THEME } from '../stored/settings.ts';
import { showSheet } from './sheet.ts';

export function showSettings(route: Route): void {
  const groups: [string, Setting[]][] = [
    ['Site', [THEME, SOUND, MOTION, RENDERER]],
    ['Games', [...new Set(GAMES.flatMap((game) => game.settings))]],
  ];
  const form = el('div');
  const fillForm = (): void =>
    form.replaceChildren(
      ...groups.map(([title, list]) => el('section', {}, el('h2', {}, title), ...list.map(createField))),
    );
  const status = el('p', { role: 'status' });

  const save = async (): Promise<void> => {
    saveFile(`bulwark-${new Date().toISOString().slice(0, 10)}.json`, await exportBackup(store));
    status.textContent = 'Exported.';
  };
  const load = async (file: File): Promise<void> => {
    const refuse = (error: unknown): void => {
      status.textContent = `${file.name} was not imported, and nothing has changed. ${messageOf(error)}`;
    };
    const plan = await planImport(store, file).catch(refuse);
    if (!plan) return;
    const apply = (): void => {
      try {
        store.setAll(plan.changes);
        settings.applyToPage();
        fillForm();
        status.textContent = `Imported ${file.name}.`;
      } catch (error) {
        refuse(error);
      }
    };
    if (plan.displaced.length === 0) apply();
    else confirmAction(`Replace your game of ${plan.displaced.join(' and ')}?`, 'Replace it', route.signal, apply);
  };
  const clear = (): void =>
    confirmAction('Delete every saved game?', 'Delete them', route.signal, () => {
      try {
        deleteGames(store);
        status.textContent =
          'The saved games are deleted, and your scores are kept. If storage was full, reload to save again.';
      } catch (error) {
        status.textContent = messageOf(error);
      }
    });
  onFileDrop(document, route.signal, load);
  fillForm();
  const hasAside = store.keys().some((key) => key.startsWith(ASIDE_PREFIX));
  showSheet(
    route,
    'Settings',
    form,
    el(
      'section',
      {},
      el('h2', {}, 'Your data'),
      el('p', {}, 'Saves, scores and settings stay in this browser. One file takes them all to another.'),
      el('p', {}, 'An import brings back the games and settings in the file. It never lowers a best score.'),
      hasAside && el('p', {}, 'Some saves could not be read and were set aside. An export includes them.'),
      el(
        'p',
        { class: 'row' },
        button('Export', save, { class: 'button' }),
        button('Import', () => pickFile(load), { class: 'button' }),
        button('Delete saved games', clear, { class: 'button' }),
      ),
      status,
    ),
  );
}

function createField(setting: Setting): HTMLElement {
  const id = `setting-${setting.key}`;
  const change = (): void => {
    settings.set(setting, setting.choices[select.selectedIndex][0]);
    settings.applyToPage();
  };
  const options = setting.choices.map(([value, label]) =>
    el('option', { value: String(value), selected: value === settings.get(setting) }, label),
  );
  const select: HTMLSelectElement = el('select', { id, change }, ...options);
  return el('p', { class: 'field' }, el('label', { for: id }, setting.label), select);
}
