// Every number that decides how Diggers plays. Lengths are pixels, times are ticks, and speeds are pixels a tick.

export const FIELD = { width: 1280, height: 640 };
export const SEATS = 8;
export const GRAVITY = 0.21;

export const MATCH = {
  killsToWin: 10,
  mostTicks: 8 * 3600,
  /** Whoever sits down this early finds a lobby, since the host of a match is seated a few ticks late. */
  openingTicks: 60,
  /** The end cannot be skipped sooner, so that a key that was held does not skip it. */
  leastEndTicks: 60,
  respawnTicks: 120,
  shieldTicks: 120,
  /** A digger returns this far from the nearest enemy, if it can. */
  respawnPx: { least: 300, most: 520 },
  /** A death by the ground goes to whoever disturbed it, or hurt the victim, this recently. */
  blameTicks: 720,
};

export const DIGGER = {
  width: 9,
  height: 14,
  health: 100,
  /** It mends once it has gone unhurt for a while. */
  mendAfterTicks: 240,
  mendPerTick: 0.12,
  pace: 1.75,
  grip: 0.42,
  airControl: 0.2,
  /** With no direction held, it loses this share of its speed across in the air, unless it has been thrown or swung. */
  airDrag: 0.07,
  fallSpeed: 7,
  jumpSpeed: 4.5,
  /** Letting go early adds this to gravity, for a lower jump. */
  jumpCut: 0.22,
  /** A jump is forgiven this long after an edge, and this long before a landing. */
  edgeTicks: 7,
  landingTicks: 7,
};

export const DIG = { power: 3, pushTicks: 5, lastsTicks: 7, pace: 0.8, stonePace: 0.45 };
export const SWIM = { pace: 1.15, drag: 0.12, lift: 0.25, stroke: 0.22, breathTicks: 240 };

export const ROPE = {
  reachPx: 210,
  leastPx: 9,
  /** If the line of aim finds nothing, the hook tries these angles beside it. */
  forgivenDegrees: [0, -7, 7, -15, 15, -26, 26],
  /** Without an aim, it goes this far from straight up, towards where the digger runs. */
  aheadDegrees: 33,
  /** A new rope shortens by itself to this share, and further if its swing would not clear the floor by this much. */
  slackShare: 0.8,
  clearancePx: 26,
  yankSpeed: 2.6,
  reelSpeed: 2.3,
  pumpPace: 3,
  letGoLift: 1.3,
};

/** What the ground does, in health a tick unless it says otherwise. */
export const HAZARDS = {
  lava: 1.5,
  burning: 0.2,
  burnTicks: 100,
  drowning: 0.5,
  pinned: 1.5,
  /** One blow of a falling piece is its speed, times the root of its pixels, times this. */
  rock: 0.9,
  leastRockSpeed: 1.2,
  rockEveryTicks: 25,
};

export const WEAPON_NAMES = ['gun', 'bazooka', 'cluster', 'flamer', 'hose', 'girder'] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

interface Weapon {
  /** Shots in a load, the ticks between two, and the ticks until the next load. */
  readonly load: number;
  readonly everyTicks: number;
  readonly reloadTicks: number;
  readonly speed: number;
  readonly gravity: number;
  readonly lifeTicks: number;
  readonly spreadDegrees: number;
  /** What a direct hit takes, and the speed that it gives. */
  readonly damage: number;
  readonly push: number;
  readonly recoil: number;
  /** A bot tries to fight from the first distance, and holds its fire beyond the second. */
  readonly rangePx: readonly [best: number, most: number];
}

