// The next tiles, the tools and the call for the next wave, within a thumb's reach.
import { tileValue } from 'bulwark-engine';
import { button } from 'bulwark-engine/runtime';
import { el, type Host, setText } from '../../host/index.ts';
import { TOOL_NAMES } from '../tools.ts';
import { SECOND, SUPPLY, TOOLS } from '../tuning.ts';
import { showFrame } from './art.ts';
import type { Orders, SiegePlayer } from './orders.ts';
import { capitalised, keyOf } from './words.ts';

/** A gauge fills in this many steps, so that the page is seldom painted. */
const GAUGE_STEPS = 16;

function setGauge(element: HTMLElement, share: number): void {
  const filled = String(Math.floor(share * GAUGE_STEPS) / GAUGE_STEPS);
  if (element.dataset.filled === filled) return;
  element.dataset.filled = filled;
  element.style.setProperty('--filled', filled);
}

/** Leaves the page alone if that is no change. */
export function setAttribute(element: HTMLElement, name: string, value: unknown): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function addTray({ player, layout }: Host<SiegePlayer>, orders: Orders): void {
  const { input } = player;
  const slots = Array.from({ length: SUPPLY.shown }, () => el('i', { class: 'siege-gauge' }));
  const queue = el('div', { class: 'siege-queue', role: 'img' }, ...slots);
  const tools = TOOL_NAMES.map((tool) => {
    const key = keyOf(tool);
    const icon = el('i');
    showFrame(icon, `icon-${tool}`);
    input.button({ keys: [`Digit${key}`, `Numpad${key}`], onPress: () => orders.choose(tool) });
    const element = button(icon, () => orders.choose(tool), {
      class: 'siege-gauge',
      'aria-keyshortcuts': key,
      'data-returns-keys': true,
    });
    element.append(el('span', {}, capitalised(tool)), el('kbd', { 'aria-hidden': 'true' }, key));
    return element;
  });
  const countdown = el('b');
  const call = button(countdown, () => orders.callWave(), {
    'aria-label': 'Call the wave now',
    'aria-keyshortcuts': 'N',
    'data-returns-keys': true,
  });
  call.append(el('span', {}, 'Call'), el('kbd', { 'aria-hidden': 'true' }, 'N'));
  input.button({ letters: ['n'], pad: ['leftTrigger'], onPress: () => orders.callWave() });
  layout.append(
    el('div', { class: 'siege-tray for-play', role: 'group', 'aria-label': 'Tiles and tools' }, queue, ...tools, call),
  );

  player.on('change', () => {
    const { supply, queue: ranks, recharge, wave } = player.shown.world;
    for (const [place, slot] of slots.entries()) {
      if (slot.dataset.rank !== String(ranks[place])) showFrame(slot, 'tile', ranks[place] - 1);
      setAttribute(slot, 'data-rank', ranks[place]);
      setGauge(slot, place < supply.ready ? 1 : place === supply.ready ? supply.charge : 0);
    }
    const values = Array.from(
      ranks,
      (rank, place) => `${tileValue(rank)}${place < supply.ready ? '' : ' (not ready)'}`,
    );
    setAttribute(queue, 'aria-label', `Next tiles: ${values.join(', ')}`);
    for (const [index, tool] of TOOL_NAMES.entries()) {
      setGauge(tools[index], 1 - recharge[tool] / TOOLS[tool].rechargeTicks);
      setAttribute(tools[index], 'aria-pressed', orders.hand.tool === tool);
      setAttribute(tools[index], 'aria-disabled', recharge[tool] > 0);
    }
    setText(countdown, wave.ticks < 0 ? `${Math.ceil(-wave.ticks / SECOND)} s` : '–');
    setAttribute(call, 'aria-disabled', wave.ticks >= 0);
  });
}
