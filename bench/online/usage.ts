// What this process has used. Loaded into a child, it answers its parent.
import { getHeapSpaceStatistics } from 'node:v8';

export const USAGE = {
  cpuMs(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  /** Objects and buffers that outlive a collection. Machine code comes and goes as V8 likes, so it is left out. */
  heldBytes(): number {
    for (let i = 0; i < 3; i++) globalThis.gc?.();
    const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('code'));
    return spaces.reduce((sum, { space_used_size }) => sum + space_used_size, process.memoryUsage().external);
  },
  residentBytes: (): number => process.memoryUsage.rss(),
};

export type Usage = typeof USAGE;

process.on('message', (question: keyof Usage) => process.send?.(USAGE[question]()));
process.once('disconnect', () => process.exit());
process.channel?.unref();
