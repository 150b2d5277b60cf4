import type { Behaviour } from './behaviour.ts';
import { VERSION_1 } from './version-1.ts';
import { VERSION_2 } from './version-2.ts';

export function behaviourOf(version: number): Behaviour {
  return [VERSION_1, VERSION_2][version - 1] ?? { version };
}
