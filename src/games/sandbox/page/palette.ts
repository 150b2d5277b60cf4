import type { Material } from 'bulwark-engine';
import { button, type Input } from 'bulwark-engine/runtime';
import { el } from '../../host/index.ts';
import { MATERIALS } from '../materials.ts';
import { hasTool, isProp, RADII_PX, TOOLS, type Tool } from '../use-tool.ts';
import type { SandboxWorld } from '../world.ts';
import { choice } from './cartridge.ts';

const SIZES = ['Small', 'Medium', 'Large'];
/** In the palette's order, which fills two rows a column at a time. A phone shows the first of them without scrolling. */
const KEYS: Record<Tool, string> = {
  ...{ dig: 'D', blast: 'B', wind: 'V', sand: '1', water: '4', fire: 'F', wood: 'W', lava: 'L', stone: '8' },
  ...{ barrel: 'K', plank: 'J', rope: 'R' },
  ...{ powder: 'X', oil: '5', seed: 'E', acid: 'A', gas: 'G', plant: 'N', ice: 'I', snow: '2', coal: 'C' },
  ...{ slime: '6', gravel: '3', earth: '7', steel: '9', spring: 'T', drain: 'O' },
};

export interface Palette {
  readonly element: HTMLElement;
  /** Hides the tools that a box from earlier rules lacks. */
  fitTo(world: SandboxWorld): void;
}

/** A button for each tool and one for the brush's size, each with a key. */
export function createPalette(input: Input, announce: (text: string) => void): Palette {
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
  const tools = (Object.keys(KEYS) as Tool[]).map((tool) => {
    const label = tool[0].toUpperCase() + tool.slice(1);
    const isMaterial = tool !== 'dig' && tool !== 'blast' && tool !== 'wind' && !isProp(tool);
    const material: Material | undefined = isMaterial ? MATERIALS[tool] : undefined;
    const swatch = material ? (material.flow ?? 'fixed') : isProp(tool) && tool;
    const looks = swatch ? { 'data-swatch': swatch } : { 'data-icon': tool };
    const element = item(label, KEYS[tool], looks, () => {
      if (element.hidden) return `This box has no ${tool}. Restart to get it.`;
      choice.tool = TOOLS.indexOf(tool);
      element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      return label;
    });
    if (material) element.style.setProperty('--swatch', `#${material.color.toString(16).padStart(6, '0')}`);
    return { tool, element };
  });
  const size = item('Size', 'S', { 'data-swatch': 'size' }, () => {
    choice.size = (choice.size + 1) % RADII_PX.length;
    return SIZES[choice.size];
  });
  const show = (): void => {
    for (const { tool, element } of tools) element.setAttribute('aria-pressed', String(tool === TOOLS[choice.tool]));
    size.setAttribute('aria-label', `Size: ${SIZES[choice.size]}`);
    size.style.setProperty('--size', String(choice.size));
  };
  show();
  const attributes = { class: 'sandbox-palette for-play', role: 'group', 'aria-label': 'Palette' };
  return {
    element: el('div', attributes, size, ...tools.map(({ element }) => element)),
    fitTo(world) {
      for (const { tool, element } of tools) element.hidden = !hasTool(world, tool);
      if (!hasTool(world, TOOLS[choice.tool])) choice.tool = 0;
      show();
    },
  };
}
