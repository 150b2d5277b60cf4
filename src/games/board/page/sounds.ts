import type { GameEvent } from 'bulwark-engine';
import type { Sound, Speaker } from 'bulwark-engine/runtime';

/** A pentatonic scale, so that the merges of one move never clash. A larger tile has a higher note. */
const MERGE_HZ = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047];
/** As long as tiles take to slide. */
const MERGE_DELAY_MS = 80;

const tune = (notesHz: number[], ms: number): Sound[] =>
  notesHz.map((hz, i) => ({ wave: 'triangle', hz, ms: 1.6 * ms, delayMs: 250 + i * ms, volume: 0.3 }));

const SOUNDS: Record<string, Sound[]> = {
  tileSpawned: [{ wave: 'sine', hz: 190, toHz: 120, ms: 50, volume: 0.14 }],
  gameWon: tune([523, 659, 784, 1047, 1319], 110),
  gameLost: tune([392, 330, 262, 196], 170),
};

export function playSound({ type, c: rank }: GameEvent, speaker: Speaker): void {
  for (const sound of SOUNDS[type] ?? []) speaker.play(sound);
  if (type !== 'tilesMerged') return;
  const hz = MERGE_HZ[Math.min(rank - 2, MERGE_HZ.length - 1)];
  speaker.play({ wave: 'sine', hz, ms: 130, delayMs: MERGE_DELAY_MS, volume: 0.16 });
}
