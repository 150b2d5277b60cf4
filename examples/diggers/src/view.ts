import { Camera, Particles, PixelText, SpriteBatch, TerrainSprite } from 'bulwark-engine/render';
import type { View } from 'bulwark-engine/runtime';
import { loadSheet, type Sheet } from 'bulwark-engine/sheets';
import { POSES, WINNING_SCORE, winnerOf } from './rules.ts';
import { type Cave, middleOf } from './world.ts';

const TEAMS = [
  { name: 'Gold', color: 0xffc857, help: 'A D walk, W jumps, S digs\nMouse fires, Q throws' },
  { name: 'Blue', color: 0x5cc2ff, help: 'Arrows walk, jump and dig\nI J K L fire, O throws' },
];
const HELP_TICKS = 600;
const FLAME_COLORS = [0xfff6d0, 0xffa030, 0xb03018];
/** Each team has a row of ten frames in art.png, under that of the gun, the shot and the grenade. */
const POSE_FRAMES = [[0, 0, 0, 0, 1, 1, 1, 1], [2, 3, 4, 5], [6], [7, 8]];
const ANIMATIONS = TEAMS.flatMap(({ name }, team) =>
  POSES.map((pose, i) => [name + pose, { frames: POSE_FRAMES[i].map((at) => 10 * (team + 1) + at), ms: 90 }] as const),
);

export function loadArt(): Promise<Sheet> {
  const image = new URL('art.png', import.meta.url);
  return loadSheet({ image, grid: [16, 16], anchor: [0.5, 0.5], animations: Object.fromEntries(ANIMATIONS) });
}

export function createView(world: Cave, sheet: Sheet): View {
  const { Digger, diggers, shots, grenades } = world;
  // With sky to spare, so that the ground stays at the bottom of a tall screen.
  const camera = new Camera({ bounds: { y: -4000, width: world.width, height: 4000 + world.height }, easeMs: 250 });
  const animations = ANIMATIONS.map(([name]) => name);
  const poses = { animation: Digger.pose, flip: Digger.flip, visible: Digger.health };
  const sprites = [
    SpriteBatch.of(world, [Digger], { sheet, animations, columns: poses }),
    SpriteBatch.of(world, [Digger], { sheet, columns: { angle: Digger.aim, visible: Digger.health } }),
    ...[shots, grenades].map((pool) => SpriteBatch.of(world, pool, { sheet })),
  ];
  const debris = new Particles({ speed: [0.5, 2.6], direction: [-170, -10], gravity: 0.1, sizes: [2, 1] });
  const flames = new Particles({ life: [8, 26], speed: [0, 3], drag: 0.1, colors: FLAME_COLORS, sizes: [6, 1] });
  const captions = TEAMS.map(({ color }, team) => new PixelText('', { y: 6, color, align: team ? 'right' : 'left' }));
  camera.world.addChild(new TerrainSprite(world.terrain), ...sprites, debris, flames);
  camera.hud.addChild(...captions);
  return {
    root: camera.root,
    camera,
    onEvent({ type, a: x, b: y, c }) {
      if (type === 'crumbled') debris.burst(x, y, 1, { tint: c });
      if (type === 'hurt' || type === 'died') debris.burst(x, y, type === 'died' ? 60 : 5, { tint: TEAMS[c].color });
      if (type === 'exploded') flames.burst(x, y, 70, { radius: 14 });
      if (type === 'exploded') camera.shake(4);
    },
    reset: () => [debris, flames].map((particles) => particles.clear()),
    draw(_, lag) {
      for (const batch of sprites) batch.lag = lag;
      for (const particles of [debris, flames]) particles.update(world.tick - lag);
      const [[ax, ay], [bx, by]] = diggers.map((digger) => middleOf(world, digger));
      const zoom = camera.zoomToFit(Math.abs(ax - bx) + 160, Math.abs(ay - by) + 160);
      camera.follow((ax + bx) / 2, (ay + by) / 2, Math.max(zoom, camera.zoomToFit(world.width, world.height)));
      for (const [team, digger] of diggers.entries()) {
        const { name, help } = TEAMS[team];
        const news = winnerOf(world) === team ? `${name} wins!` : world.tick < HELP_TICKS ? help : '';
        const health = '|'.repeat(Math.ceil(Digger.health[digger] / 5));
        captions[team].text = `${name} ${Digger.score[digger]}/${WINNING_SCORE}\n${health}\n${news}`;
        captions[team].x = team ? camera.width - 6 : 6;
      }
    },
  };
}
