// The keyboard and the gamepad: a cursor that rides on whatever stands under it, and buttons that act there.
import { addStick, type Input } from 'bulwark-engine/runtime';
import { rowX, rowY } from '../foes.ts';
import { cragStands, lakeHolds } from '../landscape.ts';
import { HALF_TILE_PX, landingAt, middleX, tilesOf } from '../tiles.ts';
import { TOOL_NAMES } from '../tools.ts';
import { FIELD, TILES } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';
import { aimedRing, type Device, isCursor } from './hand.ts';
import type { Orders, SiegePlayer } from './orders.ts';

/** In pixels a tick. It starts slowly, so that a tap is a small step. */
const SPEED = { first: 2, most: 11, gainPerTick: 0.4 };
const CARRY_PX = 60;
const FIRST_X = FIELD.coreX + 64;

/** What is worth digging: the moles, the stem of the crag and the bed of the lake. */
function digPlaces(world: SiegeWorld): { x: number; y: number }[] {
  const { mole } = world.foes;
  const { crag, lake } = world.landmarks;
  const moles = Array.from({ length: mole.count }, (_, index) => ({ x: rowX(mole, index), y: rowY(mole, index) }));
  return [...moles, ...(cragStands(world) ? [crag] : []), ...(lakeHolds(world) ? [lake] : [])];
}

/** Returns the function to call before each tick. */
export function addCursorControls(input: Input, player: SiegePlayer, orders: Orders): () => void {
  const { hand } = orders;
  const padStick = addStick(input, { pad: 'left' });
  const arrows = addStick(input, { keys: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] });
  const letters = addStick(input, { keys: ['KeyW', 'KeyA', 'KeyS', 'KeyD'] });
  /** How far the cursor is under the top of whatever stands at its x. */
  let depthPx = HALF_TILE_PX;
  let speed = SPEED.first;
  /** A tool that a lesson asks for takes the cursor to its ring, until it is moved. It then comes back to `homeX`. */
  let errand: { homeX: number; isOnRing: boolean } | undefined;

  const place = (): void => {
    const { y } = landingAt(player.game.world, hand.x);
    depthPx = Math.max(-y, Math.min(depthPx, FIELD.height - y));
    hand.y = y + (hand.tile ? -CARRY_PX : depthPx);
  };
  const goTo = (x: number, y?: number): void => {
    hand.x = x;
    depthPx = y === undefined ? HALF_TILE_PX : y - landingAt(player.game.world, x).y;
  };
  const runErrand = (): void => {
    const ring = aimedRing(hand);
    if (ring) errand ??= { homeX: hand.x, isOnRing: true };
    if (ring && errand?.isOnRing) goTo(ring.x, ring.y);
    if (!errand || (hand.tool && !errand.isOnRing) || ring) return;
    goTo(errand.homeX);
    errand = undefined;
  };
  const takeOver = (device: Device): void => {
    if (hand.x === 0) hand.x = FIRST_X;
    Object.assign(hand, { device, isShown: true });
    runErrand();
    place();
  };
  const leaveRing = (): void => {
    if (errand) errand.isOnRing = false;
  };
  /** While the game is not live, the press is left to the title and the verdict. */
  const on = (settings: Parameters<Input['button']>[0], action: () => void): void => {
    const onPress = (key?: KeyboardEvent): boolean => {
      if (!orders.isLive) return false;
      takeOver(key ? 'keys' : 'pad');
      action();
      return true;
    };
    input.button({ ...settings, onPress });
  };
  const act = (): void => {
    orders.act();
    depthPx = HALF_TILE_PX;
  };
  const liftOrPut = (): void => {
    const { world } = player.game;
    if (hand.tile) act();
    else orders.lift(orders.tileAt(landingAt(world, hand.x).x, hand.y, HALF_TILE_PX));
  };
  const jump = (direction: number): void => {
    const { world } = player.game;
    const stacks = tilesOf(world).flatMap((tile) => (tile === hand.tile ? [] : { x: middleX(world, tile) }));
    const places: { x: number; y?: number }[] = hand.tool === 'dig' ? digPlaces(world) : stacks;
    const [next] = places.filter(({ x }) => (x - hand.x) * direction > 1).sort((a, b) => (a.x - b.x) * direction);
    leaveRing();
    // Past the last stack is the free place beside it.
    goTo(next?.x ?? hand.x + direction * (TILES.sidePx + 4), next?.y);
  };
  const nextTool = (): void => {
    const ready = TOOL_NAMES.filter((tool) => player.game.world.recharge[tool] === 0);
    orders.choose(ready[hand.tool ? ready.indexOf(hand.tool) + 1 : 0]);
  };

  on({ keys: ['Space'], pad: ['south'] }, act);
  on({ keys: ['Enter', 'NumpadEnter', 'KeyF'], pad: ['west'] }, liftOrPut);
  on({ keys: ['KeyQ', 'Comma'], letters: ['q'], pad: ['leftBumper'], repeats: true }, () => jump(-1));
  on({ keys: ['KeyE', 'Period'], letters: ['e'], pad: ['rightBumper'], repeats: true }, () => jump(1));
  on({ pad: ['north'] }, nextTool);
  on({ pad: ['east'] }, () => orders.choose(undefined));

  return () => {
    const across = padStick.x + arrows.x + letters.x;
    const down = padStick.y + arrows.y + letters.y;
    const isPushed = across !== 0 || down !== 0;
    if (isPushed) hand.device = padStick.x || padStick.y ? 'pad' : 'keys';
    if (!isCursor(hand)) return;
    takeOver(hand.device);
    if (isPushed) leaveRing();
    speed = isPushed ? Math.min(speed + SPEED.gainPerTick, SPEED.most) : SPEED.first;
    hand.x = Math.max(HALF_TILE_PX, Math.min(hand.x + across * speed, FIELD.width - HALF_TILE_PX));
    // A stick is seldom pushed quite level.
    if (Math.abs(down) >= Math.abs(across)) depthPx += (down * speed) / 2;
    else if (!hand.tool) depthPx = HALF_TILE_PX;
    place();
  };
}
