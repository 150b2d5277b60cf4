import type { Run } from './run.ts';

/** Each is loaded when it is asked for, so that one which an earlier commit cannot run fails alone. */
export const PARTS = {
  artwork: async (run) => (await import('./peers/scenes.ts')).artwork(run),
  sprites: async (run) => (await import('./peers/scenes.ts')).sprites(run),
  collision: async (run) => (await import('./peers/scenes.ts')).collision(run),
  frames: async (run) => (await import('./site/frames.ts')).frames(run),
  ramp: async (run) => (await import('./site/frames.ts')).ramp(run),
  simulation: async (run) => (await import('./headless/simulation.ts')).simulation(run),
  terrain: async (run) => (await import('./headless/terrain.ts')).terrain(run),
  rigid: async (run) => (await import('./rigid/rigid.ts')).rigid(run),
  online: async (run) => (await import('./online/online.ts')).online(run),
  site: async (run) => (await import('./site/costs.ts')).site(run),
  saves: async (run) => (await import('./site/saves.ts')).saves(run),
  replay: async (run) => (await import('./site/long-replay.ts')).longReplay(run),
  siege: async (run) => (await import('./site/heaviest-wave.ts')).heaviestWave(run),
  balance: async (run) => (await import('./headless/balance.ts')).balance(run),
  diggers: async (run) => (await import('./diggers/rollback.ts')).diggersRollback(run),
  bots: async (run) => (await import('./diggers/balance.ts')).diggersBalance(run),
  solver: async (run) => (await import('./headless/solver.ts')).solver(run),
  overlay: async (run) => (await import('./site/costs.ts')).overlay(run),
} satisfies Record<string, (run: Run) => Promise<void>>;

export type PartName = keyof typeof PARTS;

export const PART_NAMES = Object.keys(PARTS) as PartName[];
/** Those that the docs show. */
export const REPORT_PARTS = PART_NAMES.filter((name) => name !== 'solver' && name !== 'overlay');
