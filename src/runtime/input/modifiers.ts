// Control, Alt and Command belong to the browser's shortcuts, unless the game has made buttons of them.

const MODIFIERS = [
  ['ctrlKey', 'ControlLeft', 'ControlRight'],
  ['altKey', 'AltLeft', 'AltRight'],
  ['metaKey', 'MetaLeft', 'MetaRight'],
] as const;

/** Whether a modifier that the game does not bind is held. `down` has the keys that are known to be. */
export function isShortcut(event: KeyboardEvent, down: ReadonlySet<string>, binds: (code: string) => boolean): boolean {
  // Windows sends AltGr as the left Control and the right Alt together.
  if (binds('AltRight') && event.getModifierState('AltGraph')) return event.metaKey;
  return MODIFIERS.some(([flag, ...sides]) => {
    const held = sides.filter((code) => down.has(code));
    // It may have gone down before the game had the keys, and then its side is not known.
    return event[flag] && !(held.length > 0 ? held.every(binds) : sides.some(binds));
  });
}

export function isModifier(code: string): boolean {
  return /^(Control|Alt|Meta|Shift)(Left|Right)$/.test(code);
}
