interface Size {
  readonly width: number;
  readonly height: number;
}

/** Finds each box a place in a roughly square image: in rows, tallest first, so that one large box wastes little. */
export function packRows(boxes: readonly Size[]): Size & { places: { x: number; y: number }[] } {
  const area = boxes.reduce((sum, { width, height }) => sum + width * height, 0);
  const limit = boxes.reduce((widest, { width }) => Math.max(widest, width), Math.ceil(Math.sqrt(area)));
  const places = [];
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const index of [...boxes.keys()].sort((a, b) => boxes[b].height - boxes[a].height)) {
    if (x + boxes[index].width > limit) [x, y] = [0, height];
    places[index] = { x, y };
    x += boxes[index].width;
    width = Math.max(width, x);
    height = Math.max(height, y + boxes[index].height);
  }
  return { width, height, places };
}
