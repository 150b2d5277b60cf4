// The pile in Rapier, Box2D and Phaser's Matter. None lets a box sleep, and each has its own default of substeps or iterations.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type Rapier from '@dimforge/rapier2d-deterministic-compat';
import { ROLLBACK_TICKS } from '../headless/games.ts';
import { BOX_PX, type Contender, FRICTION, GRAVITY, HEIGHT, type Pile, type Point, type Pose } from './pile.ts';

const TICKS_PER_SECOND = 60;
/** Their tolerances are in metres. Of 12, 30 and 90 to the metre, this was the quickest for Box2D, and as quick for Rapier. */
const PX_PER_METRE = 12;
const GRAVITY_METRES = (GRAVITY * TICKS_PER_SECOND ** 2) / PX_PER_METRE;
const HALF_BOX_METRES = BOX_PX / 2 / PX_PER_METRE;
const BOX2D_SUBSTEPS = 4;
const WALL_PX = 50;

const inMetres = (px: number): number => px / PX_PER_METRE;

/** `save` may reuse the state that it is given, which is no longer needed. */
interface Saving<State> {
  save(spare: State | undefined): State;
  restore(state: State): void;
  bytes(state: State): number;
}

/** Keeps a state for each of the last ticks, as `keepRecent` does. */
function withHistory<State>(advance: (tick: number) => void, poses: () => Pose[], saving: Saving<State>): Contender {
  const states: State[] = [];
  let [tick, isKeeping] = [0, false];
  const slot = (): number => tick % (ROLLBACK_TICKS + 1);
  const step = (): void => {
    advance(tick++);
    if (isKeeping) states[slot()] = saving.save(states[slot()]);
  };
  const keep = (): void => {
    isKeeping = true;
  };
  const rollBack = (): void => {
    tick -= ROLLBACK_TICKS;
    saving.restore(states[slot()]);
    for (let i = 0; i < ROLLBACK_TICKS; i++) step();
  };
  return { step, poses, history: { keep, rollBack, bytes: () => saving.bytes(states[slot()]) } };
}

export async function startRapier(pile: Pile, build: 'deterministic' | 'simd'): Promise<Contender> {
  const loaded =
    build === 'simd' ? import('@dimforge/rapier2d-simd-compat') : import('@dimforge/rapier2d-deterministic-compat');
  const rapier = (await loaded).default as typeof Rapier;
  await rapier.init();
  const { ColliderDesc, RigidBodyDesc, Polyline, World } = rapier;
  const lineOf = (points: Point[]) => new Polyline(Float32Array.from(points.flat(), inMetres));
  let world = new World({ x: 0, y: GRAVITY_METRES });
  const strips = pile.outlines.map(
    (points) => world.createCollider(new ColliderDesc(lineOf(points)).setFriction(FRICTION)).handle,
  );
  for (const x of [-WALL_PX, pile.width + WALL_PX])
    world.createCollider(ColliderDesc.cuboid(inMetres(WALL_PX), inMetres(HEIGHT)).setTranslation(inMetres(x), 0));
  const boxes = pile.boxes.map(([x, y, radians]) => {
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic().setTranslation(inMetres(x), inMetres(y)).setRotation(radians).setCanSleep(false),
    );
    world.createCollider(ColliderDesc.cuboid(HALF_BOX_METRES, HALF_BOX_METRES).setFriction(FRICTION), body);
    return body.handle;
  });
  const advance = (tick: number): void => {
    for (const [strip, points] of pile.craters[tick].outlines)
      world.getCollider(strips[strip]).setShape(lineOf(points));
    world.step();
  };
  const poses = (): Pose[] =>
    boxes.map((handle) => {
      const body = world.getRigidBody(handle);
      return [body.translation().x * PX_PER_METRE, body.translation().y * PX_PER_METRE, body.rotation()];
    });
  return withHistory(advance, poses, {
    save: () => world.takeSnapshot(),
    restore(state: Uint8Array) {
      world.free();
      world = World.restoreSnapshot(state);
    },
    bytes: (state) => state.length,
  });
}

