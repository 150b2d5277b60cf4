// The colours of Siege, as 0xRRGGBB. The sheets are drawn from them, so run `npm run art:siege` after a change.

export const INK = 0x140f26;
export const WHITE = 0xffffff;

export const SKY_TOP = 0x12123a;
export const HORIZON = 0xffc27a;
/** The lowest row of each ridge's picture, to continue it downwards. */
export const RIDGE_FAR = 0x6c5596;
export const RIDGE_NEAR = 0x2e2a5c;

export const ROCK = 0x3b4160;
export const EARTH = 0x6a4034;
export const TURF = 0x58a04e;
export const SAND = 0xe0b062;
export const WATER = 0x1fa2ae;
export const SHIELD = 0x6fdcea;
export const SCORCHED_EARTH = 0x33212a;

export const ENEMY = 0xff62b8;
export const ENEMY_GLOW = 0xa4f226;
export const ACCENT = 0xf7cf62;

/** Each ramp runs from dark to light. */
export const ramps = {
  sky: [SKY_TOP, 0x1a1a4c, 0x272260, 0x3b2c72, 0x5c3a80, 0x8f4c86, 0xcc6880, 0xf29272, HORIZON],
  steel: [0x23233f, ROCK, 0x5f6b8c, 0x93a3bf, 0xd3deec],
  brass: [0x5a3420, 0x9a5f28, 0xd6963a, ACCENT, 0xfff3b0],
  cyan: [0x123f5e, 0x16789a, 0x22bcd4, 0x7cf0f0, 0xe2fffb],
  magenta: [0x45103f, 0x851a66, 0xd02a8c, ENEMY, 0xffb5dd],
  acid: [0x1f5a2a, 0x4fae24, ENEMY_GLOW, 0xeaff9a],
  bone: [0x6e5a70, 0xb09c9c, 0xe6d8c0, 0xfffaea],
  fire: [0x6e1d30, 0xc2362c, 0xf2702a, 0xffb63c, 0xffe98a],
  smoke: [0x2c2640, 0x484060, 0x6f6684, 0x9d94aa],
} as const;

/** A flame's colours over its life, for particles. */
export const fireColors: readonly number[] = [WHITE, ...[...ramps.fire].reverse()];

/** The face of each tile. Index 0 is the 2, index 10 the 2048 and index 16 the 131072. */
export const tileColors: readonly number[] = [
  0xdde6ee, 0x9cd8f7, 0x4fdcc0, 0x58a6fa, 0x3560dc, 0xffcf9c, 0xffa040, 0xfa7048, 0xd02c3a, 0x7a3fd6, 0xffd23c,
  0x0f6b57, 0x1f3f9e, 0x8a1c34, 0x52269a, 0x0e5068, 0x241c38,
];
