import { Camera, Particles, TerrainSprite } from 'bulwark-engine/render';
import type { Display, View } from 'bulwark-engine/runtime';
import type { SandboxWorld } from '../world.ts';
import { createCursor } from './cursor.ts';
import { createPropSprites } from './prop-sprites.ts';

const CHIPS = { life: [25, 60], speed: [0.8, 3.6], direction: [-170, -10], gravity: 0.12, alphas: [1, 1, 0] } as const;
const FLAMES = { life: [8, 24], drag: 0.1, colors: [0xfff6d0, 0xffb03a, 0xb8301c], alphas: [1, 0.8, 0] } as const;

export function createSandboxView(world: SandboxWorld, display: Display): View {
  const { width, height, brushScale } = world;
  const camera = new Camera({ bounds: world, easeMs: 0 });
  const chips = new Particles({ ...CHIPS, sizes: [2 * brushScale] });
  const flames = new Particles({ ...FLAMES, sizes: [6 * brushScale, 2], additive: true });
  const cursors = world.strokes.map((_, seat) => createCursor(world, display, seat));
  const props = world.props && createPropSprites(world, world.props);
  camera.world.addChild(
    new TerrainSprite(world.terrain, { backWall: world.scene === 'valley' && ['earth'] }),
    ...(props ? [props.root] : []),
    chips,
    flames,
    ...cursors.map(({ root }) => root),
  );
  return {
    root: camera.root,
    camera,
    onEvent({ type, a: x, b: y, c }) {
      if (display.reducedMotion) return;
      if (type === 'crumbled') chips.burst(x, y, 1, { tint: c });
      if (type !== 'blasted') return;
      flames.burst(x, y, 20 + c, { radius: 0.6 * c, speed: [0, c / 12] });
    },
    reset() {
      chips.clear();
      flames.clear();
    },
    draw(_, lag) {
      props?.draw();
      for (const cursor of cursors) cursor.draw(camera.zoom);
      camera.follow(width / 2, height / 2, camera.zoomToFit(width, height));
      chips.update(world.tick - lag);
      flames.update(world.tick - lag);
    },
  };
}
