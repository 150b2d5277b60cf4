import type { Match } from '../../online/match.ts';
import type { MatchStats } from '../../online/match-types.ts';
import type { Player } from '../../runtime/player/player.ts';
import { el, setText } from '../../runtime/ui/dom.ts';
import { formatBytes, type Panel } from './panel.ts';

/** Rates are taken over at least this long. */
const RATE_MS = 1000;
const SLIDERS = [
  { key: 'lagMs', label: 'Lag', max: 500 },
  { key: 'jitterMs', label: 'Jitter', max: 200 },
] as const;

/** How the match is doing, and ways to make its connection worse. Those last only while the overlay is open. */
export function createNetworkPanel(player: Player, signal: AbortSignal): Panel {
  const text = el('pre');
  const worsen = (conditions: Partial<Match['conditions']>): unknown =>
    Object.assign(player.match?.conditions ?? {}, conditions);
  const sliders = SLIDERS.map(({ key, label, max }) => {
    const input = (): unknown => worsen({ [key]: slider.valueAsNumber });
    const slider: HTMLInputElement = el('input', {
      type: 'range',
      max,
      step: 10,
      value: 0,
      'aria-label': label,
      input,
    });
    const shown = el('span');
    return { key, label, slider, shown, row: el('div', { class: 'bulwark-row' }, slider, shown) };
  });
  const cut: HTMLInputElement = el('input', { type: 'checkbox', change: () => worsen({ isCut: cut.checked }) });
  let before: { match: Match; stats: MatchStats; atMs: number; conditions: object } | undefined;
  let rates: string[] = [];
  signal.addEventListener('abort', () => before?.match === player.match && worsen(before?.conditions ?? {}));
  return {
    content: [text, ...sliders.map(({ row }) => row), el('label', {}, cut, 'Cut the connection')],
    update() {
      const { match } = player;
      if (!match) return;
      const [{ stats, conditions }, atMs] = [match, performance.now()];
      if (before?.match !== match) before = { match, stats, atMs, conditions: { ...conditions } };
      if (atMs - before.atMs >= RATE_MS) {
        rates = describeRates(before.stats, stats, (atMs - before.atMs) / 1000);
        Object.assign(before, { stats, atMs });
      }
      const now = `Ping ${Math.round(stats.pingMs)} ms, delay ${stats.delay}, ${stats.depth} ticks guessed`;
      setText(text, [now, ...rates].join('\n'));
      cut.checked = conditions.isCut;
      for (const { key, label, slider, shown } of sliders) {
        slider.valueAsNumber = conditions[key];
        setText(shown, `${label} ${conditions[key]} ms`);
      }
    },
  };
}

function describeRates(before: MatchStats, now: MatchStats, seconds: number): string[] {
  const gained = (name: keyof MatchStats): number => now[name] - before[name];
  const each = (name: keyof MatchStats): string => (gained(name) / Math.max(gained('rollbacks'), 1)).toFixed(1);
  return [
    `Rollbacks ${Math.round(gained('rollbacks') / seconds)}/s, each ${each('rollbackTicks')} ticks, ${each('rollbackMs')} ms`,
    `Up ${formatBytes(gained('bytesSent') / seconds)}/s, down ${formatBytes(gained('bytesReceived') / seconds)}/s`,
    `Frames that waited for the relay: ${now.stalls}`,
  ];
}