/** It has no snapshots, so its memory is copied, as far as that is in use. */
export async function startBox2d(pile: Pile): Promise<Contender> {
  const b2 = await (await import('box2d3-wasm')).default();
  const settings = b2.b2DefaultWorldDef();
  settings.gravity.Set(0, GRAVITY_METRES);
  settings.enableSleep = false;
  const world = b2.b2CreateWorld(settings);
  const [bodySettings, shape, segment] = [b2.b2DefaultBodyDef(), b2.b2DefaultShapeDef(), new b2.b2Segment()];
  shape.material.friction = FRICTION;
  const ground = b2.b2CreateBody(world, bodySettings);
  const { point1, point2 } = segment;
  const outline = (points: Point[]) =>
    points.slice(1).map(([x, y], i) => {
      point1.Set(inMetres(points[i][0]), inMetres(points[i][1]));
      point2.Set(inMetres(x), inMetres(y));
      return b2.b2CreateSegmentShape(ground, shape, segment);
    });
  let strips = pile.outlines.map(outline);
  for (const x of [0, pile.width]) outline([0, HEIGHT].map((y) => [x, y]));
  const square = b2.b2MakeBox(HALF_BOX_METRES, HALF_BOX_METRES);
  bodySettings.type = b2.b2BodyType.b2_dynamicBody;
  const boxes = pile.boxes.map(([x, y, radians]) => {
    bodySettings.position.Set(inMetres(x), inMetres(y));
    bodySettings.rotation = b2.b2MakeRot(radians);
    const body = b2.b2CreateBody(world, bodySettings);
    b2.b2CreatePolygonShape(body, shape, square);
    return body;
  });
  const advance = (tick: number): void => {
    for (const [strip, points] of pile.craters[tick].outlines) {
      for (const old of strips[strip]) b2.b2DestroyShape(old, false);
      strips[strip] = outline(points);
    }
    b2.b2World_Step(world, 1 / TICKS_PER_SECOND, BOX2D_SUBSTEPS);
  };
  const poses = (): Pose[] =>
    boxes.map((body) => {
      const { p, q } = b2.b2Body_GetTransform(body);
      return [p.x * PX_PER_METRE, p.y * PX_PER_METRE, Math.atan2(q.s, q.c)];
    });
  let used = 0;
  return withHistory(advance, poses, {
    save(spare?: { memory: Uint8Array; strips: typeof strips }) {
      // The heap grows upwards. It is measured once, and given a tenth more.
      used ||= Math.ceil(1.1 * (b2.HEAPU8 as Uint8Array).findLastIndex(Boolean));
      const memory = spare?.memory ?? new Uint8Array(used);
      memory.set(b2.HEAPU8.subarray(0, used));
      return { memory, strips: [...strips] };
    },
    restore(state) {
      b2.HEAPU8.set(state.memory);
      strips = [...state.strips];
    },
    bytes: () => used,
  });
}

/** The copy that Phaser ships, without Phaser round it. It has no snapshots. Its ground must be convex, so each edge is a slab. */
export async function startMatter(pile: Pile): Promise<Contender> {
  const require = createRequire(import.meta.url);
  const folder = dirname(require.resolve('phaser/package.json'));
  const { Bodies, Body, Composite, Engine, Vertices } = require(join(folder, 'src/physics/matter-js/CustomMain.js'));
  const tickMs = 1000 / TICKS_PER_SECOND;
  const engine = Engine.create({ gravity: { x: 0, y: 1, scale: GRAVITY / tickMs ** 2 } });
  const outline = (points: Point[]): unknown[] =>
    points.slice(1).map(([x, y], i) => {
      const corners = [points[i], [x, y], [x, y + WALL_PX], [points[i][0], points[i][1] + WALL_PX]];
      const vertices = corners.map(([atX, atY]) => ({ x: atX, y: atY }));
      const slab = Body.create({ vertices, position: Vertices.centre(vertices), isStatic: true });
      Composite.add(engine.world, slab);
      return slab;
    });
  const strips = pile.outlines.map(outline);
  const walls = [-WALL_PX, pile.width + WALL_PX].map((x) =>
    Bodies.rectangle(x, 0, 2 * WALL_PX, 2 * HEIGHT, { isStatic: true }),
  );
  const boxes = pile.boxes.map(([x, y, angle]) =>
    Bodies.rectangle(x, y, BOX_PX, BOX_PX, { angle, friction: FRICTION, frictionAir: 0 }),
  );
  Composite.add(engine.world, [...walls, ...boxes]);
  let tick = 0;
  return {
    step() {
      for (const [strip, points] of pile.craters[tick++].outlines) {
        Composite.remove(engine.world, strips[strip]);
        strips[strip] = outline(points);
      }
      Engine.update(engine, tickMs);
    },
    poses: () => boxes.map(({ position, angle }) => [position.x, position.y, angle]),
  };
}
