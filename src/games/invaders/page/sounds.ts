import type { GameEvent } from 'bulwark-engine';
import type { Sound, Speaker } from 'bulwark-engine/runtime';
import { SAUCER_PX_PER_TURN } from '../saucer.ts';

/** The march falls through four notes, each on for four ticks. */
const MARCH_HZ = [110, 98, 87, 82];
const NOTE_MS = 67;

const arpeggio = (notesHz: number[], ms: number): Sound[] =>
  notesHz.map((hz, i) => ({ wave: 'triangle', hz, ms, delayMs: i * ms, volume: 0.7 }));

const SOUNDS: Record<string, Sound[]> = {
  shotFired: [{ wave: 'sawtooth', hz: 1500, toHz: 240, ms: 170, volume: 0.22 }],
  projectileBurst: [{ wave: 'noise', hz: 900, toHz: 200, ms: 60, volume: 0.25 }],
  alienKilled: [
    { wave: 'noise', hz: 3600, toHz: 400, ms: 180 },
    { hz: 520, toHz: 90, ms: 150, volume: 0.2 },
  ],
  cannonHit: [
    { wave: 'noise', hz: 1600, toHz: 60, ms: 950, volume: 0.9 },
    { wave: 'sawtooth', hz: 140, toHz: 30, ms: 700, volume: 0.3 },
  ],
  saucerHit: arpeggio([1320, 990, 1175, 880, 1047, 660], 70),
  bonusLifeWon: arpeggio([523, 659, 784, 1047, 784, 1047], 90),
};

/** The saucer covers this in 12 ticks, as long as a warble lasts. */
const WARBLE_EVERY_PX = 8;
const SAUCER_WARBLE: Sound[] = [
  { wave: 'sine', hz: 620, toHz: 940, ms: 110, volume: 0.25 },
  { wave: 'sine', hz: 940, toHz: 620, ms: 110, delayMs: 100, volume: 0.25 },
];

export function playSound({ type, a }: GameEvent, speaker: Speaker): void {
  if (type === 'notePlayed') speaker.play({ hz: MARCH_HZ[a], ms: NOTE_MS, volume: 0.6 });
  const warbles = type === 'saucerMoved' && a % WARBLE_EVERY_PX < SAUCER_PX_PER_TURN;
  for (const sound of warbles ? SAUCER_WARBLE : (SOUNDS[type] ?? [])) speaker.play(sound);
}
