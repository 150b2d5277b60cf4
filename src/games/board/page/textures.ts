import { tileValue } from 'bulwark-engine';
import { CanvasSource, Color, Texture } from 'pixi.js';
import type { Geometry } from './geometry.ts';
import { BOARD_COLORS, tileColors } from './palette.ts';
import { paintWell } from './well.ts';

const CORNER_PER_TILE = 0.1;
const RING_PER_TILE = 0.05;
const LABEL_HEIGHT_PER_TILE = 0.5;
/** What is left at the sides is for a hint's badge. */
const LABEL_WIDTH_PER_TILE = { grid: 0.8, well: 0.72 };
/** A block in the well is darker along its foot, which gives it weight. */
const FOOT_PER_TILE = 0.07;
const UNITS = ['', 'K', 'M', 'G', 'T', 'P'];

/** Six digits at most. Past that, a unit stands for each factor of 1,024: 1M, 2M … 512M, 1G. */
export function tileLabel(rank: number): string {
  const unit = Math.floor(rank / 10);
  return unit < 2 ? String(tileValue(rank)) : `${tileValue(rank % 10)}${UNITS[unit] ?? '+'}`;
}

/** The board and its tiles, painted when first needed at the screen's own resolution. */
export class BoardTextures {
  private readonly geometry: Geometry;
  private readonly dark: boolean;
  private readonly painted = new Map<number, Texture>();

  constructor(geometry: Geometry, dark: boolean) {
    this.geometry = geometry;
    this.dark = dark;
  }

  board(): Texture {
    const { geometry } = this;
    const { boardPx, tilePx, size } = geometry;
    return this.paint(0, boardPx, (context) => {
      if (geometry.look === 'well') return paintWell(context, geometry, this.dark);
      const colors = BOARD_COLORS[this.dark ? 'dark' : 'light'];
      fillSquare(context, 0, 0, boardPx, tilePx * CORNER_PER_TILE + geometry.left(0) / 2, colors.board);
      for (let cell = 0; cell < size * size; cell++) {
        fillSquare(context, geometry.left(cell), geometry.top(cell), tilePx, tilePx * CORNER_PER_TILE, colors.cell);
      }
    });
  }

  tile(rank: number, selected: boolean): Texture {
    const side = this.geometry.tilePx;
    return this.painted.get(selected ? -rank : rank) ?? this.paintTile(rank, selected, side);
  }

  destroy(): void {
    for (const texture of this.painted.values()) texture.destroy(true);
  }

  private paintTile(rank: number, selected: boolean, side: number): Texture {
    return this.paint(selected ? -rank : rank, side, (context) => {
      const { fill, ink } = tileColors(rank, this.dark, selected);
      const { look } = this.geometry;
      const corner = side * CORNER_PER_TILE;
      // The ring shows the selection to those who cannot tell the shade.
      const ring = selected ? Math.round(side * RING_PER_TILE) : 0;
      if (selected)
        fillSquare(context, 0, 0, side, corner, BOARD_COLORS[this.dark || look === 'well' ? 'dark' : 'light'].ring);
      fillSquare(context, ring, ring, side - 2 * ring, corner - ring / 2, fill);
      if (look === 'well' && !selected) shadeFoot(context, side);

      const label = tileLabel(rank);
      const setFont = (px: number): TextMetrics => {
        context.font = `800 ${Math.max(1, Math.floor(px))}px system-ui, sans-serif`;
        return context.measureText(label);
      };
      const tallest = side * LABEL_HEIGHT_PER_TILE;
      const metrics = setFont(tallest * Math.min(1, (side * LABEL_WIDTH_PER_TILE[look]) / setFont(tallest).width));
      context.fillStyle = new Color(ink).toHex();
      context.textAlign = 'center';
      context.fillText(label, side / 2, Math.round((side + metrics.actualBoundingBoxAscent) / 2));
    });
  }

  private paint(key: number, side: number, draw: (context: CanvasRenderingContext2D) => void): Texture {
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const context = canvas.getContext('2d');
    if (context) draw(context);
    const texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
    this.painted.set(key, texture);
    return texture;
  }
}

function shadeFoot(context: CanvasRenderingContext2D, side: number): void {
  const footPx = Math.round(side * FOOT_PER_TILE);
  context.save();
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = '#00000038';
  context.fillRect(0, side - footPx, side, footPx);
  context.fillStyle = '#ffffff48';
  context.fillRect(0, 0, side, footPx / 2);
  context.restore();
}

function fillSquare(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  side: number,
  corner: number,
  color: number,
): void {
  context.fillStyle = new Color(color).toHex();
  context.beginPath();
  context.roundRect(x, y, side, side, Math.max(0, corner));
  context.fill();
}
