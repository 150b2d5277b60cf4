import { PixelText } from 'bulwark-engine/render';
import { Container } from 'pixi.js';
import { INK } from '../../../../assets/siege/palette.ts';

const COUNT = 4;
const LIFE_TICKS = 60;
const RISE_PX = 34;
const SCALE = 2;
/** Dark copies behind the words, so that they can be read on any sky. */
const SHADOWS = [-0.5, 0.5];

/** A few words that rise from a place, such as the points of a merge. The oldest gives way to a new one. */
export class Labels extends Container {
  private readonly labels = Array.from({ length: COUNT }, () => {
    const texts = [...SHADOWS, 0].map((by) => new PixelText('', { x: by, y: by, align: 'center', color: INK }));
    return { texts, node: this.addChild(new Container({ children: texts, scale: SCALE })), y: 0, startTick: 0 };
  });

  show(words: string, x: number, y: number, color: number, startTick: number): void {
    const label = this.labels.reduce((oldest, other) => (other.startTick < oldest.startTick ? other : oldest));
    Object.assign(label, { y, startTick });
    for (const text of label.texts) text.text = words;
    label.texts[SHADOWS.length].tint = color;
    label.node.x = Math.round(x);
  }

  clear(): void {
    for (const label of this.labels) label.startTick = Number.NEGATIVE_INFINITY;
  }

  /** `time` is in ticks. */
  update(time: number, rises: boolean): void {
    for (const { node, y, startTick } of this.labels) {
      const share = Math.max(time - startTick, 0) / LIFE_TICKS;
      node.visible = share < 1;
      if (node.visible) node.y = Math.round(y - (rises ? RISE_PX * Math.sqrt(share) : 0));
    }
  }
}
