import { button, type Input } from 'bulwark-engine/runtime';
import { el } from '../../host/index.ts';
import { RADII_PX, TOOLS } from '../use-tool.ts';
import { MATERIALS } from '../world.ts';
import { choice } from './cartridge.ts';

const SIZES = ['Small', 'Medium', 'Large'];

/** A button for each tool and one for the brush's size, each with a key. */
export function createPalette(input: Input, announce: (text: string) => void): HTMLElement {
  const item = (label: string, key: string, attributes: object, pick: () => string): HTMLButtonElement => {
    const act = (): string => {
      const picked = pick();
      show();
      return picked;
    };
    const binding = /\d/.test(key) ? { keys: [`Digit${key}`, `Numpad${key}`] } : { letters: [key.toLowerCase()] };
    input.button({ ...binding, onPress: () => announce(act()) });
    const common = { title: `${label} (${key})`, 'aria-keyshortcuts': key, 'data-returns-keys': true };
    return button(label, act, { ...common, ...attributes });
  };
  const tools = TOOLS.map((tool, index) => {
    const label = tool[0].toUpperCase() + tool.slice(1);
    const pick = (): string => {
      choice.tool = index;
      return label;
    };
    if (tool === 'dig' || tool === 'blast') return item(label, label[0], { 'data-icon': tool }, pick);
    const material = MATERIALS[tool];
    const element = item(
      label,
      String(index + 1),
      { 'data-swatch': 'flow' in material ? material.flow : 'fixed' },
      pick,
    );
    element.style.setProperty('--swatch', `#${material.color.toString(16).padStart(6, '0')}`);
    return element;
  });
  const size = item('Size', 'S', { 'data-swatch': 'size' }, () => {
    choice.size = (choice.size + 1) % RADII_PX.length;
    return SIZES[choice.size];
  });
  const show = (): void => {
    for (const [index, tool] of tools.entries()) tool.setAttribute('aria-pressed', String(index === choice.tool));
    size.setAttribute('aria-label', `Size: ${SIZES[choice.size]}`);
    size.style.setProperty('--size', String(choice.size));
  };
  show();
  return el('div', { class: 'sandbox-palette for-play', role: 'group', 'aria-label': 'Palette' }, ...tools, size);
}
