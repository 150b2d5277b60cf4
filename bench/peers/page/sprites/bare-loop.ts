import { startMotion } from './motion.ts';
import { FIELD, type Painter, type Swarm } from './swarm.ts';

/** Moves the sprites and uploads both columns. It draws nothing: no WebGL way that moves them alike can do less. */
export function bareLoop(swarm: Swarm, { simd }: { simd: boolean }): Painter {
  const gl = Object.assign(document.createElement('canvas'), FIELD).getContext('webgl2', { antialias: false });
  if (!gl) throw new Error('This browser has no WebGL2.');
  const { x, y, step } = startMotion(swarm, simd);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, x.byteLength + y.byteLength, gl.DYNAMIC_DRAW);
  return {
    context: gl,
    step(): void {
      step();
      gl.bufferSubData(gl.ARRAY_BUFFER, 0, x);
      gl.bufferSubData(gl.ARRAY_BUFFER, x.byteLength, y);
    },
    uploaded(): { x: Float32Array; y: Float32Array } {
      const both = new Float32Array(2 * swarm.count);
      gl.getBufferSubData(gl.ARRAY_BUFFER, 0, both);
      return { x: both.subarray(0, swarm.count), y: both.subarray(swarm.count) };
    },
  };
}
