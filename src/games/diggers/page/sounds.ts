import type { GameEvent } from 'bulwark-engine';
import type { Sound, Speaker } from 'bulwark-engine/runtime';
import { WEAPON_NAMES } from '../tuning.ts';
import { middleX, middleY } from '../world.ts';
import { seating } from './seating.ts';

const HEARD_PX = 460;

const hiss = (hz: number, toHz: number, ms: number, volume: number): Sound => ({ wave: 'noise', hz, toHz, ms, volume });
const blip = (hz: number, toHz: number, ms: number, volume: number, wave: Sound['wave'] = 'triangle'): Sound => ({
  wave,
  hz,
  toHz,
  ms,
  volume,
});
const notes = (stepMs: number, ...pitches: number[]): Sound[] =>
  pitches.map((hz, i) => ({ ...blip(hz, hz, 2 * stepMs, 0.4), delayMs: i * stepMs }));

/** Where each is heard from, and the ticks that must pass before it is heard again. */
const SOUNDS: Record<string, readonly [from: 'seat' | 'place' | 'everywhere', gapTicks: number, ...Sound[]]> = {
  gun: ['seat', 3, hiss(3800, 700, 60, 0.3), blip(420, 110, 50, 0.12, 'square')],
  bazooka: ['seat', 4, hiss(500, 2600, 320, 0.4), blip(150, 50, 140, 0.5, 'sine')],
  cluster: ['seat', 4, blip(180, 420, 110, 0.45, 'sine')],
  flamer: ['seat', 7, hiss(700, 450, 190, 0.35)],
  hose: ['seat', 7, hiss(5200, 3800, 180, 0.14)],
  girder: ['seat', 4, blip(190, 170, 220, 0.25, 'square'), blip(1310, 1270, 300, 0.2), hiss(2400, 300, 80, 0.4)],
  hurt: ['seat', 5, blip(330, 150, 80, 0.25, 'sawtooth')],
  killed: ['seat', 0, blip(620, 70, 420, 0.3, 'sawtooth'), hiss(1500, 200, 260, 0.4)],
  jumped: ['seat', 6, blip(240, 430, 80, 0.14)],
  landed: ['seat', 6, hiss(320, 90, 80, 0.3)],
  armed: ['seat', 3, blip(900, 600, 35, 0.12, 'square')],
  opened: ['seat', 0, ...notes(55, 523, 659, 784)],
  returned: ['seat', 0, blip(260, 1040, 220, 0.18, 'sine')],
  exploded: ['place', 3, hiss(1300, 55, 520, 0.85), blip(110, 34, 300, 0.6, 'sine')],
  hooked: ['place', 5, blip(1700, 2300, 40, 0.16), hiss(4200, 1500, 60, 0.15)],
  dug: ['place', 6, hiss(620, 260, 90, 0.3)],
  bounced: ['place', 4, blip(820, 640, 35, 0.2)],
  splashed: ['place', 8, hiss(2600, 500, 260, 0.35)],
  knocked: ['place', 10, hiss(260, 60, 170, 0.45)],
  readied: ['everywhere', 0, ...notes(70, 587, 880)],
  began: ['everywhere', 0, ...notes(110, 294, 392, 494, 587)],
  ended: ['everywhere', 0, ...notes(140, 392, 494, 587, 784, 587, 784)],
  scored: ['everywhere', 0, ...notes(75, 784, 1175)],
  hit: ['everywhere', 4, blip(1500, 1500, 30, 0.16)],
};

const heardAt = new Map<string, number>();

export function playSound({ type, tick, a, b }: GameEvent, speaker: Speaker): void {
  const { player } = seating;
  const camera = player?.stage.camera;
  if (!player || !camera) return;
  const { world } = player.shown;
  const play = (name: string): void => {
    if (!SOUNDS[name]) return;
    const [from, gapTicks, ...sounds] = SOUNDS[name];
    const [x, y] = from === 'seat' ? [middleX(world, world.diggers[a]), middleY(world, world.diggers[a])] : [a, b];
    const share =
      from === 'everywhere' ? 1 : Math.min(1.2 * (1 - Math.hypot(x - camera.x, y - camera.y) / HEARD_PX), 1);
    if (share < 0.1 || Math.abs(tick - (heardAt.get(name) ?? -gapTicks)) < gapTicks) return;
    heardAt.set(name, tick);
    for (const sound of sounds) speaker.play({ ...sound, volume: share * share * (sound.volume ?? 0) });
  };
  play(type === 'fired' ? WEAPON_NAMES[b] : type);
  if (b === player.seat && a !== b && (type === 'killed' || type === 'hurt'))
    play(type === 'killed' ? 'scored' : 'hit');
}
