import { parseJson, type Store } from '../../runtime/saves/store.ts';
import { type Child, el } from '../../runtime/ui/dom.ts';

const KEY = 'overlay';

/** The overlay's switches, which stay as they were left. */
export class Switches {
  private readonly store: Store;
  private readonly states: Record<string, unknown>;

  constructor(store: Store) {
    this.store = store;
    this.states = { ...(parseJson(store.get(KEY)) as { switches?: object } | undefined)?.switches };
  }

  isOn(name: string, otherwise = false): boolean {
    const value = this.states[name];
    return typeof value === 'boolean' ? value : otherwise;
  }

  createCheckbox(label: string, onChange: () => void): HTMLElement {
    const change = (): void => {
      this.set(label, box.checked);
      onChange();
    };
    const box: HTMLInputElement = el('input', { type: 'checkbox', checked: this.isOn(label), change });
    return el('label', {}, box, label);
  }

  createSection(title: string, startsOpen: boolean, onOpen: () => void, ...content: Child[]): HTMLDetailsElement {
    const toggle = (): void => {
      if (section.open !== this.isOn(title, startsOpen)) this.set(title, section.open);
      onOpen();
    };
    const open = this.isOn(title, startsOpen);
    const section: HTMLDetailsElement = el('details', { open, toggle }, el('summary', {}, title), ...content);
    return section;
  }

  private set(name: string, on: boolean): void {
    this.states[name] = on;
    this.store.set(KEY, JSON.stringify({ version: 1, switches: this.states }));
  }
}
