import type { InputLog } from '../input/input-log.ts';
import type { Rules } from '../rules.ts';

/** What the writers of replays and saves read of a game. */
export interface RecordedGame {
  readonly rules: Rules;
  readonly options: Record<string, unknown>;
  readonly behaviour: number;
  readonly log: InputLog;
  readonly tick: number;
  readonly firstTick: number;
  hash(): string;
}
