// The parts of Pixi that an `Application` would load, and that a stage loads unless its field is `lean`.
import 'pixi.js/events';
import 'pixi.js/filters';
import { EventsTicker, type Renderer } from 'pixi.js';

/** Undoes what Pixi's event system does as it starts that a stage must not. Pointer events still fire. */
export function quietEvents(renderer: Renderer): void {
  // It would ask for frames for ever, only to repeat the last pointer move.
  EventsTicker.removeTickerListener();
  // Whether a touch may scroll the page is for the page to say.
  renderer.canvas.style.touchAction = '';
}
