import type { Player } from '../../runtime/player/player.ts';
import { el, setText } from '../../runtime/ui/dom.ts';
import type { Panel } from './panel.ts';
import { COLORS } from './styles.ts';
import { shieldsOf } from './things.ts';

const [WIDE, HIGH] = [37, 21];
const ZOOM = 8;

/** The shields' pixels around a point, read from their arrays and not from the screen. */
export function createZoomPanel(player: Player, pointer: { x: number; y: number }): Panel {
  const canvas = el('canvas', {
    width: WIDE * ZOOM,
    height: HIGH * ZOOM,
    role: 'img',
    'aria-label': 'The bitmap under the pointer',
  });
  const text = el('pre');
  return {
    content: [canvas, text],
    update() {
      const context = canvas.getContext('2d');
      if (!context) return;
      const shields = shieldsOf(player.shown.world);
      const isSolid = (x: number, y: number): boolean =>
        shields.some((each) => each.bitmap.get(x - each.x, y - each.y));
      const [centreX, centreY] = [Math.floor(pointer.x), Math.floor(pointer.y)];
      context.clearRect(0, 0, canvas.width, canvas.height);
      context.fillStyle = COLORS.work;
      for (let y = 0; y < HIGH; y++) {
        for (let x = 0; x < WIDE; x++) {
          if (isSolid(centreX + x - (WIDE >> 1), centreY + y - (HIGH >> 1)))
            context.fillRect(x * ZOOM, y * ZOOM, ZOOM - 1, ZOOM - 1);
        }
      }
      context.strokeStyle = COLORS.late;
      context.strokeRect((WIDE >> 1) * ZOOM - 0.5, (HIGH >> 1) * ZOOM - 0.5, ZOOM, ZOOM);
      setText(
        text,
        shields.length
          ? `(${centreX}, ${centreY}) is ${isSolid(centreX, centreY) ? 'solid' : 'empty'}`
          : 'This game has no bitmap.',
      );
    },
  };
}
