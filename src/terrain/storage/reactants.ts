// The tables by which a kernel finds what can react, each with a byte for each bank. Of any two materials that react, one
// is the agent, and only its pixels look round. One pass of the kernel serves seven agents, with a bit for each.

/** An agent's own bit, and DECAYS if the material does. */
export const AGENTS = 0;
export const DECAYS = 128;
export const AGENTS_PER_PASS = 7;
/** The bits of the agents that react with it. */
export const PARTNERS = 64;
/** The kernel lists a pixel with a chance of this plus one in 256, and leaves the rest of the chance to plain code. */
export const PAIR_CHANCES = 128;
export const DECAY_CHANCES = 192;
export const REACTANTS_BYTES = 256;

/** In one more table, a flame is marked, and so is what it feeds on. It does not rise from there, or no fire would spread. */
export const FLAME = 1;
export const FUEL = 2;
