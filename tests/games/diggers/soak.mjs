// Random people who come, go and hold random controls, among bots. The test plays a little, and the script a lot.

/** Returns a pilot. Each seat holds what it holds for about a third of a second. */
export function randomPeople() {
  const held = Array.from({ length: 8 }, () => ({}));
  return (_world, random) =>
    held.map((before, seat) => {
      if (random.below(20) > 0) return { ...before, jump: false, next: false, ready: false };
      const [run, climb, aim, rope, pick] = [3, 3, 360, 3, 7].map((limit) => random.below(limit));
      const [jump, fire, next, ready] = [2, 2, 4, 3].map((odds) => random.below(odds) === 0);
      const here = random.below(40) === 0 ? !before.here : (before.here ?? seat % 2 === 0);
      held[seat] = { here, run: run - 1, climb: climb - 1, aim, rope, pick, jump, fire, next, ready };
      return held[seat];
    });
}

/** Throws if a digger leaves the cave or has an impossible health, or if a save goes on otherwise than its game. */
export function soak({ startGame, resumeGame, Random, diggers }, options, ticks) {
  const game = startGame(diggers, options);
  const [pilot, random] = [randomPeople(), new Random(options.seed)];
  while (game.tick < ticks) {
    game.step(pilot(game.world, random));
    for (const { seat, x, y, health } of game.describe().players) {
      if (x >= 0 && y >= 0 && x < 1280 && y < 640 && health >= 0 && health <= 100) continue;
      throw new Error(`Seed ${options.seed}, tick ${game.tick}: seat ${seat} is at ${x},${y} with health ${health}.`);
    }
  }
  const resumed = resumeGame(diggers, game.save());
  for (let i = 0; i < 60; i++) {
    const input = pilot(game.world, random);
    for (const each of [game, resumed]) each.step(input);
  }
  if (resumed.hash() !== game.hash()) throw new Error(`Seed ${options.seed}: its save went on otherwise.`);
  return game.describe();
}
