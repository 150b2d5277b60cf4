import { SpriteList } from 'bulwark-engine/render';
import { Sheet } from 'bulwark-engine/sheets';
import { expect, test } from 'vitest';

test('a list holds what was added since it was cleared, as far as it has room', () => {
  const frames = [0, 1].map((x) => ({ x, y: 0, width: 1, height: 1 }));
  const list = new SpriteList(new Sheet({ width: 2, height: 1, data: new Uint8Array(8) }, frames), 2);
  const rows = () => {
    const { frame, x, y, angle } = list.state.columns;
    return Array.from({ length: list.count }, (_, i) => [frame[i], x[i], y[i], angle[i]]);
  };
  expect(rows()).toEqual([]);
  for (const x of [10, 20, 30]) list.add(1, x, 5, 90);
  expect(rows()).toEqual([
    [1, 10, 5, 90],
    [1, 20, 5, 90],
  ]);
  list.clear();
  list.add(0, 7, 8);
  expect(rows()).toEqual([[0, 7, 8, 0]]);
});
