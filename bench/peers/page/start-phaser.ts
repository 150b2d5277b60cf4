import { Game, HEADLESS, type Scene, type Types } from 'phaser';

/** Boots a game with one empty scene, and stops its loop so that the benchmark can step it. */
export async function startPhaser(config: Types.Core.GameConfig): Promise<Scene> {
  const scene = await new Promise<Scene>((resolve) => {
    function create(this: Scene): void {
      resolve(this);
    }
    new Game({ banner: false, input: false, audio: { noAudio: true }, autoFocus: false, scene: { create }, ...config });
  });
  scene.game.loop.stop();
  return scene;
}

/** At one step a second, a velocity is in pixels a tick and positions stay exact. */
export function startArcade(field?: { width: number; height: number }): Promise<Scene> {
  return startPhaser({ ...field, type: HEADLESS, physics: { default: 'arcade', arcade: { fps: 1 } } });
}
