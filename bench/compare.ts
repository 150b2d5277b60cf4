// Two builds' costs side by side. Their rounds did the same work at nearly the same time, so they are judged in pairs.
import { standardError, summarize } from '../src/devtools/statistics.ts';
import { threeDigits } from './format.ts';
import type { Run } from './run.ts';

const NOISE_STANDARD_ERRORS = 4;
/** Two copies of one build differ by this much in ways that no round shows, such as the compiler's choices. */
const LEAST_NOISE_SHARE = 0.1;
const EXACT_NOISE_SHARE = 0.01;
/** More noise than this could hide a real slowdown. */
const MOST_NOISE_SHARE = 0.5;

export const COMPARISON_HEAD = ['Cost', 'Before', 'Now', 'Ratio', 'Noise', 'Verdict'];
export const WORSE = 'WORSE';

/** A row for each cost that both have. */
export function compareCosts(before: Run['costs'], after: Run['costs']): string[][] {
  return [...after].flatMap(([name, now]) => {
    const then = before.get(name);
    if (then?.length !== now.length) return [];
    const [was, is] = [then, now].map((rounds) => summarize(rounds).mean);
    // What a steady ratio does not explain is noise. Rounds that are heavier in both builds are none.
    const residuals = now.map((value, round) => value - (was > 0 ? (then[round] * is) / was : 0));
    const spread = now.length > 1 ? NOISE_STANDARD_ERRORS * standardError(residuals) : 0;
    const noise = Math.max(spread, (now.length > 1 ? LEAST_NOISE_SHARE : EXACT_NOISE_SHARE) * was);
    const unchanged = noise > MOST_NOISE_SHARE * was ? 'too noisy to tell' : 'within noise';
    const verdict = is - was > noise ? WORSE : was - is > noise ? 'better' : unchanged;
    const shares = was > 0 ? [(is / was).toFixed(2), `±${(noise / was).toFixed(2)}`] : ['', ''];
    return [[name, threeDigits(was), threeDigits(is), ...shares, verdict]];
  });
}
