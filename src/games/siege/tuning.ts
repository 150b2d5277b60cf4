// Every number that decides how Siege plays. A change to one needs a new version of the rules (see editions.ts), and
// `npm run bench -- balance`.

/** In ticks. */
export const SECOND = 60;

export const FIELD = { width: 2048, height: 768, coreX: 1024, plateauY: 500 };

/** Each lies `fromCorePx` from the core, and up to `spreadPx` further. */
export const LAKE = { fromCorePx: 520, spreadPx: 30, halfPx: 96, depthPx: 46, floorPx: 18, hollowPx: 52, liningPx: 8 };
/** The land is level for `levelPx` to each side, so that the cap lands flat. The stem's root reaches the bedrock. */
export const CRAG = {
  fromCorePx: 480,
  spreadPx: 30,
  stemPx: 7,
  flarePx: 6,
  heightPx: 62,
  capPx: 76,
  levelPx: 96,
  rootPx: 400,
};

export const CORE = { width: 48, height: 56, health: 100, repairPerWave: 10 };

export const TILES = {
  sidePx: 32,
  most: 300,
  winningRank: 11,
  highestRank: 17,
  /** A drop this near to the middle of a stack lands on it. */
  snapPx: 20,
  dropSpeed: 11,
  gravity: 0.6,
  fallSpeed: 20,
  bearing: 0.6,
  /** A tile that is moved in one step is let go this far above where it lands. */
  carryPx: 110,
  /** It holds its fire this long after it lands, so that a gun cannot be everywhere at once. */
  setUpTicks: 30,
  /** The pause between the merges of a chain. */
  chainTicks: 10,
  /** A tile halves at `armour + armourPerRank * rank` damage, and is then safe for a moment. */
  armour: 7,
  armourPerRank: 2,
  safeTicks: 2 * SECOND,
  /** The range that a gun gains for each pixel above the plateau, up to a limit, or one tall tower would be the whole game. */
  rangePerHeight: 0.8,
  mostHeightPx: 130,
};

export const SUPPLY = {
  shown: 3,
  /** The first ranks, which make the first wave's lessons possible. */
  opening: [1, 1, 2, 2, 1, 1],
  ticksPerTile: 3.1 * SECOND,
  /** What killing a whole wave is worth, and each merge of a chain after its first. */
  tilesPerWave: 4,
  tilesPerLink: 0.5,
  /** The usual rank rises by one every so many waves. These shares of the tiles are at least one, and two, above it. */
  wavesPerRank: 5,
  higherShares: [0.45, 0.12],
};

/** A 2 does this much damage a second, and each rank this many times as much as the one before. A storm gets more, as most of it misses. */
export const FIREPOWER = { first: 5, growth: 2.2, sidearmShare: 0.6, stormShare: 1.7 };

/** `speed` is in pixels a tick, and `spread` in degrees to each side. A gun with `turn` sweeps by so many degrees a tick. */
export const GUNS = {
  single: { reloadTicks: 20, rangePx: 290, speed: 8, spread: 1 },
  twin: { reloadTicks: 12, rangePx: 300, speed: 8, spread: 3 },
  flak: { reloadTicks: 16, rangePx: 320, speed: 8, spread: 5, splashPx: 26, splashShare: 0.6 },
  mortar: { reloadTicks: 80, rangePx: 430, nearestPx: 90, shockPx: 76, craterPx: 11, fuseTicks: 16, gravity: 0.25 },
  beam: { reloadTicks: 1, rangePx: 360, turn: 5, widthPx: 9, cutPx: 2, cutsPerTick: 4 },
  storm: { reloadTicks: 1, rangePx: 440, speed: 3.6, spread: 15, turn: 7, carvesOneIn: 16 },
};

export type GunName = keyof typeof GUNS;

/** From rank 1 on: the gun and its shots a volley, and then a sidearm. Higher ranks have the last row. */
export const ARMS: readonly (readonly (readonly [GunName, number])[])[] = [
  [['single', 1]],
  [['single', 2]],
  [['twin', 2]],
  [['twin', 4]],
  [['flak', 1]],
  [['flak', 2]],
  [
    ['mortar', 1],
    ['flak', 2],
  ],
  [
    ['mortar', 2],
    ['flak', 3],
  ],
  [
    ['beam', 1],
    ['flak', 2],
  ],
  [
    ['storm', 32],
    ['mortar', 2],
  ],
  [
    ['storm', 44],
    ['mortar', 3],
  ],
];

export const TOOLS = {
  shield: { rechargeTicks: 22 * SECOND, most: 6, enlargement: 3, clearancePx: 40 },
  sand: { rechargeTicks: 20 * SECOND, pourTicks: 2 * SECOND, spoutPx: 30, clearancePx: 70 },
  dig: { rechargeTicks: 7 * SECOND, radiusPx: 30, power: 3, stemSnapPx: 46 },
};

export type ToolName = keyof typeof TOOLS;

