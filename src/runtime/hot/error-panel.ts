import { button, el, messageOf } from '../ui/dom.ts';

const PANEL_STYLE = `
  position: fixed; inset: auto 0 0; z-index: 1000; max-height: 50vh; padding: 12px 16px; overflow: auto;
  border-top: 4px solid #ff6b76; background: #1d1018; color: #fff; font: 15px/1.45 system-ui, sans-serif;`;
const STACK_STYLE = 'margin: 8px 0 0; color: #d9c2c8; font-size: 13px; white-space: pre-wrap; overflow-wrap: anywhere';
const MOST_CALLS_SHOWN = 4;

/** Shows a developer's error across the bottom of the page, until the element is removed. */
export function showErrorPanel(heading: string, error: unknown): HTMLElement {
  const lines = error instanceof Error ? (error.stack?.split('\n') ?? []) : [];
  // The lines are those of the compiled code, so only the browser's console can say where in a file it was.
  const calls = lines
    .filter((line) => /:\d+:\d+\)?$/.test(line))
    .slice(0, MOST_CALLS_SHOWN)
    .map((line) => line.replace(`${location.origin}/`, '').replace(/(\?[^:]*)?:\d+:\d+/, ''));
  return showPanel(heading, 'Save again to go on.', [messageOf(error), ...calls]);
}

export function showPanel(heading: string, advice: string, lines: string[]): HTMLElement {
  const close = button('Close', () => panel.remove());
  const stack = el('pre', {}, lines.join('\n'));
  const panel = el('div', { role: 'alert' }, close, el('strong', {}, heading), ` ${advice}`, stack);
  close.style.float = 'right';
  stack.style.cssText = STACK_STYLE;
  panel.style.cssText = PANEL_STYLE;
  document.body.append(panel);
  return panel;
}
