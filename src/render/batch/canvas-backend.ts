import { type Container, Rectangle, type Renderer } from 'pixi.js';
import { type Backend, BackendNode } from '../backend/backend-container.ts';
import { type PixelGrid, wholeUnitScale } from '../backend/canvas-surface.ts';
import { packColor, premultiply } from '../backend/pixels.ts';
import type { Viewport } from '../backend/viewport.ts';
import { Blitter } from './blitter.ts';
import { CanvasPass } from './canvas-pass.ts';
import { type BatchState, DRAWN_COLUMNS } from './columns.ts';
import { PLAIN } from './frame-painter.ts';
import { Stamps } from './stamps.ts';

/**
 * Blits a batch into a pass. Batches that Pixi's Canvas renderer draws one straight after another all use the pass of
 * the first, and the last one draws it. Each has its tint and alpha in its pixels, so those may differ.
 */
export class BatchCanvasBackend implements Backend {
  private readonly state: BatchState;
  private readonly pass: CanvasPass;
  private readonly blitter: Blitter;
  private readonly grid: PixelGrid = { scale: 0, phaseX: 0, phaseY: 0 };
  private readonly area = new Rectangle();
  /** With only constant columns, a picture is kept until something that it depends on changes. */
  private readonly constant: boolean;
  private readonly drawn = { count: 0, lag: 0, revision: -1, color: 0, additive: false };
  /** Made by the first `update`. */
  private stamps!: Stamps;
  /** The pass that it is about to be blitted into, and whether another batch follows it there. */
  private joined: CanvasPass | null = null;
  private isFollowed = false;

  constructor(renderer: Renderer, owner: Container, state: BatchState) {
    this.state = state;
    this.pass = new CanvasPass(renderer, owner);
    this.blitter = new Blitter(state);
    this.constant = DRAWN_COLUMNS.every((name) => !state.columns[name] || state.constant.includes(name));
  }

  get uploadedBytes(): number {
    return this.pass.surface.uploadedBytes;
  }

  private get canShare(): boolean {
    return this.pass.surface.drawsItself && !this.constant;
  }

  update(viewport: Viewport): void {
    const { state, pass, grid, drawn } = this;
    const { sheet, columns, count, lag, revision, wholeUnits } = state;
    const scale = wholeUnits ? wholeUnitScale(viewport.scale) : viewport.scale;
    if (scale !== grid.scale) this.stamps = new Stamps(sheet, scale / sheet.scale, !!columns.angle, !!columns.flip);
    grid.scale = scale;
    grid.phaseX = wholeUnits ? 0 : viewport.phaseX;
    grid.phaseY = wholeUnits ? 0 : viewport.phaseY;
    this.area.copyFrom(viewport.area);
    this.joined = null;
    const { additive, tint, alpha } = viewport;
    const opacity = Math.max(0, Math.min(alpha, 1)) * 0xff;
    const color = pass.surface.drawsItself ? premultiply(packColor(tint, opacity)) : PLAIN;
    const sameRows = this.constant && count === drawn.count && lag === drawn.lag && revision === drawn.revision;
    const isKept = sameRows && color === drawn.color && additive === drawn.additive;
    Object.assign(drawn, { count, lag, revision, color, additive });
    // Its neighbours are known only once Pixi has put the frame in order.
    if (this.canShare) return;
    if (!pass.cover(this.area, state.box, grid, this.stamps.margin) && isKept) return;
    pass.clear();
    this.blit(pass);
    pass.send();
  }

  draw(node: BackendNode): void {
    if (!this.canShare) {
      this.pass.draw(node);
      return;
    }
    const pass = this.joined ?? this.openPass(node);
    this.joined = null;
    this.blit(pass);
    if (this.isFollowed) return;
    pass.send();
    pass.draw(node);
  }

  destroy(): void {
    this.pass.surface.destroy();
  }

  private blit(pass: CanvasPass): void {
    const { blitter, stamps, drawn } = this;
    stamps.setStride(pass.surface.stride);
    blitter.blit(pass, this.grid, stamps, drawn.color, drawn.additive);
  }

  /** A sprite, a mask or a filter in between is an instruction of Pixi's, and so ends the pass. */
  private openPass(node: BackendNode): CanvasPass {
    const { pass } = this;
    const { instructions, instructionSize } = node.parentRenderGroup.instructionSet;
    let { margin } = this.stamps;
    let last: BatchCanvasBackend = this;
    // It is not among them if a `RenderLayer` of another render group draws it.
    for (let at = instructions.indexOf(node) + 1; at > 0 && at < instructionSize; at++) {
      const next = instructions[at];
      if (!(next instanceof BackendNode)) break;
      const { shown } = next;
      if (!shown || !next.isRenderable) continue;
      if (!(shown instanceof BatchCanvasBackend && this.hasSameView(shown) && isPlacedAlike(node, next))) break;
      margin = Math.max(margin, shown.stamps.margin);
      last.isFollowed = true;
      last = shown;
      last.joined = pass;
    }
    last.isFollowed = false;
    pass.cover(this.area, this.state.box, this.grid, margin);
    pass.clear();
    return pass;
  }

  private hasSameView(other: BatchCanvasBackend): boolean {
    const { scale, phaseX, phaseY } = other.grid;
    const { grid, clip } = this;
    const isSameGrid = scale === grid.scale && phaseX === grid.phaseX && phaseY === grid.phaseY;
    return other.canShare && isSameGrid && clip?.width === other.clip?.width && clip?.height === other.clip?.height;
  }

  /** Its box, unless all of the view is inside that. */
  private get clip(): Rectangle | undefined {
    const { box } = this.state;
    const { x, y, right, bottom } = this.area;
    return box && (x < 0 || y < 0 || right > box.width || bottom > box.height) ? box : undefined;
  }
}

/** Only these two blend modes give the same picture however the layers are grouped. */
function isPlacedAlike({ groupTransform, groupBlendMode }: Container, other: Container): boolean {
  const canGroup = groupBlendMode === 'normal' || groupBlendMode === 'add';
  return canGroup && groupBlendMode === other.groupBlendMode && groupTransform.equals(other.groupTransform);
}
