import { targetOf } from '../ui/dom.ts';
import type { Button } from './button.ts';
import { isModifier, isShortcut } from './modifiers.ts';

const PRESSES_A_CONTROL = ['Space', 'Enter', 'NumpadEnter'];
const FUNCTION_KEY = /^F\d+$/;
const EDITS_A_NUMBER = /^(\d|Backspace|Delete|Home|End|ArrowUp|ArrowDown)$/;

/** Whether the focused element has its own use for this key. */
function belongsToTarget(event: KeyboardEvent): boolean {
  const [target, { code, key }] = [targetOf(event), event];
  if (!(target instanceof HTMLElement)) return false;
  // What has just been closed or hidden keeps the focus until the browser's next frame.
  if (target.closest('dialog:not([open]), [hidden]')) return false;
  if (target.closest('dialog')) return true;
  if (FUNCTION_KEY.test(code)) return false;
  if (target.matches('a, button, summary, [type=checkbox]')) return PRESSES_A_CONTROL.includes(code);
  if (target.matches('[type=range], [type=radio]')) return code.startsWith('Arrow');
  if (target.matches('.bulwark-overlay [type=number]')) return EDITS_A_NUMBER.test(key);
  return target.matches('input, select, textarea') || target.isContentEditable;
}

/** The letter that a key stands for in a shortcut, if any. */
function letterOf({ key, code }: KeyboardEvent, binds: (code: string) => boolean): string | undefined {
  const onQwerty = /^Key(.)$/.exec(code)?.[1].toLowerCase();
  const letter = /^([ -~]|Dead)$/.test(key) ? key.toLowerCase() : onQwerty;
  return letter !== onQwerty && binds(code) ? undefined : letter;
}

export function listenToKeys(target: EventTarget, buttons: readonly Button[], signal: AbortSignal): void {
  const down = new Set<string>();
  const binds = (code: string): boolean => buttons.some(({ settings }) => settings.keys?.includes(code));
  const release = (code: string): void => {
    down.delete(code);
    for (const button of buttons) button.release(code);
  };
  // macOS sends no keyup for a key that is let go while Command is down.
  const releasePlainKeys = (): void => {
    for (const code of down) if (!isModifier(code)) release(code);
  };
  const keyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Meta' && !binds(event.code)) releasePlainKeys();
    down.add(event.code);
    if (isShortcut(event, down, binds) || belongsToTarget(event)) return;
    const letter = letterOf(event, binds) ?? '';
    for (const button of buttons) {
      const { keys, letters, onPress, repeats } = button.settings;
      if (!keys?.includes(event.code) && !letters?.includes(letter)) continue;
      event.preventDefault();
      if ((repeats || !event.repeat) && onPress?.(event) === true) return;
      button.press(event.code);
    }
  };
  const keyUp = (event: KeyboardEvent): void => {
    // Letting go of Alt would otherwise move the focus to the browser's menu.
    if (event.key === 'Alt' && down.has(event.code) && binds(event.code)) event.preventDefault();
    if (event.key === 'Meta') releasePlainKeys();
    release(event.code);
  };
  window.addEventListener('blur', () => down.clear(), { signal });
  target.addEventListener('keydown', keyDown as EventListener, { signal });
  // Wherever the focus has gone in the meantime.
  window.addEventListener('keyup', keyUp, { signal, capture: true });
}
