import type { GameEvent } from 'bulwark-engine';
import type { Sound, Speaker } from 'bulwark-engine/runtime';
import { ARMS_BY_INDEX } from '../arms.ts';
import { FOE_NAMES } from '../foes.ts';
import { TOOL_NAMES } from '../tools.ts';

/** Notes that follow one another, in semitones from `hz`. */
function tune(hz: number, stepMs: number, wave: Sound['wave'], ...semitones: number[]): Sound[] {
  return semitones.map((up, i) => ({
    wave,
    hz: hz * 2 ** (up / 12),
    ms: 1.8 * stepMs,
    delayMs: i * stepMs,
    volume: 0.4,
  }));
}

const thump = (hz: number, ms: number, volume: number): Sound => ({ wave: 'noise', hz, toHz: 50, ms, volume });

/** Each sound, with the ticks that must pass before it is heard again: a battle has hundreds of events a second. */
const SOUNDS: Record<string, readonly [gapTicks: number, ...sounds: Sound[]]> = {
  single: [7, { hz: 760, toHz: 280, ms: 50, volume: 0.08 }],
  twin: [6, { hz: 560, toHz: 200, ms: 60, volume: 0.09 }],
  flak: [8, thump(1500, 70, 0.16)],
  mortar: [12, { wave: 'sine', hz: 190, toHz: 60, ms: 170, volume: 0.5 }],
  beam: [7, { wave: 'sawtooth', hz: 110, toHz: 116, ms: 150, volume: 0.11 }],
  storm: [5, { wave: 'noise', hz: 5200, toHz: 3200, ms: 110, volume: 0.1 }],
  gnat: [4, { wave: 'triangle', hz: 1700, toHz: 900, ms: 30, volume: 0.1 }],
  foe: [4, thump(2200, 160, 0.35), { hz: 340, toHz: 70, ms: 110, volume: 0.12 }],
  heart: [0, thump(1400, 1400, 0.9), ...tune(196, 110, 'triangle', 0, 4, 7, 12)],
  blasted: [6, thump(700, 220, 0.3)],
  blastedLarge: [8, thump(900, 520, 0.7)],
  pieceLanded: [10, thump(240, 260, 0.5)],
  shieldHit: [6, { wave: 'sine', hz: 1300, toHz: 500, ms: 110, volume: 0.18 }],
  bombDropped: [20, { wave: 'sine', hz: 1500, toHz: 700, ms: 380, volume: 0.05 }],
  volleyFired: [0, { wave: 'sawtooth', hz: 70, toHz: 240, ms: 280, volume: 0.22 }],
  tileReady: [0, { wave: 'sine', hz: 1320, ms: 60, volume: 0.14 }],
  tileDropped: [0, { wave: 'triangle', hz: 900, toHz: 300, ms: 320, volume: 0.2 }],
  tileLifted: [0, { wave: 'triangle', hz: 300, toHz: 560, ms: 90, volume: 0.3 }],
  tileLanded: [3, { wave: 'sine', hz: 150, toHz: 50, ms: 120, volume: 0.7 }],
  tileHalved: [0, ...tune(330, 90, 'sawtooth', 0, -6, -12)],
  coreHit: [14, { hz: 196, toHz: 130, ms: 200, volume: 0.35 }],
  shield: [0, { wave: 'sine', hz: 260, toHz: 1100, ms: 300, volume: 0.4 }],
  sand: [0, { wave: 'noise', hz: 3000, toHz: 1200, ms: 2000, volume: 0.16 }],
  waveBegan: [0, ...tune(110, 220, 'sawtooth', 0, 0, 3)],
  waveEnded: [0, ...tune(392, 100, 'triangle', 0, 4, 7)],
  gameWon: [0, ...tune(262, 150, 'square', 0, 4, 7, 12, 7, 12, 16, 19, 24)],
  gameLost: [0, thump(1200, 2200, 1), ...tune(220, 380, 'triangle', 0, -2, -5, -12)],
};

/** Sounds that have a gap of their own also keep this far from each other, or a battle would be one roar. */
const MINOR_GAP_TICKS = 5;
const LARGE_BLAST_PX = 16;
/** A merge rings one step of this scale higher for each rank, so a chain climbs it. */
const PENTATONIC = [0, 2, 4, 7, 9];

function nameOf({ type, a, b, c }: GameEvent): string {
  if (type === 'fired') return ARMS_BY_INDEX[b].gun;
  if (type === 'toolUsed') return TOOL_NAMES[a];
  if (type === 'foeKilled') return FOE_NAMES[c] in SOUNDS ? FOE_NAMES[c] : 'foe';
  return type === 'blasted' && c >= LARGE_BLAST_PX ? 'blastedLarge' : type;
}

export function createSounds(): (event: GameEvent, speaker: Speaker) => void {
  const lastTicks = new Map<string, number>();
  let lastMinorTick = 0;
  return (event, speaker) => {
    if (event.type === 'tilesMerged') {
      const up = 12 * Math.floor(event.c / PENTATONIC.length) + PENTATONIC[event.c % PENTATONIC.length];
      for (const sound of tune(220, 60, 'triangle', up, up + 7, up + 12)) speaker.play(sound);
      return;
    }
    const name = nameOf(event);
    if (!(name in SOUNDS)) return;
    const [gapTicks, ...sounds] = SOUNDS[name];
    if (Math.abs(event.tick - (lastTicks.get(name) ?? Number.NEGATIVE_INFINITY)) < gapTicks) return;
    if (gapTicks > 0 && Math.abs(event.tick - lastMinorTick) < MINOR_GAP_TICKS) return;
    if (gapTicks > 0) lastMinorTick = event.tick;
    lastTicks.set(name, event.tick);
    for (const sound of sounds) speaker.play(sound);
  };
}
