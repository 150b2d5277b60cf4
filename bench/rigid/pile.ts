// The scene that every contender plays: boxes dropped on hills, which get a crater on every tick.
import { Random } from 'bulwark-engine';

export const BOX_PX = 12;
export const GRAVITY = 0.25;
export const FRICTION = 0.6;
export const HEIGHT = 512;
/** The peers' ground is outlined in strips, so that a crater changes little of it. */
const STRIP_PX = 32;
const OUTLINE_SLACK_PX = 1;
const CRATER_PX = 4;
const BOXES_PER_STRIP = 12.5;

export type Pose = [x: number, y: number, radians: number];
export type Point = [x: number, y: number];

export interface Crater {
  /** For each of its columns, the rows that go. */
  columns: [x: number, top: number, bottom: number][];
  /** The new outline of each strip that it changes. The peers are not charged for tracing it. */
  outlines: [strip: number, points: Point[]][];
}

export interface Pile {
  width: number;
  surface: readonly number[];
  outlines: Point[][];
  boxes: Pose[];
  craters: Crater[];
}

export interface Contender {
  /** Digs the next crater, and moves the boxes. */
  step(): void;
  poses(): Pose[];
  /** For one that can go back. `keep` starts its snapshots, and `rollBack` goes back and plays those ticks again. */
  history?: { keep(): void; rollBack(): void; bytes(): number };
}

/** It is as wide as leaves the boxes five deep, however many they are. */
export function createPile(count: number, ticks: number): Pile {
  const random = new Random(count);
  const strips = Math.round(count / BOXES_PER_STRIP);
  const width = STRIP_PX * strips;
  const surface = Array.from({ length: width }, (_, x) =>
    Math.round(300 + 24 * Math.sin(x / 41) + 8 * Math.sin(x / 17)),
  );
  const perRow = Math.floor(width / 19);
  const boxes = Array.from({ length: count }, (_, i): Pose => {
    return [10 + 19 * (i % perRow) + random.fraction(), 250 - 19 * Math.floor(i / perRow), random.fraction() * Math.PI];
  });
  const dug = [...surface];
  const outlineOf = (strip: number): Point[] =>
    simplify(
      Array.from({ length: STRIP_PX + 1 }, (_, i) => strip * STRIP_PX + i).map((x) => [x, dug[Math.min(x, width - 1)]]),
    );
  const outlines = Array.from({ length: strips }, (_, strip) => outlineOf(strip));
  const craters = Array.from({ length: ticks }, (): Crater => {
    const middle = CRATER_PX + 1 + random.below(width - 2 * CRATER_PX - 1);
    const depth = dug[middle];
    const columns: Crater['columns'] = [];
    for (let x = middle - CRATER_PX; x <= middle + CRATER_PX; x++) {
      const bottom = Math.min(depth + Math.round(Math.sqrt(CRATER_PX ** 2 - (x - middle) ** 2)), HEIGHT - 16);
      if (bottom > dug[x]) columns.push([x, dug[x], bottom]);
      dug[x] = Math.max(dug[x], bottom);
    }
    const changed = new Set(columns.flatMap(([x]) => [x - 1, x].map((at) => Math.floor(at / STRIP_PX))));
    return { columns, outlines: [...changed].map((strip) => [strip, outlineOf(strip)]) };
  });
  return { width, surface, outlines, boxes, craters };
}

/** Leaves out the points that lie near the line between those that stay. */
function simplify(points: Point[]): Point[] {
  const [[fromX, fromY], [toX, toY]] = [points[0], points[points.length - 1]];
  const distances = points.map(([x, y]) => Math.abs((x - fromX) * (toY - fromY) - (y - fromY) * (toX - fromX)));
  const most = Math.max(...distances);
  if (most <= OUTLINE_SLACK_PX * Math.hypot(toX - fromX, toY - fromY)) return [points[0], points[points.length - 1]];
  const at = distances.indexOf(most);
  return [...simplify(points.slice(0, at + 1)), ...simplify(points.slice(at)).slice(1)];
}

/** How well a contender has done the work: the boxes that have left the scene, and the mean depth at which two overlap. */
export function judgePile({ width }: Pile, poses: Pose[]): { lost: number; overlapPx: number } {
  const lost = poses.filter(([x, y]) => !(x > 0 && x < width && y < HEIGHT - 16)).length;
  const depths = poses.flatMap((a, i) => poses.slice(0, i).map((b) => overlapOf(a, b))).filter((depth) => depth > 0);
  return { lost, overlapPx: depths.reduce((sum, depth) => sum + depth, 0) / (depths.length || 1) };
}

function overlapOf([x, y, turn]: Pose, [otherX, otherY, otherTurn]: Pose): number {
  if (Math.abs(x - otherX) > 2 * BOX_PX) return 0;
  const reach = (BOX_PX / 2) * (1 + Math.abs(Math.cos(turn - otherTurn)) + Math.abs(Math.sin(turn - otherTurn)));
  const axes = [turn, otherTurn].flatMap((angle) => [angle, angle + Math.PI / 2]);
  return (
    reach - Math.max(...axes.map((axis) => Math.abs((x - otherX) * Math.cos(axis) + (y - otherY) * Math.sin(axis))))
  );
}
