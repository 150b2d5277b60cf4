import { Rectangle } from 'pixi.js';
import type { Watcher } from '../../bitmap/changes.ts';
import { OUT_OF_FIELD } from '../../ecs/contacts.ts';
import type { World } from '../../ecs/world.ts';
import type { Stage } from '../../render/stage.ts';
import { el } from '../../runtime/ui/dom.ts';
import { BODY_LAYERS } from './body-layers.ts';
import { GROUND_LAYERS, MATERIALS_LAYER } from './ground-layers.ts';
import { COMMON_LAYERS, type Layer, type LayerScene } from './layer-painters.ts';
import type { Switches } from './switches.ts';
import { shieldsOf, type Thing } from './things.ts';

/** A contact lasts one tick, which is too short to see. */
const CONTACT_SHOWN_TICKS = 30;
const MOST_CONTACTS = 400;

/** The layers that a world has a use for, from the lowest. */
export function layersFor(world: World): Layer[] {
  return [MATERIALS_LAYER, ...COMMON_LAYERS, ...GROUND_LAYERS, ...BODY_LAYERS].filter(
    (layer) => layer.isFor?.(world) ?? true,
  );
}

/** What the camera last drew of a world, shaking included. Without one, the world is taken to be stretched over the field. */
export function viewOf({ camera, field, width, height }: Stage, world: World): Rectangle {
  if (!camera) return new Rectangle(0, 0, (world.width * width) / field.width, (world.height * height) / field.height);
  const { scale, x, y } = camera.world;
  return new Rectangle(-x / scale.x, -y / scale.y, width / scale.x, height / scale.y);
}

/** A canvas over the game, on which the layers and the chosen entity's outline are drawn. */
export class Layers {
  readonly canvas = el('canvas', { class: 'bulwark-layers', width: 1, height: 1, 'aria-hidden': 'true' });
  private readonly stage: Stage;
  private readonly switches: Switches;
  private watchers: Watcher[] = [];
  private contacts: { x: number; y: number; tick: number }[] = [];
  private blank = true;

  constructor(stage: Stage, switches: Switches) {
    this.stage = stage;
    this.switches = switches;
  }

  follow(world: World): void {
    this.watchers = world.bitmaps.map((bitmap) => bitmap.watch());
    this.contacts = [];
  }

  /** `tick` is the one that the contacts end. */
  noteContacts({ contacts }: World, tick: number): void {
    if (!this.switches.isOn('Contacts') || this.contacts.at(-1)?.tick === tick) return;
    for (let i = 0; i < Math.min(contacts.count, MOST_CONTACTS); i++) {
      if (contacts.target[i] !== OUT_OF_FIELD)
        this.contacts.push({ x: contacts.pixelX[i], y: contacts.pixelY[i], tick });
    }
  }

  draw(world: World, chosen: Thing | undefined): void {
    const layers = layersFor(world).filter(({ name }) => this.switches.isOn(name));
    const uploads = this.takeUploads(world);
    const wasBlank = this.blank;
    this.blank = layers.length === 0 && !chosen;
    if (this.blank && wasBlank) return;

    const { canvas, stage } = this;
    const [width, height] = this.blank
      ? [1, 1]
      : [stage.width, stage.height].map((units) => Math.round(units * stage.scale));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d');
    if (!context) return;
    const view = viewOf(stage, world);
    context.setTransform(width / view.width, 0, 0, height / view.height, 0, 0);
    context.clearRect(0, 0, view.width, view.height);
    context.translate(-view.x, -view.y);
    context.lineWidth = (Math.ceil(devicePixelRatio) * view.width) / width;

    // A seek runs no probe, so its last tick's contacts are picked up here.
    this.contacts = this.contacts
      .filter(({ tick }) => tick <= world.tick && tick > world.tick - CONTACT_SHOWN_TICKS)
      .slice(-MOST_CONTACTS);
    this.noteContacts(world, world.tick);
    for (const { trace, fill, stroke } of layers) {
      context.beginPath();
      trace(context, { world, view, uploads, contacts: this.contacts });
      Object.assign(context, { fillStyle: fill, strokeStyle: stroke });
      if (fill) context.fill();
      if (stroke) context.stroke();
    }
    if (!chosen) return;
    context.lineWidth *= 2;
    context.strokeStyle = '#2f8cff';
    context.strokeRect(chosen.x, chosen.y, chosen.width, chosen.height);
  }

  /** The same rectangles that the bitmap sprites have just uploaded. */
  private takeUploads(world: World): LayerScene['uploads'] {
    const uploads: [number, number, number, number][] = [];
    for (const { entity, x: left, y: top } of shieldsOf(world)) {
      const watcher = this.watchers[world.Shield.bitmap[entity]];
      watcher?.take((x, y, width, height) => uploads.push([left + x, top + y, width, height]));
    }
    return uploads;
  }
}
