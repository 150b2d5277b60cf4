// Export, import and delete, with an account of what each did.
import { confirmAction } from '../../runtime/ui/dialog.ts';
import { button, type Child, el, messageOf } from '../../runtime/ui/dom.ts';
import { onFileDrop, pickFile, saveFile } from '../../runtime/ui/files.ts';
import { loadPage } from '../games.ts';
import { type Route, settings } from '../site.ts';
import { deleteWithAside } from '../stored/library.ts';
import { requestPersistenceOnce } from '../stored/persistence.ts';
import { saves } from '../stored/saves.ts';
import { describeExport, describeImport } from './save-wording.ts';

/** The row of buttons, after `first`, and the status under it. `onChange` is called when the storage has changed. */
export function createDataActions({ signal }: Route, onChange: () => unknown, first?: Child): HTMLElement[] {
  const status = el('div', { role: 'status', class: 'data-status' });
  const say = (...sentences: string[]): void => status.replaceChildren(...sentences.map((text) => el('p', {}, text)));
  // One at a time, or a file imported twice in a hurry would not see its own games.
  let queue: Promise<unknown> = Promise.resolve();
  const run = (act: () => Promise<string[]>, failure: string): void => {
    queue = queue.then(act).then(
      (sentences) => say(...sentences),
      (error) => say(`${failure} ${messageOf(error)}`),
    );
  };
  const save = (): void =>
    run(async () => {
      const { exportBackup } = await import('../stored/backup.ts');
      const exported = await exportBackup(saves, loadPage);
      saveFile(`bulwark-${new Date().toISOString().slice(0, 10)}.json`, exported.text);
      return describeExport(exported);
    }, 'Nothing was exported.');
  const load = (file: File): void =>
    run(async () => {
      const { importBackup } = await import('../stored/backup.ts');
      const imported = await importBackup(saves, loadPage, file);
      settings.applyToPage();
      requestPersistenceOnce();
      await onChange();
      return describeImport(file.name, imported);
    }, `${file.name} was not imported, and nothing has changed.`);
  const clear = (): void =>
    confirmAction('Delete every saved game?', 'Delete them', signal, () =>
      run(async () => {
        await saves.refresh();
        await deleteWithAside(saves, saves.summaries);
        await onChange();
        return ['The saved games are deleted, and your scores are kept.'];
      }, 'The games were not deleted.'),
    );
  onFileDrop(document, signal, load);
  const row = el(
    'p',
    { class: 'row' },
    first,
    button('Export', save, { class: 'button' }),
    button('Import', () => pickFile(load), { class: 'button' }),
    button('Delete saved games', clear, { class: 'button' }),
  );
  return [row, status];
}
