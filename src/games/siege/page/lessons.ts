// One line at a time: what the player can do next that they have not done yet, in the words of the device in their hands.
import { tileValue } from 'bulwark-engine';
import { middleX, middleY, tilesOf, topsOf } from '../tiles.ts';
import { findTrap, type Trap } from '../traps.ts';
import { FIELD, SECOND, SUPPLY, type ToolName } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';
import { type Hand, isCursor, type Ring } from './hand.ts';
import { adviceOf, atPlace, chooseWords, sentence } from './words.ts';

export interface Lesson {
  text: string;
  ring?: Ring;
}

/** The last wave in which each is taught. */
const LAST_WAVE = { goal: 2, chain: 3, basics: 5 };
/** Advice goes this long into its wave, since it hides the ground. */
const ADVICE_TICKS = 4 * SECOND;
/** A tool in the hand keeps it from dropping tiles, so a trap is named only when the pack is this near. */
const WARNING_PX = 260;
/** A shield here, from the foot of the core, is in the way of the mothership's shells. */
const GUARD = { asidePx: 64, abovePx: 96, lastTicks: 16 * SECOND };

const TRAPS: Record<Trap['name'], { coming: string; why: string; wait: string; deed: string }> = {
  crag: {
    coming: 'Armoured crawlers shrug off shots, but they must pass under the crag. Drop tiles until they come.',
    why: 'Bring the crag down on the armoured crawlers.',
    wait: 'Wait until the crawlers are under the crag.',
    deed: 'cut the stem of the crag',
  },
  lake: {
    coming: '',
    why: 'Armoured crawlers will wade the lake, which lies over a hollow.',
    wait: '',
    deed: 'dig through the bed of the lake. They will fall in after the water, and drown',
  },
  sand: {
    coming: 'More armoured crawlers are coming. Keep Sand for when they are near.',
    why: 'Falling sand chokes armoured crawlers.',
    wait: 'Wait until the crawlers reach the ring.',
    deed: 'pour sand on them',
  },
};

/** `hasChained` is the page's to remember, since the world does not. */
export function lessonOf(world: SiegeWorld, hand: Hand, hasChained: boolean): Lesson {
  const { deeds, wave, supply } = world;
  const isEarly = wave.number <= LAST_WAVE.basics;
  if (hand.tile) return { text: isEarly && deeds.moves === 0 ? carrying(world, hand) : '' };
  const urgent = isEarly && (trapLesson(world, hand) ?? guardLesson(world, hand));
  if (urgent) return urgent;
  const advice = wave.ticks < ADVICE_TICKS ? adviceOf(world) : '';
  if (advice || !isEarly) return { text: advice };
  const needsShield = deeds.shields === 0 && (wave.ticks >= 0 || wave.number > 1);
  if (hand.tool) return deeds.shields === 0 && hand.tool === 'shield' ? shieldLesson(hand) : { text: putAway(hand) };
  if (deeds.drops === 0) return { text: firstDrop(hand) };
  if (deeds.moves === 0 && hasPair(world)) return { text: lifting(hand) };
  const isChaining = !hasChained && wave.number <= LAST_WAVE.chain;
  if (needsShield && !(isChaining && wave.number === 1)) return shieldLesson(hand);
  if (isChaining) return tileLesson(world, hand);
  if (supply.ready === SUPPLY.shown)
    return { text: 'Three tiles are waiting, and no more will come until you drop one.' };
  const goal = 'Drop turrets on both sides of the core, and merge your way to 2048.';
  return { text: wave.number <= LAST_WAVE.goal ? goal : '' };
}

/** First how to choose the tool, and then how to use it. */
function toolLesson(hand: Hand, tool: ToolName, why: string, how: string, place?: { x: number; y: number }): Lesson {
  const text = hand.tool === tool ? how : `${why} ${sentence(chooseWords(hand, tool))}`;
  return { text, ring: place && { x: place.x, y: place.y, tool } };
}

function trapLesson(world: SiegeWorld, hand: Hand): Lesson | undefined {
  const trap = findTrap(world);
  if (!trap || world.recharge[trap.tool] > 0) return;
  const { coming, why, wait, deed } = TRAPS[trap.name];
  if (trap.waitPx > WARNING_PX && hand.tool !== trap.tool)
    return world.wave.ticks < 0 && !hand.tool ? { text: coming } : undefined;
  const now = `${wait ? 'Now! ' : ''}${sentence(`${atPlace(hand, 'on the ring')} to ${deed}`)}`;
  return toolLesson(hand, trap.tool, why, trap.waitPx > 0 ? wait : now, trap);
}

