import * as v from 'valibot';
import type { Setting, SettingValue, SettingValues } from '../../games/host/setting.ts';
import { readRecord, writeRecord } from '../../runtime/saves/record.ts';
import type { Store } from '../../runtime/saves/store.ts';

export const SETTINGS_KEY = 'settings';
export const SETTINGS = v.object({
  version: v.literal(1),
  values: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
});

export const THEME: Setting = {
  key: 'theme',
  label: 'Theme',
  choices: [
    ['system', 'As the system'],
    ['light', 'Light'],
    ['dark', 'Dark'],
  ],
};
export const SOUND: Setting = {
  key: 'sound',
  label: 'Sound',
  choices: [
    [true, 'On'],
    [false, 'Off'],
  ],
};
export const MOTION: Setting = {
  key: 'motion',
  label: 'Reduced motion',
  choices: [
    ['system', 'As the system'],
    ['reduced', 'On'],
    ['full', 'Off'],
  ],
};
export const RENDERER: Setting = {
  key: 'renderer',
  label: 'Renderer',
  takesEffect: 'When a game’s page is next opened',
  choices: [
    ['auto', 'The faster one'],
    ['webgl', 'WebGL2'],
    ['canvas', 'Canvas'],
  ],
};

const DARK = '(prefers-color-scheme: dark)';
const REDUCED = '(prefers-reduced-motion: reduce)';

/** Read from the store each time, so that tabs never undo each other's changes. */
export function createSettings(store: Store, onRefused: (setting: Setting) => void) {
  const readValues = (): Record<string, SettingValue> => readRecord(store, SETTINGS_KEY, SETTINGS)?.values ?? {};
  const get = ({ key, choices }: Setting): SettingValue => {
    const stored = readValues()[key];
    return choices.some(([value]) => value === stored) ? stored : choices[0][0];
  };
  return {
    get,
    set(setting: Setting, value: SettingValue): void {
      const values = { ...readValues(), [setting.key]: value };
      if (!writeRecord(store, SETTINGS_KEY, SETTINGS, { version: 1, values })) onRefused(setting);
    },
    get display(): SettingValues['display'] {
      const [theme, motion] = [get(THEME), get(MOTION)];
      return {
        dark: theme === 'system' ? matchMedia(DARK).matches : theme === 'dark',
        reducedMotion: motion === 'system' ? matchMedia(REDUCED).matches : motion === 'reduced',
      };
    },
    /** Calls back when another tab changes a setting, or the system its theme or motion preference. */
    onOutsideChange(listener: () => void, signal?: AbortSignal): void {
      store.onOutsideChange((key) => (key ?? SETTINGS_KEY) === SETTINGS_KEY && listener(), signal);
      for (const query of [DARK, REDUCED]) matchMedia(query).addEventListener('change', listener, { signal });
    },
    applyToPage(): void {
      Object.assign(document.documentElement.dataset, { theme: get(THEME), motion: get(MOTION) });
    },
  };
}
