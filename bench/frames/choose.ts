import type { Choice, Remote } from '../../src/devtools/benchmark/remote.ts';
import { type Command, UsageError } from './arguments.ts';

/** What a command asks of the scenes that the page offers. */
export function choose(command: Command, offered: Remote['scenes']): Choice {
  const { ramp, renderer, seconds, baseline } = command;
  const ids = offered.map(({ id }) => id);
  const usual = ramp ? [] : offered.filter(({ byDefault }) => byDefault).map(({ id }) => id);
  const sceneIds = (command.sceneIds ?? usual).flatMap((asked) => {
    if (asked === 'all') return ids;
    const id = ids.find((known) => known.toLowerCase() === asked.toLowerCase());
    if (!id) throw new UsageError(`There is no scene "${asked}". The scenes are ${ids.join(', ')}.`);
    return id;
  });
  const mayRun = (kind: string): boolean => renderer === kind || renderer === 'both' || renderer === 'auto';
  if (baseline && !baseline.scenes.some((scene) => sceneIds.includes(scene.id) && mayRun(scene.renderer))) {
    const held = baseline.scenes.map((scene) => `${scene.id} on ${scene.renderer}`).join(', ') || 'no scenes';
    throw new UsageError(`The baseline shares no scene with this run. It has ${held}.`);
  }
  return { sceneIds, ramp, renderer, seconds };
}
