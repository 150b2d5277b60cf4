import { FIELD, moveColumns, type Painter, type Swarm } from './swarm.ts';

/** Moves the sprites and uploads both columns. It draws nothing: this is the least that any WebGL way must do. */
export function bareLoop(swarm: Swarm): Painter {
  const gl = Object.assign(document.createElement('canvas'), FIELD).getContext('webgl2', { antialias: false });
  if (!gl) throw new Error('This browser has no WebGL2.');
  const x = Float32Array.from(swarm.startX);
  const y = Float32Array.from(swarm.startY);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, x.byteLength + y.byteLength, gl.DYNAMIC_DRAW);
  return {
    context: gl,
    step(): void {
      moveColumns(x, y, swarm);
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
