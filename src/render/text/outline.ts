import { packRows } from '../../sheets/pack-rows.ts';
import { Sheet } from '../../sheets/sheet.ts';
import { packColor, premultiply, unpremultiply, WHITE } from '../backend/pixels.ts';
import { FramePainter } from '../batch/frame-painter.ts';
import { remembered } from '../remembered.ts';

/**
 * A sheet with two frames for each of this one's: the frame, and then a white line round it, one unit thick. The two are
 * of one size, so that they fall on the same pixels at any scale.
 */
export const withOutlines = /* @__PURE__ */ remembered((sheet: Sheet): Sheet => {
  const reach = Math.ceil(sheet.scale);
  const sizes = sheet.frames.flatMap(({ width, height, offsetX, offsetY }) => {
    const size = {
      width: width + 2 * reach,
      height: height + 2 * reach,
      offsetX: offsetX - reach,
      offsetY: offsetY - reach,
    };
    return [size, size];
  });
  const { places, width, height } = packRows(sizes);
  const cuts = sizes.map((size, i) => ({ ...size, ...places[i] }));
  const pixels = new Int32Array(width * height);
  const painter = Object.assign(new FramePainter(sheet), { sizeX: 1, sizeY: 1, degrees: 0 });
  sheet.frames.forEach((frame, index) => {
    const [face, line] = [cuts[2 * index], cuts[2 * index + 1]];
    painter.x = face.x - face.offsetX + frame.anchorX * frame.fullWidth;
    painter.y = face.y - face.offsetY + frame.anchorY * frame.fullHeight;
    painter.paint({ pixels, stride: width, left: 0, top: 0, right: width, bottom: height }, index, false);
    const alphaAt = (x: number, y: number): number =>
      x < 0 || y < 0 || x >= face.width || y >= face.height ? 0 : pixels[(face.y + y) * width + face.x + x] >>> 24;
    for (let y = 0; y < face.height; y++) {
      for (let x = 0; x < face.width; x++) {
        // It leaves out what the face hides, which would show through once the text fades.
        if (alphaAt(x, y) === 0xff) continue;
        let alpha = 0;
        for (let down = -reach; down <= reach; down++)
          for (let across = -reach; across <= reach; across++) alpha = Math.max(alpha, alphaAt(x + across, y + down));
        pixels[(line.y + y) * width + line.x + x] = premultiply(packColor(WHITE, alpha));
      }
    }
  });
  return new Sheet({ width, height, data: new Uint8Array(pixels.map(unpremultiply).buffer) }, cuts, {
    name: `${sheet.name}, outlined`,
    scale: sheet.scale,
    smooth: sheet.smooth,
  });
});
