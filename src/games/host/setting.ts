/** What a {@link Setting} can be set to. */
export type SettingValue = string | number | boolean;

/** A choice that a site offers on its settings page, and stores. */
export interface Setting {
  /** Its key in the stored settings. Games that share a setting use the same key. */
  readonly key: string;
  /** What the settings page calls it. */
  readonly label: string;
  /** Its values, each with a label. The first is the default. */
  readonly choices: readonly (readonly [value: SettingValue, label: string])[];
  /** Says when a change takes effect, if that is not at once. An example is "From the next game". */
  readonly takesEffect?: string;
}

/** The player's choices as they are now. The player emits `change` when another tab has altered one. */
export interface SettingValues {
  /** Returns the value that the player has chosen, or the default. */
  get(setting: Setting): SettingValue;
  /** The theme, and whether the player wants less motion. */
  readonly display: { dark: boolean; reducedMotion: boolean };
}
