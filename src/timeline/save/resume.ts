import * as v from 'valibot';
import { LATEST_BEHAVIOUR } from '../../behaviour.ts';
import type { NamedSnapshot } from '../../ecs/named-snapshot.ts';
import type { World } from '../../ecs/world.ts';
import { checksum } from '../checksum.ts';
import { Game } from '../game.ts';
import { InputLog } from '../input-log.ts';
import { quote } from '../quote.ts';
import { COUNT, HASH, RECORDED, readFile, requireHashCount, requireSameGame, whileReading } from '../read-file.ts';
import { ReplayError, requireTicksFit } from '../replay/format.ts';
import type { Rules } from '../rules.ts';
import { MIXED_RULES, SAVE, type SaveFile } from './format.ts';
import { unpack } from './pack.ts';

const FILE = v.object({
  ...RECORDED,
  version: v.literal(SAVE.version),
  rulesVersion: v.union([COUNT, v.literal(MIXED_RULES)]),
  behaviour: v.pipe(COUNT, v.minValue(1)),
  tick: COUNT,
  lastTick: COUNT,
  state: v.custom<Record<string, string>>(
    (state) =>
      typeof state === 'object' && state !== null && Object.values(state).every((part) => typeof part === 'string'),
  ),
  hash: HASH,
  check: v.string(),
});

/**
 * Goes on from `game.save()`, at the same tick and with the same hash, without playing the game again. A save of an
 * earlier version of the rules goes on under the present ones, and cannot seek before its tick. A file that cannot be
 * used throws a `ReplayError`.
 */
export function resumeGame<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  source: string | Uint8Array,
): Game<W, Options, Input, State> {
  const { check, ...file }: SaveFile = readFile(SAVE, FILE, source);
  requireSameGame(SAVE, rules, file);
  const logReplays = file.rulesVersion === rules.version;
  const game = whileReading(SAVE, () => {
    if (check !== checksum(file)) throw new RangeError('its checksum is not that of its contents');
    if (file.tick > file.lastTick) throw new RangeError('its tick lies after its last');
    const log = new InputLog(rules);
    requireTicksFit(SAVE, rules, file.lastTick, log.maxStoredTicks);
    requireHashCount(file.hashes, file.lastTick);
    // Other rules may have had another input, and those ticks will not be played again.
    if (logReplays) log.pushText(file.inputs, file.lastTick);
    else log.extend(file.lastTick);
    for (const hash of file.hashes) log.hashes.push(hash);
    const snapshot = (world: World): NamedSnapshot => unpackState(file.state, world);
    const behaviour = logReplays ? file.behaviour : LATEST_BEHAVIOUR;
    return new Game(rules, file.options, behaviour, { tick: file.tick, log, logReplays, snapshot });
  });
  if (logReplays && game.hash() !== file.hash) {
    const message = `The save does not give the state that it recorded. If the rules of ${rules.id} have changed, raise their version.`;
    throw new ReplayError('diverged', message, [file.tick, file.tick]);
  }
  return game;
}

function unpackState(state: Record<string, string>, world: World): NamedSnapshot {
  const parts = world.registry.parts.filter(({ name }) => Object.hasOwn(state, name));
  const entries = parts.map(({ name, words }) => {
    const bytes = unpack(state[name], words.byteLength);
    if (!bytes) throw new RangeError(`its ${quote(name)} cannot be read, or is too large for this game`);
    return [name, bytes];
  });
  return Object.fromEntries(entries);
}