function guardLesson({ wave, foes, recharge }: SiegeWorld, hand: Hand): Lesson | undefined {
  const isDue = wave.ticks >= ADVICE_TICKS && wave.ticks < GUARD.lastTicks && recharge.shield === 0;
  if (!isDue || foes.heart.count === 0) return;
  const how = sentence(`${atPlace(hand, 'on the ring')} to raise a shield in the way of its shells`);
  const place = { x: FIELD.coreX + wave.side * GUARD.asidePx, y: FIELD.plateauY - GUARD.abovePx };
  return toolLesson(hand, 'shield', 'The mothership aims at the core.', how, place);
}

function shieldLesson(hand: Hand): Lesson {
  const how = sentence(`${atPlace(hand, 'over a turret')} to raise a shield. Your own shots pass through it`);
  return toolLesson(hand, 'shield', 'Bombs wear turrets down, and a shield keeps them off.', how);
}

/** What to do with the next tile on the way to a first chain. */
function tileLesson(world: SiegeWorld, hand: Hand): Lesson {
  const { Tile, Crate, queue, supply } = world;
  const tops = topsOf(world);
  if (supply.ready === 0 || !isSettled(world))
    return { text: 'The tray shows your next three tiles, and fills by itself.' };
  const [rank, value] = [queue[0], tileValue(queue[0])];
  const onRing = (tile: number, deed: string): Lesson => ({
    text: sentence(`${atPlace(hand, 'on the ring')} to ${deed}`),
    ring: { x: middleX(world, tile), y: middleY(world, tile) },
  });
  const equals = tops.filter((tile) => Tile.rank[tile] === rank);
  const link = equals.find((tile) => Tile.has[Crate.restsOn[tile]] && Tile.rank[Crate.restsOn[tile]] === rank + 1);
  if (link) return onRing(link, `make a chain: the ${value}s merge, and the new tile merges with the one below`);
  if (equals.length > 0)
    return { text: sentence(`${atPlace(hand, 'on a glowing tile')} to drop its equal on it. They merge`) };
  const step = tops.find((tile) => Tile.rank[tile] === rank + 1);
  if (step) return onRing(step, `stack the ${value} on the ${2 * value}. Falling order sets up a chain`);
  return { text: sentence(`${atPlace(hand, 'on free ground near the core')} to give the ${value} a place of its own`) };
}

/** Whether two equal tiles are each on top of a stack, where one can be lifted and the other landed on. */
function hasPair(world: SiegeWorld): boolean {
  const ranks = topsOf(world).map((tile) => world.Tile.rank[tile]);
  return new Set(ranks).size < ranks.length && isSettled(world);
}

function isSettled(world: SiegeWorld): boolean {
  return tilesOf(world).every((tile) => world.Crate.grounded[tile] && world.Tile.settleTicks[tile] === 0);
}

function firstDrop(hand: Hand): string {
  const walk = { keys: 'move with ← and →, and ', pad: 'move with the stick, and ', mouse: '', touch: '' }[hand.device];
  return sentence(`${walk}${atPlace(hand, 'beside the core')} to drop a turret`);
}

function lifting(hand: Hand): string {
  const how = { keys: 'Jump to one with Q or E, and press Enter', pad: 'Jump to one with a bumper, and press X' };
  return `Two tiles are equal. ${isCursor(hand) ? `${how[hand.device]} to lift it` : 'Drag one onto the other'}.`;
}

function carrying(world: SiegeWorld, hand: Hand): string {
  const [carry, put] = isCursor(hand)
    ? { keys: [' with Q or E', 'press Enter'], pad: [' with the bumpers', 'press X'] }[hand.device]
    : ['', 'let go'];
  const { rank } = world.Tile;
  const hasEqual = topsOf(world).some((tile) => tile !== hand.tile && rank[tile] === rank[hand.tile]);
  return sentence(hasEqual ? `carry it to its glowing equal${carry}, and ${put}` : `${put} to put it down`);
}

/** For a tool that no lesson has asked for. */
function putAway(hand: Hand): string {
  const key = { mouse: 'choose it again', touch: 'choose it again', keys: 'press its number again', pad: 'press B' };
  return sentence(`${atPlace(hand, 'on a place')} to use the tool there, or ${key[hand.device]} to put it away`);
}