// biome-ignore format: a table
export const WEAPONS: Record<WeaponName, Weapon> = {
  gun:     { load: 10, everyTicks: 7,  reloadTicks: 70,  speed: 8.5, gravity: 0.02, lifeTicks: 45,  spreadDegrees: 2, damage: 6.5, push: 0.35, recoil: 0,    rangePx: [110, 240] },
  bazooka: { load: 1,  everyTicks: 20, reloadTicks: 100, speed: 5.6, gravity: 0.03, lifeTicks: 200, spreadDegrees: 0, damage: 8,   push: 0,    recoil: 1,    rangePx: [130, 260] },
  cluster: { load: 1,  everyTicks: 20, reloadTicks: 110, speed: 5.4, gravity: 0.16, lifeTicks: 75,  spreadDegrees: 0, damage: 0,   push: 0,    recoil: 0,    rangePx: [110, 175] },
  flamer:  { load: 45, everyTicks: 2,  reloadTicks: 100, speed: 4.2, gravity: 0,    lifeTicks: 23,  spreadDegrees: 6, damage: 1.1, push: 0,    recoil: 0,    rangePx: [50, 100] },
  hose:    { load: 50, everyTicks: 2,  reloadTicks: 90,  speed: 6.5, gravity: 0.14, lifeTicks: 40,  spreadDegrees: 2, damage: 1.6, push: 0.5,  recoil: 0.16, rangePx: [70, 140] },
  girder:  { load: 3,  everyTicks: 35, reloadTicks: 110, speed: 0,   gravity: 0,    lifeTicks: 0,   spreadDegrees: 0, damage: 35,  push: 4.5,  recoil: 0,    rangePx: [40, 70] },
};

export const STARTING_WEAPONS = 2;
export const BULLET_CRATER_PX = 2;
export const GIRDER = { fromPx: 11, toPx: 72, halfWidthPx: 2 };
export const CLUSTER = { bomblets: 5, speed: 2.6, fuseTicks: 26, triggerPx: 11 };
export const HOSE_DROPS = 5;

export interface Explosion {
  readonly craterPx: number;
  /** Damage and push fall from the middle to nothing at `reachPx`. */
  readonly reachPx: number;
  readonly damage: number;
  readonly push: number;
}

export const EXPLOSIONS = {
  rocket: { craterPx: 15, reachPx: 38, damage: 38, push: 5 },
  grenade: { craterPx: 10, reachPx: 32, damage: 30, push: 3.5 },
  bomblet: { craterPx: 7, reachPx: 27, damage: 22, push: 2.5 },
  barrel: { craterPx: 28, reachPx: 60, damage: 90, push: 7 },
  gas: { craterPx: 18, reachPx: 50, damage: 35, push: 4 },
} satisfies Record<string, Explosion>;
/** A blast with at least this crater brings a lump of the roof down, and the lump has these radii. */
export const CAVE_IN = { leastCraterPx: 15, radiusPx: [9, 7], crackPx: 2.5 };
/** The share of its own blast that a digger feels. */
export const OWN_BLAST_SHARE = 0.5;

export const CRATES = { everyTicks: 360, most: 5, lifeTicks: 2400, reachPx: 15, heals: 30 };
export const BARRELS = { everyTicks: 900, least: 5, health: 14, fuseTicks: 9, burstSpeed: 6.5, oilDrops: 40 };
export const GAS = { everyTicks: 6, leastPixels: 6 };

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Skill {
  /** How long it must have seen an enemy before it fires. */
  readonly reactionTicks: number;
  /** Its aim wanders up to this far to either side, and turns no faster than this in a tick. */
  readonly errorDegrees: number;
  readonly turnDegrees: number;
  /** The share of a target's motion that it allows for. */
  readonly lead: number;
  /** The share of the time for which it holds its fire, and for which it dodges. */
  readonly idleShare: number;
  readonly dodgeShare: number;
}

export const SKILLS: Record<Level, Skill> = {
  easy: { reactionTicks: 45, errorDegrees: 36, turnDegrees: 4, lead: 0, idleShare: 0.62, dodgeShare: 0.15 },
  normal: { reactionTicks: 26, errorDegrees: 26, turnDegrees: 7, lead: 0.5, idleShare: 0.5, dodgeShare: 0.45 },
  hard: { reactionTicks: 14, errorDegrees: 11, turnDegrees: 12, lead: 0.85, idleShare: 0.2, dodgeShare: 0.8 },
};

export const BOTS = {
  thinkTicks: 6,
  routeTicks: 24,
  moodTicks: 30,
  /** It decides this often whether to hold its fire. A pause that is shorter than a reload would cost it nothing. */
  pauseTicks: 100,
  sightPx: 280,
  cratePx: 170,
  stuckTicks: 80,
  detourTicks: 50,
  /** In a crowd it fires less: for each digger beyond two, its pauses grow by this share. */
  crowdCalm: 0.15,
};

/** What a cell of its route costs a bot. */
export const ROUTE_COSTS = { walk: 2, swing: 3, climb: 4, swim: 7, dig: 15, lava: 60 };
