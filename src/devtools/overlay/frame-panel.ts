import type { Stage } from '../../render/stage.ts';
import type { FrameMonitor } from '../../runtime/player/loop.ts';
import { el, setText } from '../../runtime/ui/dom.ts';
import { missedAfterMs, refreshRateOf } from '../benchmark/figures.ts';
import { createGpuTimer } from '../gpu-timer.ts';
import { summarize } from '../statistics.ts';
import { onDrawCall, uploadedBy } from './draw-meter.ts';
import { formatBytes, type Panel } from './panel.ts';
import { COLORS } from './styles.ts';

const KEPT_FRAMES = 300;
const GRAPH_HEIGHT_PX = 56;
/** The graph is this many refreshes high. */
const GRAPH_REFRESHES = 3;
const FRAMES_TO_JUDGE_REFRESH = 20;
/** A rate below a 30 Hz screen's comes of slow frames, and says nothing of the screen. */
const SLOWEST_REFRESH_HZ = 28.5;

type Frame = Record<'intervalMs' | 'workMs' | 'simulationMs' | 'drawMs', number>;

/** Frame interval and work time, apart. Rests and hidden time give no interval. */
export function createFramePanel(stage: Stage, signal: AbortSignal): Panel & FrameMonitor {
  const label = 'Frame interval and work time of the latest frames';
  const graph = el('canvas', { class: 'bulwark-graph', role: 'img', 'aria-label': label });
  const text = el('pre');
  const frames: Frame[] = [];
  /** Those that have an interval. */
  const paced: Frame[] = [];
  const gpuMs: number[] = [];
  const gpuTimer = createGpuTimer(stage, (ms) => keep(gpuMs, ms));
  let [drawCalls, uploadedBytes, refreshHz] = [0, 0, 0];
  onDrawCall(stage, () => drawCalls++, signal);
  signal.addEventListener('abort', () => gpuTimer?.destroy());
  return {
    content: [graph, text],
    beforeDraw() {
      drawCalls = 0;
      uploadedBytes = -uploadedBy(stage.root);
      gpuTimer?.begin();
    },
    afterFrame(intervalMs, simulationMs, drawMs) {
      gpuTimer?.end();
      uploadedBytes += uploadedBy(stage.root);
      const frame = { intervalMs, workMs: simulationMs + drawMs, simulationMs, drawMs };
      keep(frames, frame);
      if (intervalMs > 0) keep(paced, frame);
    },
    update() {
      const intervalsMs = paced.map(({ intervalMs }) => intervalMs);
      const timesOf = (measure: keyof Frame): number[] => frames.map((frame) => frame[measure]);
      // The highest rate yet seen: load makes frames longer than a refresh, never shorter.
      if (paced.length >= FRAMES_TO_JUDGE_REFRESH) refreshHz = Math.max(refreshHz, refreshRateOf(intervalsMs));
      const known = refreshHz >= SLOWEST_REFRESH_HZ;
      const heap = (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize;
      const lines = [
        `${'ms'.padEnd(15)}${['p50', 'p99', 'worst'].map((name) => name.padStart(8)).join('')}`,
        row('Frame interval', intervalsMs),
        row('Work', timesOf('workMs')),
        row('  simulation', timesOf('simulationMs')),
        row('  draw', timesOf('drawMs')),
        gpuTimer ? row('GPU', gpuMs) : 'GPU time: not offered',
        `Refresh rate: ${known ? `${Math.round(refreshHz)} Hz` : 'not known yet'}`,
        `Draw calls: ${drawCalls}`,
        `Texture bytes uploaded: ${formatBytes(uploadedBytes)}`,
        `Heap: ${heap === undefined ? 'not offered' : formatBytes(heap)}`,
        `Renderer: ${stage.rendererName}`,
      ];
      setText(text, lines.join('\n'));
      drawGraph(graph, paced, known ? refreshHz : 60);
    },
  };
}

function keep<Value>(latest: Value[], value: Value): void {
  if (latest.push(value) > KEPT_FRAMES) latest.shift();
}

function row(name: string, samplesMs: number[]): string {
  const { count, p50, p99, max } = summarize(samplesMs);
  return name.padEnd(15) + [p50, p99, max].map((ms) => (count ? ms.toFixed(2) : '–').padStart(8)).join('');
}

function drawGraph(graph: HTMLCanvasElement, frames: readonly Frame[], refreshHz: number): void {
  // In the screen's own pixels, with every edge on a whole one.
  const [width, height] = [graph.clientWidth, GRAPH_HEIGHT_PX].map((px) => Math.round(px * devicePixelRatio));
  if (graph.width !== width || graph.height !== height) Object.assign(graph, { width, height });
  const context = graph.getContext('2d');
  if (!context) return;
  const pxPerMs = (height * refreshHz) / (GRAPH_REFRESHES * 1000);
  const edge = (index: number): number => Math.round(width * (1 - (frames.length - index) / KEPT_FRAMES));
  const bars = (measure: keyof Frame, color: string, leastMs: number): void => {
    context.beginPath();
    for (const [i, { [measure]: ms }] of frames.entries())
      if (ms >= leastMs) context.rect(edge(i), height, edge(i + 1) - edge(i), -Math.ceil(ms * pxPerMs));
    context.fillStyle = color;
    context.fill();
  };
  context.clearRect(0, 0, width, height);
  bars('intervalMs', COLORS.interval, 0);
  bars('intervalMs', COLORS.late, missedAfterMs(refreshHz));
  bars('workMs', COLORS.work, 0);
  context.fillStyle = COLORS.rule;
  for (let n = 1; n < GRAPH_REFRESHES; n++)
    context.fillRect(0, Math.floor(height * (1 - n / GRAPH_REFRESHES)), width, 1);
}