/** `health` is at a strength of 1. `coreDamage` is done by one that gets through, and `worth` is its points and its share of the supply. */
export const FOES = {
  raider: { health: 34, coreDamage: 4, worth: 10, speed: 1.4, rushSpeed: 2.4, diveSpeed: 3 },
  crawler: { health: 40, coreDamage: 6, worth: 10, speed: 1.15, biteTicks: 20, biteDamage: 1, chewPx: 9 },
  mole: { health: 16, coreDamage: 12, worth: 30, speed: 0.85, tileDamage: 9, sapPx: 30, reachPx: 130, borePx: 8 },
  gnat: { health: 4, coreDamage: 0.25, worth: 1, speed: 2.3, tileDamage: 0.5 },
  heart: { health: 260, coreDamage: 0, worth: 300, speed: 1.5 },
};

export type FoeName = keyof typeof FOES;

/** A crawler takes this long to get round the stem of the crag, so they gather under its cap. */
export const ROUND_STEM_TICKS = 4 * SECOND;
/** Armoured crawlers come first, in a pack. They have `healthShare` times a crawler's health, and walk past turrets. */
export const ARMOURED = { healthShare: 12, packTicks: 2 * SECOND };

export const FLEET = {
  lowestY: 250,
  stepPx: 20,
  turnPx: 330,
  turns: 2,
  mostColumns: 9,
  bombEveryTicks: 200,
  bombingPx: 340,
};
export const BOMBS = { speed: 3, damage: 2, craterPx: 8 };
/** The gnats wheel over the base, and dive one after another between these times of the wave. */
export const SWARM = { firstDiveTicks: 9 * SECOND, lastDiveTicks: 28 * SECOND };
export const MOTHERSHIP = {
  y: 176,
  /** It is large, so a gun reaches it from this much further off. */
  reachPx: 70,
  /** It sways between these distances from the core, so that its wreck falls beside the base. */
  nearestPx: 170,
  furthestPx: 280,
  swaySpeed: 0.4,
  /** The damage that removes one pixel of the hull, at a strength of 1. */
  pixelHealth: 0.14,
  volleyTicks: 90,
  volley: 3,
  plasma: { speed: 3.2, damage: 3, craterPx: 11 },
};

/** The share of its health that a crawler or a mole loses: each tick under water, buried or in falling sand, and to a long fall. */
export const HAZARDS = {
  drownShare: 1 / 280,
  floodShare: 1 / 60,
  buriedShare: 1 / 90,
  chokeShare: 1 / 30,
  fallShare: 0.8,
  fallSpeed: 5.4,
};

/** `strength` multiplies the enemy's health. Without `from`, the side is left to chance. */
export interface WaveRow extends Partial<Record<FoeName | 'armoured', number>> {
  strength: number;
  bothSides?: boolean;
  from?: 'crag' | 'lake';
}

export const WAVES = {
  firstBreathTicks: 12 * SECOND,
  breathTicks: 11 * SECOND,
  /** A wave's enemies set out over this time. Any that are left after `mostTicks` flee. */
  arrivalTicks: 12 * SECOND,
  mostTicks: 55 * SECOND,
  mothershipEvery: 5,
  /** After the table its last five rows repeat: each time larger by a share, and this many times as strong. */
  repeatGrowth: 0.2,
  repeatStrength: 3.5,
  table: [
    { strength: 1, raider: 8, crawler: 4 },
    { strength: 3, raider: 12, armoured: 4, from: 'crag' },
    { strength: 5, raider: 9, armoured: 4, gnat: 60, from: 'lake' },
    { strength: 8, raider: 18, crawler: 4, armoured: 3, from: 'crag' },
    { strength: 10, crawler: 12 },
    { strength: 13, raider: 24, crawler: 10, mole: 3 },
    { strength: 15, crawler: 14, gnat: 220, bothSides: true },
    { strength: 21, raider: 32, armoured: 4, mole: 5 },
    { strength: 22, crawler: 24, gnat: 180, bothSides: true },
    { strength: 29, raider: 16, mole: 4 },
    { strength: 36, raider: 36, crawler: 20, armoured: 4, gnat: 220 },
    { strength: 43, crawler: 34, mole: 6, bothSides: true },
    { strength: 51, raider: 18, armoured: 5, gnat: 460 },
    { strength: 65, raider: 40, crawler: 28, mole: 6, bothSides: true },
    { strength: 79, crawler: 24, mole: 5, gnat: 750, bothSides: true },
  ] as readonly WaveRow[],
};

/** What each difficulty multiplies the enemy's health by. */
export const DIFFICULTIES = { easy: 0.5, normal: 1, hard: 1.35 };

export const POINTS = { perWave: 50, perEarlySecond: 5, perCoreHealthAtWin: 50 };

/** How long the world plays on after a win or a loss, for the show. */
export const ENDING_TICKS = 4 * SECOND;
