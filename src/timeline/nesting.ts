/** Whether JSON has lists or objects more than `levels` deep, on which a walk that recurses could run out of stack. */
export function isDeeperThan(levels: number, json: unknown): boolean {
  let level = new Set([json]);
  for (let depth = 0; level.size > 0; depth++) {
    if (depth > levels) return true;
    const next = new Set<unknown>();
    for (const each of level)
      for (const part of Object.values(each ?? {})) if (typeof part === 'object' && part !== null) next.add(part);
    level = next;
  }
  return false;
}
