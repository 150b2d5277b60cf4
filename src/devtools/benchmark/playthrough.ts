import { Random } from '../../ecs/random.ts';
import { type Game, startGame } from '../../timeline/game.ts';
import type { Scene } from './scene.ts';

/** A scene being played by its pilot. Its state depends only on the number of frames so far. */
export class Playthrough {
  readonly scene: Scene;
  game: Game;
  frame = 0;
  private readonly random: Random;

  constructor(scene: Scene) {
    this.scene = scene;
    this.random = new Random(scene.options.seed);
    this.game = this.start();
  }

  /** Equal for two scenes of the same rules and options. */
  get workload(): string {
    const { rules, options } = this.game;
    let digest = 0;
    for (const character of JSON.stringify(options)) digest = (Math.imul(digest, 31) + character.charCodeAt(0)) >>> 0;
    return `${rules.id}/${rules.version}/${digest.toString(16)}`;
  }

  /** Returns whether `game` is a new one. */
  restartIfOver(): boolean {
    if (!this.scene.cartridge.isOver?.(this.game.world)) return false;
    this.game = this.start();
    return true;
  }

  step(): void {
    const input = this.scene.pilot(this.game.world, this.random, this.frame++);
    if (input !== null) this.game.step(input);
  }

  private start(): Game {
    const { scene } = this;
    const game = startGame(scene.cartridge.rules, scene.options);
    for (let tick = 0; tick < (scene.firstTick ?? 0); tick++) {
      const input = scene.pilot(game.world, this.random, this.frame);
      if (input !== null) game.step(input);
    }
    return game;
  }
}
