import { cosDegrees, sinDegrees } from 'bulwark-engine';
import { Camera } from 'bulwark-engine/render';
import type { Display, View } from 'bulwark-engine/runtime';
import { standings } from '../roster.ts';
import { FIELD } from '../tuning.ts';
import { caveOf, type DiggersWorld, OVER } from '../world.ts';
import { Action, shownX, shownY } from './action.ts';
import { BestKill } from './best-kill.ts';
import type { Shake } from './effects.ts';
import { Hud } from './hud.ts';
import { Scenery } from './scenery.ts';
import { ownSeats, seating } from './seating.ts';

/** The least that one player sees. */
export const LEAST_VIEW = { width: 256, height: 252 };
/** The camera goes this share of the way to the mouse, or this far along any other aim. */
const LEAD = { share: 0.3, px: 36 };
const MARGIN_PX = 70;
const SHAKE_REACH_PX = 320;
/** The camera may look this far beyond the cave, so that nobody is under a thumb or a panel. */
const ABOVE_PX = 36;
const BELOW_PX = { touch: 150, other: 20 };
/** By then no rollback can change which kill was the best. */
const BEST_KILL_AFTER_TICKS = 50;

export function createDiggersView(world: DiggersWorld, display: Display): View {
  const bounds = { ...FIELD, y: -ABOVE_PX };
  const camera = new Camera({ bounds, easeMs: 130 });
  const shake: Shake = (strength, x, y) =>
    camera.shake(strength * Math.max(1 - Math.hypot(x - camera.x, y - camera.y) / SHAKE_REACH_PX, 0), 260);
  const scenery = new Scenery(camera);
  const action = camera.world.addChild(new Action(world, display, shake));
  const hud = camera.hud.addChild(new Hud(world, display, camera));
  let bestKill: BestKill | undefined;

  /** Keeps some diggers in view, and steps back as far as that takes. `lift` puts them higher on the screen. */
  function frame(shown: DiggersWorld, diggers: number[], lag: number, scale: number, lift = 0): void {
    const [xs, ys] = [shownX, shownY].map((along) => diggers.map((digger) => along(shown, digger, lag)));
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const fitting = camera.zoomToFit(right - left + 2 * MARGIN_PX, bottom - top + 2 * MARGIN_PX);
    const zoom = Math.min(Math.max(fitting, camera.zoomToFit(FIELD.width, FIELD.height)), scale);
    camera.follow((left + right) / 2, (top + bottom) / 2 + lift / zoom, zoom);
  }

  function leadAim(digger: number, lag: number, scale: number): void {
    const { mouse, device } = seating;
    const aim = world.Intent.aim[digger];
    const [leadX, leadY] =
      mouse && device === 'mouse' && seating.player?.mode !== 'replay'
        ? [mouse.screenX - camera.width / 2, mouse.screenY - camera.height / 2].map((off) => (LEAD.share * off) / scale)
        : [LEAD.px * cosDegrees(aim), LEAD.px * sinDegrees(aim)];
    const lift = device === 'touch' && camera.height > camera.width ? camera.height / 12 : 0;
    camera.follow(shownX(world, digger, lag) + leadX, shownY(world, digger, lag) + leadY + lift, scale);
  }

  function followBestKill(): void {
    const { match, tick } = world;
    const game = seating.player?.shown;
    const isDue = match.phase === OVER && tick - match.since > BEST_KILL_AFTER_TICKS && world.bestKill.merit > 0;
    if (isDue && !bestKill && game?.world === world && world.bestKill.tick >= game.firstTick) {
      bestKill = new BestKill(game, display, shake);
      camera.world.addChild(bestKill.action);
    } else if (!isDue) {
      bestKill?.action.destroy({ children: true });
      bestKill = undefined;
    }
  }

  return {
    root: camera.root,
    camera,
    onEvent(event) {
      if (event.type === 'began') camera.skipEasing();
      if (event.type === 'hurt' && event.a === display.seat) camera.shake(Math.min(1.5 + event.c / 8, 6), 180);
      if (action.visible) action.hear(event);
      hud.hear(event);
    },
    reset() {
      action.bursts.clear();
      hud.clear();
    },
    draw(_, lag) {
      // A shared screen has a finer canvas, so that the camera can step back without losing the diggers' faces.
      const scale = Math.max(
        Math.floor(Math.min(display.width / LEAST_VIEW.width, display.height / LEAST_VIEW.height)),
        1,
      );
      bounds.height =
        ABOVE_PX + FIELD.height + (seating.device === 'touch' || bestKill ? BELOW_PX.touch : BELOW_PX.other);
      scenery.show(caveOf(world));
      followBestKill();
      const pastLag = bestKill?.update(world.tick - lag);
      action.visible = hud.visible = pastLag === undefined;
      if (bestKill) bestKill.action.visible = !action.visible;
      if (bestKill && pastLag !== undefined) {
        bestKill.action.draw(pastLag);
        return frame(bestKill.world, bestKill.diggers, pastLag, scale, camera.height / 7);
      }
      const own = ownSeats(world, display).map((seat) => world.diggers[seat]);
      const followed = own.length > 0 ? own : standings(world).slice(0, 1);
      if (own.length === 1) leadAim(own[0], lag, scale);
      else if (followed.length > 0) frame(world, followed, lag, scale);
      else camera.follow(FIELD.width / 2, FIELD.height / 2, scale);
      action.draw(lag);
      hud.scale.set(scale);
      hud.draw(lag, Math.floor(display.width / scale), Math.floor(display.height / scale));
    },
    destroy: () => scenery.destroy(),
  };
}
