import type { Stage } from '../render/stage.ts';

interface TimerExtension {
  readonly TIME_ELAPSED_EXT: number;
  readonly GPU_DISJOINT_EXT: number;
}

const NS_PER_MS = 1e6;
/** Past this many unanswered queries, frames go untimed. */
const MAX_PENDING = 8;

/** Times the GPU's work on each frame. An answer comes some frames later. */
export class GpuTimer {
  private readonly gl: WebGL2RenderingContext;
  private readonly extension: TimerExtension;
  private readonly onSample: (ms: number) => void;
  private readonly pending: WebGLQuery[] = [];
  private timing = false;
  /** A lost context takes the extension and the queries with it. */
  private lost = false;

  private constructor(gl: WebGL2RenderingContext, extension: TimerExtension, onSample: (ms: number) => void) {
    this.gl = gl;
    this.extension = extension;
    this.onSample = onSample;
    gl.canvas.addEventListener('webglcontextlost', this.markLost);
  }

  /** null where the browser does not offer it. */
  static create({ renderer }: Stage, onSample: (ms: number) => void): GpuTimer | null {
    const gl = 'gl' in renderer ? renderer.gl : undefined;
    const extension = gl?.getExtension('EXT_disjoint_timer_query_webgl2');
    return gl && extension ? new GpuTimer(gl, extension, onSample) : null;
  }

  begin(): void {
    const { gl, extension, pending } = this;
    if (this.lost || gl.isContextLost()) return;
    // A disjoint event, such as a change of clock speed, spoils every query in flight.
    if (gl.getParameter(extension.GPU_DISJOINT_EXT)) this.discard();
    while (pending.length > 0 && gl.getQueryParameter(pending[0], gl.QUERY_RESULT_AVAILABLE)) {
      this.onSample(gl.getQueryParameter(pending[0], gl.QUERY_RESULT) / NS_PER_MS);
      gl.deleteQuery(pending.shift() ?? null);
    }
    this.timing = pending.length < MAX_PENDING;
    if (!this.timing) return;
    const query = gl.createQuery();
    pending.push(query);
    gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
  }

  end(): void {
    if (this.timing) this.gl.endQuery(this.extension.TIME_ELAPSED_EXT);
    this.timing = false;
  }

  destroy(): void {
    this.discard();
    this.gl.canvas.removeEventListener('webglcontextlost', this.markLost);
  }

  private readonly markLost = (): void => {
    this.lost = true;
  };

  private discard(): void {
    for (const query of this.pending.splice(0)) if (!this.lost) this.gl.deleteQuery(query);
  }
}
