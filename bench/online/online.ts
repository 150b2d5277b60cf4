import type { Run } from '../run.ts';
import { playMatch } from './match.ts';
import { roomsForACore } from './rooms.ts';

export async function online(run: Run): Promise<void> {
  await playMatch(run);
  await roomsForACore(run);
}
