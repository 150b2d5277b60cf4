// Everything that a game of Invaders remembers. A field named `...Tick` is a value of `world.tick`, and a field named
// `entity` is 0 while there is no such thing.
import type { Component, World } from 'bulwark-engine';
import type { InvadersOptions } from './options.ts';

export const ALIEN = { index: Uint8Array };
export const FUSE = { burstTick: Int32Array };
export const BURST = { goneTick: Int32Array };

export interface Player {
  score: number;
  /** The cannon in play counts as one. */
  lives: number;
  wave: number;
  bonusLivesWon: number;
}

/** What a player comes back to after the other's turn. */
export interface SavedPosition {
  readonly fleet: { refX: number; refY: number; dx: number };
  readonly living: Uint8Array;
  readonly shieldPixels: Uint8Array;
}

export interface Play {
  /** An index in `players`. */
  player: number;
  /** An index in STAGES. */
  stage: number;
  stageTick: number;
  /** When the march starts or resumes, when the cannon enters, and when bombs may first fall. */
  marchTick: number;
  cannonTick: number;
  bombsTick: number;
}

export interface Fleet {
  /** The cell of alien 0, alive or not. */
  refX: number;
  refY: number;
  dx: number;
  dropPending: boolean;
  pose: number;
  /** The index at which the search for the next alien to place begins. */
  cursor: number;
  count: number;
  lastKillTick: number;
  invaded: boolean;
}

export interface Shot {
  /** The shot, then its burst or its victim's explosion. */
  entity: number;
  /** Whether the button has been seen up since the last shot ended. */
  armed: boolean;
  finishedCount: number;
}

/** There is one for each kind of bomb. */
export interface BombSlot {
  /** The bomb, then its burst. */
  entity: number;
  /** 1 at release and 1 more each move; 0 while idle. */
  count: number;
  /** Pixels a move, or 0 to follow the size of the fleet. */
  fixedStep: number;
  /** The place in this kind's cycle of columns. */
  cursor: number;
  /** The rolling bomb is held for one try, the plunger for the rest of the wave. */
  held: boolean;
}

export interface Saucer {
  /** SAUCER_AWAY, SAUCER_FLYING, SAUCER_EXPLODING or SAUCER_SCORED. */
  stage: number;
  /** The saucer, then its explosion. */
  entity: number;
  /** The left of its body, which stays where it was hit. */
  x: number;
  /** 1 to cross from the left, -1 from the right. */
  heading: number;
  timerTicks: number;
  due: boolean;
  hitTick: number;
  /** The points on show, or 0. */
  points: number;
}

export interface InvadersWorld extends World {
  readonly settings: Readonly<Pick<InvadersOptions, 'lives' | 'bonus' | 'holdFire' | 'range'>>;
  readonly Alien: Component<typeof ALIEN>;
  /** On every projectile. `burstTick` is 0 until it has stopped. */
  readonly Fuse: Component<typeof FUSE>;
  /** On bursts and on an alien's explosion. */
  readonly Burst: Component<typeof BURST>;
  /** The four shields' entities from the left, and the ground's. They never change. */
  readonly shields: readonly number[];
  readonly ground: number;
  readonly play: Play;
  readonly players: readonly Player[];
  readonly savedPositions: readonly SavedPosition[];
  readonly fleet: Fleet;
  /** By alien index: 1 if it lives, and its entity once it has appeared. */
  readonly living: Uint8Array;
  readonly aliens: Uint8Array;
  readonly beat: { note: number; waitTicks: number };
  /** The cannon, then its wreck. */
  readonly cannon: { entity: number };
  readonly shot: Shot;
  readonly bombs: readonly BombSlot[];
  readonly saucer: Saucer;
  /** The kind of bomb that the range drops next. */
  readonly practice: { kind: number };
}
