import type { Stage } from '../render/stage.ts';

const NS_PER_MS = 1e6;
/** Past this many unanswered queries, frames go untimed. */
const MAX_PENDING = 8;

export type GpuTimer = Record<'begin' | 'end' | 'destroy', () => void>;

/** Times the GPU's work on each frame. An answer comes some frames later. null where the browser does not offer it. */
export function createGpuTimer({ renderer }: Stage, onSample: (ms: number) => void): GpuTimer | null {
  const gl = 'gl' in renderer ? renderer.gl : undefined;
  const extension = gl?.getExtension('EXT_disjoint_timer_query_webgl2');
  if (!gl || !extension) return null;
  const pending: WebGLQuery[] = [];
  let timing = false;
  /** A lost context takes the extension and the queries with it. */
  let lost = false;
  const markLost = (): void => {
    lost = true;
  };
  const discard = (): void => {
    for (const query of pending.splice(0)) if (!lost) gl.deleteQuery(query);
  };
  gl.canvas.addEventListener('webglcontextlost', markLost);
  return {
    begin() {
      if (lost || gl.isContextLost()) return;
      // A disjoint event, such as a change of clock speed, spoils every query in flight.
      if (gl.getParameter(extension.GPU_DISJOINT_EXT)) discard();
      while (pending.length > 0 && gl.getQueryParameter(pending[0], gl.QUERY_RESULT_AVAILABLE)) {
        onSample(gl.getQueryParameter(pending[0], gl.QUERY_RESULT) / NS_PER_MS);
        gl.deleteQuery(pending.shift() ?? null);
      }
      timing = pending.length < MAX_PENDING;
      if (!timing) return;
      const query = gl.createQuery();
      pending.push(query);
      gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
    },
    end() {
      if (timing) gl.endQuery(extension.TIME_ELAPSED_EXT);
      timing = false;
    },
    destroy() {
      discard();
      gl.canvas.removeEventListener('webglcontextlost', markLost);
    },
  };
}
