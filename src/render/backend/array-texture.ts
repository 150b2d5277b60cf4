// A texture whose resource is a live typed array, uploaded by rectangles straight out of that array.
// Pixi's own uploader takes only whole rows, and only an array that fills the texture.
import { BufferImageSource, ExtensionType, extensions, type GlTexture, type TEXTURE_FORMATS } from 'pixi.js';
import type { RectVisitor, Watcher } from '../../bitmap/changes.ts';

const UPLOAD_METHOD = 'bulwark-array';
/** A driver may wait for the GPU before each upload, so two become one where that sends only this many texels more. */
const MOST_WASTED_TEXELS = 65_536;

/** Any typed array of at most 32 bits a value. */
export type NumberArray = Float32Array | Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array;

export class ArrayTexture extends BufferImageSource {
  /** Bytes sent to the GPU so far. */
  uploadedBytes = 0;
  private readonly array: NumberArray;
  private readonly channels: number;
  private readonly stride: number;
  private readonly rect = { x: 0, y: 0, width: 0, height: 0 };

  /** Rows start `stride` texels apart in the array, which must be a multiple of 4 bytes. The last row may be short. */
  constructor(array: NumberArray, width: number, format: TEXTURE_FORMATS, smooth = false, stride = width) {
    const channels = format.startsWith('rgba') ? 4 : 1;
    const height = Math.max(1, Math.ceil(array.length / channels / stride));
    const scaleMode = smooth ? 'linear' : 'nearest';
    super({ resource: array, width, height, format, scaleMode, alphaMode: 'no-premultiply-alpha' });
    this.uploadMethodId = UPLOAD_METHOD;
    this.array = array;
    this.channels = channels;
    this.stride = stride;
  }

  /** Uploads at once. Before the first draw, and after a lost context, the whole array goes up instead. */
  uploadRect(x: number, y: number, width: number, height: number): void {
    this.setRect(x, y, width, height);
    this.update();
  }

  /** Uploads what a watcher has seen change. */
  uploadChanges(watcher: Watcher): void {
    this.rect.width = 0;
    watcher.take(this.gather);
    if (this.rect.width > 0) this.update();
  }

  /** Uploads the rows that hold the first `count` texels. */
  uploadFirst(count: number): void {
    this.uploadRect(0, 0, Math.min(count, this.width), Math.ceil(count / this.width));
  }

  /** @internal Called by Pixi, with the texture bound. */
  send(texture: GlTexture, gl: WebGL2RenderingContext): void {
    const { width, height, rect } = this;
    if (texture.width === width && texture.height === height) {
      this.sendRect(texture, gl, rect.x, rect.y, rect.width, rect.height);
      return;
    }
    gl.texImage2D(texture.target, 0, texture.internalFormat, width, height, 0, texture.format, texture.type, null);
    texture.width = width;
    texture.height = height;
    this.sendRect(texture, gl, 0, 0, width, height);
  }

  private readonly gather: RectVisitor = (x, y, width, height) => {
    const { rect } = this;
    const left = Math.min(rect.x, x);
    const top = Math.min(rect.y, y);
    const wide = Math.max(rect.x + rect.width, x + width) - left;
    const high = Math.max(rect.y + rect.height, y + height) - top;
    if (rect.width > 0 && wide * high - rect.width * rect.height - width * height <= MOST_WASTED_TEXELS) {
      this.setRect(left, top, wide, high);
      return;
    }
    if (rect.width > 0) this.update();
    this.setRect(x, y, width, height);
  };

  private setRect(x: number, y: number, width: number, height: number): void {
    const { rect } = this;
    rect.x = x;
    rect.y = y;
    rect.width = width;
    rect.height = height;
  }

  private sendRect(to: GlTexture, gl: WebGL2RenderingContext, x: number, y: number, wide: number, high: number): void {
    const { array, channels, stride } = this;
    const start = y * stride + x;
    const overrun = start + (high - 1) * stride + wide - array.length / channels;
    if (wide <= 0 || high <= 0) return;
    if (overrun > 0) {
      this.sendRect(to, gl, x, y, wide, high - 1);
      this.sendRect(to, gl, x, y + high - 1, wide - overrun, 1);
      return;
    }
    const narrow = wide < stride && high > 1;
    if (narrow) gl.pixelStorei(gl.UNPACK_ROW_LENGTH, stride);
    gl.texSubImage2D(to.target, 0, x, y, wide, high, to.format, to.type, array, start * channels);
    if (narrow) gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    this.uploadedBytes += wide * high * channels * array.BYTES_PER_ELEMENT;
  }
}

// A renderer copies the uploaders as it starts, so this module must be loaded before that.
extensions.add({
  extension: { type: ExtensionType.TextureUploaderWebGL, name: UPLOAD_METHOD },
  upload: (source: ArrayTexture, texture: GlTexture, gl: WebGL2RenderingContext) => source.send(texture, gl),
});
