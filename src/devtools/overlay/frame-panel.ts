import type { Player } from '../../runtime/player/player.ts';
import { el, setText } from '../../runtime/ui/dom.ts';
import { GpuTimer } from '../gpu-timer.ts';
import { percentile, summarize } from '../statistics.ts';
import { DrawMeter } from './draw-meter.ts';
import { formatBytes, type Panel } from './panel.ts';
import { KEPT_SAMPLES, Samples } from './samples.ts';
import { COLORS } from './styles.ts';

const GRAPH_HEIGHT_PX = 56;
/** The graph is this many refreshes high. */
const GRAPH_REFRESHES = 3;
const LATE_REFRESHES = 1.5;
const SAMPLES_TO_JUDGE_REFRESH = 20;
/** Longer intervals than a 30 Hz screen's are slow frames, and say nothing of the screen. */
const SLOWEST_REFRESH_MS = 35;

/** Frame interval and work time, apart. Rests and hidden time give no interval. */
export class FramePanel implements Panel {
  readonly title = 'Frames';
  readonly startsOpen = true;
  private readonly graph = el('canvas', {
    class: 'bulwark-graph',
    role: 'img',
    'aria-label': 'Frame interval and work time of the latest frames',
  });
  private readonly text = el('pre');
  readonly content = [this.graph, this.text];
  private readonly player: Player;
  private readonly meter: DrawMeter;
  private readonly gpuTimer: GpuTimer | null;
  private readonly intervals = new Samples();
  /** The work of the frames in `intervals`, for the graph. */
  private readonly pacedWork = new Samples();
  private readonly work = new Samples();
  private readonly simulation = new Samples();
  private readonly draw = new Samples();
  private readonly gpu = new Samples();
  private refreshMs = Number.POSITIVE_INFINITY;

  constructor(player: Player, signal: AbortSignal) {
    this.player = player;
    this.meter = new DrawMeter(player.stage, signal);
    this.gpuTimer = GpuTimer.create(player.stage, (ms) => this.gpu.add(ms));
    signal.addEventListener('abort', () => this.gpuTimer?.destroy());
  }

  beforeDraw(): void {
    this.meter.begin();
    this.gpuTimer?.begin();
  }

  afterFrame(intervalMs: number, simulationMs: number, drawMs: number): void {
    this.gpuTimer?.end();
    this.meter.end();
    this.work.add(simulationMs + drawMs);
    this.simulation.add(simulationMs);
    this.draw.add(drawMs);
    if (intervalMs <= 0) return;
    this.intervals.add(intervalMs);
    this.pacedWork.add(simulationMs + drawMs);
  }

  update(): void {
    const { meter, player, intervals } = this;
    // The shortest usual interval yet seen: load makes frames longer than a refresh, never shorter.
    if (intervals.count >= SAMPLES_TO_JUDGE_REFRESH) {
      this.refreshMs = Math.min(this.refreshMs, percentile(intervals.values().slice().sort(), 30));
    }
    const known = this.refreshMs <= SLOWEST_REFRESH_MS;
    const heap = (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize;
    const lines = [
      `${'ms'.padEnd(15)}${['p50', 'p99', 'worst'].map((name) => name.padStart(8)).join('')}`,
      row('Frame interval', intervals),
      row('Work', this.work),
      row('  simulation', this.simulation),
      row('  draw', this.draw),
      this.gpuTimer ? row('GPU', this.gpu) : 'GPU time: not offered',
      `Refresh rate: ${known ? `${Math.round(1000 / this.refreshMs)} Hz` : 'not known yet'}`,
      `Draw calls: ${meter.drawCalls}`,
      `Texture bytes uploaded: ${formatBytes(meter.uploadedBytes)}`,
      `Heap: ${heap === undefined ? 'not offered' : formatBytes(heap)}`,
      `Renderer: ${player.stage.rendererName}`,
    ];
    setText(this.text, lines.join('\n'));
    this.drawGraph(known ? this.refreshMs : 1000 / 60);
  }

  private drawGraph(refreshMs: number): void {
    const { graph } = this;
    // In the screen's own pixels, with every edge on a whole one.
    const [width, height] = [graph.clientWidth, GRAPH_HEIGHT_PX].map((px) => Math.round(px * devicePixelRatio));
    if (graph.width !== width || graph.height !== height) Object.assign(graph, { width, height });
    const context = graph.getContext('2d');
    if (!context) return;
    const pxPerMs = height / (GRAPH_REFRESHES * refreshMs);
    const edge = (age: number): number => Math.round(width * (1 - age / KEPT_SAMPLES));
    const bars = (samples: Samples, color: string, leastMs: number): void => {
      context.beginPath();
      for (let age = 0; age < samples.count; age++) {
        const ms = samples.ago(age);
        if (ms >= leastMs) context.rect(edge(age + 1), height, edge(age) - edge(age + 1), -Math.ceil(ms * pxPerMs));
      }
      context.fillStyle = color;
      context.fill();
    };
    context.clearRect(0, 0, width, height);
    bars(this.intervals, COLORS.interval, 0);
    bars(this.intervals, COLORS.late, LATE_REFRESHES * refreshMs);
    bars(this.pacedWork, COLORS.work, 0);
    context.fillStyle = COLORS.rule;
    for (let n = 1; n < GRAPH_REFRESHES; n++)
      context.fillRect(0, Math.floor(height * (1 - n / GRAPH_REFRESHES)), width, 1);
  }
}

function row(name: string, samples: Samples): string {
  const { count, p50, p99, max } = summarize(samples.values());
  return name.padEnd(15) + [p50, p99, max].map((ms) => (count ? ms.toFixed(2) : '–').padStart(8)).join('');
}
