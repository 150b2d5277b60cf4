// The debug overlay. It only reads the world, binds no keys, and leaves nothing behind when it closes.

import type { Player } from '../../runtime/player/player.ts';
import type { Store } from '../../runtime/saves/store.ts';
import { adoptStyles, el } from '../../runtime/ui/dom.ts';
import type { Game } from '../../timeline/game.ts';
import { createDeterminismPanel } from './determinism-panel.ts';
import { createDrawingPanel } from './drawing-panel.ts';
import { createEntitiesPanel } from './entities-panel.ts';
import { createEventsPanel } from './events-panel.ts';
import { createFramePanel } from './frame-panel.ts';
import { Layers, layersFor, viewOf } from './layers.ts';
import { createNetworkPanel } from './network-panel.ts';
import type { Panel } from './panel.ts';
import { keepStepsBack } from './step-back.ts';
import { STYLES } from './styles.ts';
import { Switches } from './switches.ts';
import { createSystemsPanel } from './systems-panel.ts';
import { pickThing, thingAt } from './things.ts';
import { createTimePanel } from './time-panel.ts';
import { createZoomPanel } from './zoom-panel.ts';

/** Faster than this, figures cannot be read, and laying them out would show in the frame times. */
const UPDATE_EVERY_MS = 250;
const PICK_REACH_CSS_PX = 8;
const SHUT_AT_FIRST = ['Drawing', 'Zoom', 'Events'];
const PICKING = 'Clicks only inspect';

export function openOverlay(player: Player, dock: HTMLElement, store: Store, signal: AbortSignal): void {
  const { stage } = player;
  const switches = new Switches(store);
  const layers = new Layers(stage, switches);
  const pointer = { x: player.shown.world.width / 2, y: player.shown.world.height / 2 };
  const showPicking = (): void => void layers.canvas.classList.toggle('picking', switches.isOn(PICKING));
  const time = createTimePanel(player);
  const frames = createFramePanel(stage, signal);
  const drawing = createDrawingPanel(stage, signal);
  const systems = createSystemsPanel(({ world, tick }) => layers.noteContacts(world, tick + 1));
  const entities = createEntitiesPanel(player, switches.createCheckbox(PICKING, showPicking));
  const layerBoxes = layersFor(player.shown.world).map(({ name }) =>
    switches.createCheckbox(name, () => player.redraw()),
  );
  const panels: Record<string, Panel> = {
    Network: createNetworkPanel(player, signal),
    Frames: frames,
    Layers: { content: layerBoxes },
    Drawing: drawing,
    Entities: entities,
    Zoom: createZoomPanel(player, pointer),
    Systems: systems,
    Events: createEventsPanel(player),
    Determinism: createDeterminismPanel(player, signal),
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  const update = (): void => {
    timer = undefined;
    if (player.seeking) return;
    time.update();
    for (const [i, panel] of Object.values(panels).entries()) if (sections[i].open) panel.update?.();
  };
  /** By timer, so that the overlay never asks for a frame of its own. */
  const updateSoon = (): void => {
    if (!signal.aborted) timer ??= setTimeout(update, player.hasClock && !player.paused ? UPDATE_EVERY_MS : 0);
  };
  const sections = Object.entries(panels).map(([title, { content }]) =>
    switches.createSection(title, !SHUT_AT_FIRST.includes(title), updateSoon, ...content),
  );
  const region = el(
    'section',
    { class: 'bulwark-overlay', 'aria-label': 'Debug overlay' },
    ...time.content,
    ...sections,
  );

  let followed: Game | undefined;
  const follow = (): void => {
    const { shown } = player;
    // Stepping must answer at once, and a paused game has no frame times to disturb.
    if (player.paused) time.update();
    updateSoon();
    sections[0].hidden = !player.match;
    if (shown === followed) return;
    followed = shown;
    systems.follow(shown);
    layers.follow(shown.world);
    entities.choose();
  };
  player.on('change', follow, signal);
  player.loop.monitor = {
    beforeDraw: frames.beforeDraw,
    afterFrame(intervalMs, simulationMs, drawMs) {
      const { world } = player.shown;
      frames.afterFrame(intervalMs, simulationMs, drawMs);
      drawing.afterFrame();
      layers.draw(world, thingAt(world, entities.chosen.entity, entities.chosen.row));
      updateSoon();
    },
  };

  const point = (event: PointerEvent): void => {
    const { world } = player.shown;
    const { x, y } = stage.toField(event);
    const view = viewOf(stage, world);
    pointer.x = view.x + (x / stage.width) * view.width;
    pointer.y = view.y + (y / stage.height) * view.height;
    updateSoon();
    // The middle button is left to drag the camera.
    if (event.type !== 'pointerdown' || event.button === 1) return;
    // The game's own pointer controls leave a prevented press alone.
    if (switches.isOn(PICKING) || !isLive(player)) event.preventDefault();
    if (player.seeking) return;
    const reach = (PICK_REACH_CSS_PX * devicePixelRatio * view.width) / (stage.width * stage.scale);
    entities.choose(pickThing(world, pointer.x, pointer.y, reach));
    player.redraw();
  };
  for (const type of ['pointerdown', 'pointermove'] as const)
    stage.element.addEventListener(type, point, { signal, capture: true });

  adoptStyles(STYLES, signal, dock);
  stage.element.append(layers.canvas);
  dock.append(region);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    player.loop.monitor = null;
    systems.follow(null);
    layers.canvas.remove();
    region.remove();
  });
  keepStepsBack(player, signal);
  showPicking();
  follow();
  player.redraw();
}

/** In a game that is stopped, stepped back or over, a click would start a new one or cut the old, so there it only inspects. */
function isLive({ mode, paused, seeking, hasClock, turnBased, shown }: Player): boolean {
  return (
    (mode === 'play' || mode === 'online') &&
    !paused &&
    !seeking &&
    shown.tick === shown.lastTick &&
    (hasClock || turnBased)
  );
}
