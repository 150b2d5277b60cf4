import { SAND_COLORS } from '../materials.ts';
import { TOOLS } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

const BAND_TICKS = 40;
const CLUMP = { count: 12, widthPx: 2, heightPx: 2 };

export function pourSand({ pour, ground, random }: SiegeWorld): void {
  if (pour.ticks === 0) return;
  const { spoutPx } = TOOLS.sand;
  const color = SAND_COLORS[Math.floor(--pour.ticks / BAND_TICKS) % SAND_COLORS.length];
  const brush = { material: 'sand', color, onlyEmpty: true } as const;
  for (let clump = 0; clump < CLUMP.count; clump++) {
    const x = pour.x + random.below(spoutPx) - random.below(spoutPx);
    ground.fillRect(x, pour.y - random.below(spoutPx), CLUMP.widthPx, CLUMP.heightPx, brush);
  }
}
