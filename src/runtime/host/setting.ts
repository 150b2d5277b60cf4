export type SettingValue = string | number | boolean;

/** A choice that a site offers on its settings page, and stores. */
export interface Setting {
  /** Its key in the stored settings. Games that share a setting use the same key. */
  readonly key: string;
  readonly label: string;
  /** The first is the default. */
  readonly choices: readonly (readonly [value: SettingValue, label: string])[];
  /** When a change takes effect, if that is not at once: "From the next game". */
  readonly takesEffect?: string;
}

/** The player's choices as they are now. The player emits `change` when another tab has altered one. */
export interface SettingValues {
  get(setting: Setting): SettingValue;
  readonly display: { dark: boolean; reducedMotion: boolean };
}
