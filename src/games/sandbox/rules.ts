import { defineRules, dropLoosePieces, flowTerrain, inOrder, type Rules } from 'bulwark-engine';
import * as v from 'valibot';
import { feedAvalanche, fillAvalanche } from './avalanche.ts';
import { explode } from './explode.ts';
import { grow } from './grow.ts';
import { FIRST_MATERIALS, MATERIALS, type MaterialName, REACTIONS } from './materials.ts';
import { moveProps } from './props.ts';
import { hands, oneHand, useTools } from './use-tool.ts';
import { buildValley, furnishValley } from './valley.ts';
import { createEmptySandbox, type SandboxOptions, type SandboxWorld, SCENES, SEATS } from './world.ts';

/** Some tens of seconds of work, if everything moves all the time: five minutes of the avalanche, or half an hour. */
const MAX_REPLAY_TICKS = { avalanche: 18_000, valley: 108_000, empty: 108_000 };

/**
 * What `describe()` gives for {@link sandbox}.
 * @see {@link sandbox}
 */
export interface SandboxState {
  /** How many pixels each material has. */
  counts: Record<MaterialName, number>;
  atRest: boolean;
}

function buildScene(world: SandboxWorld): SandboxWorld {
  if (world.scene === 'valley') buildValley(world);
  if (world.scene === 'avalanche') fillAvalanche(world);
  return world;
}

function createSandbox(options: SandboxOptions & { seed: number }): SandboxWorld {
  const world = buildScene(createEmptySandbox(options, SEATS, { materials: MATERIALS, reactions: REACTIONS }));
  if (world.scene === 'valley') furnishValley(world);
  return world;
}

function describe({ terrain }: SandboxWorld): SandboxState {
  const counts = (Object.keys(terrain.materials) as MaterialName[]).map((name) => [name, terrain.count(name)]);
  return { counts: Object.fromEntries(counts), atRest: terrain.atRest };
}

const present = defineRules({
  id: 'sandbox',
  version: 2,
  options: v.strictObject({
    scene: v.optional(v.picklist(SCENES, `it must be one of ${SCENES.join(', ')}`), 'valley'),
    tall: v.optional(v.boolean('it must be true or false'), false),
  }),
  input: hands,
  createWorld: createSandbox,
  // The top row is fed after the flow has emptied it.
  systems: inOrder<SandboxWorld>({ useTools, flowTerrain, explode, grow, dropLoosePieces, moveProps, feedAvalanche }),
  describe,
  maxReplayTicks: ({ scene }) => MAX_REPLAY_TICKS[scene],
});

const first: Rules = {
  ...present,
  version: 1,
  input: oneHand,
  createWorld: (options) => buildScene(createEmptySandbox(options, 1, { materials: FIRST_MATERIALS as never })),
};

/**
 * The rules of the sandbox, a terrain that up to eight players pour, burn, dig and blast. Read it through
 * `describe()`, since the fields of its world may change.
 * @example
 * ```ts
 * const box = startGame(sandbox, { seed: 1, scene: 'empty' });
 * box.step({ x: 100, y: 20, tool: 0, size: 1, use: true });
 * console.log(box.describe().counts.sand);
 * ```
 */
export const sandbox: typeof present = { ...present, earlier: [first], resumesEarlier: true };
