// The chart at the head of the performance page: the full-colour scene at 100,000 sprites.
import type { Table } from '../run.ts';

const [WIDTH, LABEL_WIDTH, BAR_WIDTH, ROW_HEIGHT] = [760, 230, 440, 24];
const [OURS, THEIRS, INK, PAPER] = ['#0b7fa8', '#9aa0aa', '#1d2129', '#ffffff'];
const WEBGL = {
  'bulwark-webgl': 'Bulwark SpriteBatch',
  'pixi-particles': 'Pixi ParticleContainer',
  'phaser-gpu-layer': 'Phaser SpriteGPULayer',
  'phaser-images': 'Phaser Image',
};
const CANVAS = {
  'bulwark-canvas': 'Bulwark SpriteBatch',
  'pixi-canvas': 'Pixi ParticleContainer',
  'phaser-canvas': 'Phaser Image',
};

/** Each panel has a scale of its own, from 0. */
export function drawChart({ head, rows }: Table, hasGpu: boolean): string {
  const panels = [
    ['WebGL: the main thread’s time in a frame', 'Main thread 100k', WEBGL],
    [`WebGL: the whole frame${hasGpu ? '' : ', rasterised in software'}`, 'Whole frame 100k', WEBGL],
    ['Canvas: the whole frame', 'Whole frame 100k', CANVAS],
  ] as const;
  let y = 28;
  const text = (x: number, words: string, style = ''): string => `<text x="${x}" y="${y}"${style}>${words}</text>`;
  const title = '100,000 full-colour sprites that move and turn. Shorter is better.';
  const shapes = [text(16, title, ' font-size="16" font-weight="700"')];
  for (const [heading, column, contenders] of panels) {
    y += 1.5 * ROW_HEIGHT;
    shapes.push(text(16, heading, ' font-weight="700"'));
    const bars = Object.entries(contenders).map(([id, label]) => {
      const cell = rows.find(([name]) => name === id)?.[head.indexOf(column)] ?? '';
      return { label, cell, ms: Number(cell.replaceAll(',', '')) || 0 };
    });
    const longest = Math.max(...bars.map(({ ms }) => ms)) || 1;
    for (const { label, cell, ms } of bars) {
      y += ROW_HEIGHT;
      const length = Math.round((BAR_WIDTH * ms) / longest);
      const fill = label.startsWith('Bulwark') ? OURS : THEIRS;
      shapes.push(
        text(LABEL_WIDTH - 10, label, ' text-anchor="end"'),
        `<rect x="${LABEL_WIDTH}" y="${y - 13}" width="${length}" height="16" fill="${fill}"/>`,
        text(LABEL_WIDTH + length + 6, ms ? `${cell} ms` : cell || 'not run'),
      );
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 20}" width="${WIDTH}" font-family="sans-serif" font-size="14" fill="${INK}">`,
    `<title>${title}</title>`,
    `<rect width="100%" height="100%" rx="8" fill="${PAPER}"/>`,
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
