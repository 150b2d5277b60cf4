// Seeded random play of each game, for tests and scripts. It is plain JavaScript, so that Node can run it too.
const MOVES = ['up', 'right', 'down', 'left'];

export const PLAYERS = {
  classic: { options: { size: 6 }, ticks: 1200, input: (random) => ({ move: MOVES[random.below(4)] }) },
  gravity: {
    options: { easy: true },
    ticks: 400,
    input: (random) =>
      random.below(2) ? { move: MOVES[random.below(4)] } : { select: [random.below(4), random.below(4)] },
  },
  invaders: {
    options: { players: 2 },
    ticks: 1500,
    input: (random) => ({ left: !random.below(4), right: !random.below(2), fire: !random.below(3) }),
  },
  storm: {
    options: { bullets: 2000 },
    ticks: 300,
    input: (random) => (random.below(10) ? {} : { carve: [random.below(896), 400 + random.below(200)] }),
  },
};
