import { startGame } from 'bulwark-engine';
import { siege, siegeBot } from 'bulwark-engine/games';
import { expect, test } from 'vitest';
import { cragStands, lakeHolds } from '../../../src/games/siege/landscape.ts';
import { emptyHand } from '../../../src/games/siege/page/hand.ts';
import { lessonOf } from '../../../src/games/siege/page/lessons.ts';
import { topsOf } from '../../../src/games/siege/tiles.ts';
import { findTrap } from '../../../src/games/siege/traps.ts';
import { CORE_X, only, play, start } from './helpers.ts';

/** Plays a wave's pack alone against two good turrets, and returns what the core lost. */
function lossToPack(options, pilot) {
  const game = start(
    [
      [32, 60],
      [32, -60],
    ],
    options,
  );
  const { wave, foes } = game.world;
  game.step({ proceed: true });
  const alone = (world) => {
    for (const pool of [foes.raider, foes.gnat]) pool.clear();
    return pilot(world);
  };
  const events = play(game, 3000, () => wave.ticks > 200 && foes.crawler.count === 0, alone);
  return only(events, 'coreHit').reduce((sum, { a }) => sum + a, 0);
}

/** Springs one kind of trap, late and off its mark, as a person does. */
function clumsily(name, [dx, dy], lateTicks) {
  let dueTicks = 0;
  return (world) => {
    const trap = findTrap(world);
    const isDue = trap?.name === name && trap.waitPx === 0 && dueTicks++ === lateTicks;
    return isDue ? { [trap.tool]: [trap.x + dx, trap.y + dy] } : {};
  };
}

test.each([
  ['crag', 2, [12, -22], 180],
  ['crag', 2, [-12, 24], 70],
  ['lake', 3, [10, -8], 200],
  ['sand', 2, [0, 0], 40],
])('the %s stops the armoured pack of wave %d, which gets past turrets', (name, wave, miss, lateTicks) => {
  for (const seed of [7, 12]) {
    expect(
      lossToPack({ seed, wave }, () => ({})),
      `seed ${seed}`,
    ).toBeGreaterThanOrEqual(12);
    expect(lossToPack({ seed, wave }, clumsily(name, miss, lateTicks)), `seed ${seed}`).toBe(0);
  }
});

test('crawlers get past the crag and the lake, and with moles and mortars leave both as they were', () => {
  for (const seed of [1, 2]) {
    const game = start(
      [
        [256, 150],
        [256, -150],
      ],
      { seed, wave: 12 },
    );
    const { crag } = game.world.landmarks;
    const cap = () => [-40, 40].map((dx) => game.world.ground.materialAt(crag.x + dx, crag.y - 45));
    game.step({ proceed: true });
    const { crawler } = game.world.foes;
    const isPast = (x) => (x - CORE_X) / (crag.x - CORE_X) > 0 && (x - CORE_X) / (crag.x - CORE_X) < 0.8;
    let passed = false;
    for (let second = 0; second < 25; second++) {
      play(game, 60);
      passed ||= crawler.x.subarray(0, crawler.count).some(isPast);
    }
    expect([cragStands(game.world), cap(), passed]).toEqual([true, ['stone', 'stone'], true]);
  }
  const game = start(
    [
      [128, 150],
      [128, -150],
    ],
    { seed: 4, wave: 3 },
  );
  play(game, 2000);
  expect(lakeHolds(game.world)).toBe(true);
});

test('a player who does just what each lesson says learns a chain, a shield and the three traps, and is unhurt by the packs', () => {
  const game = start([], { seed: 11 });
  const hand = { ...emptyHand(), device: 'keys' };
  const done = new Set();
  let hasChained = false;
  const obey = (world) => {
    const { text, ring } = lessonOf(world, hand, hasChained);
    const [, chosen] = text.match(/Press \d for (\w+)\.$/) ?? [];
    const [, deed] = text.match(/Press Space .*? to (make a chain|stack|cut|dig|pour|raise)/) ?? [];
    if (chosen) hand.tool = chosen.toLowerCase();
    if (!deed)
      return hand.tool || text.includes('tray')
        ? {}
        : { ...siegeBot(world), dig: undefined, sand: undefined, shield: undefined };
    const { x, y } = ring ?? { x: CORE_X + 56, y: 400 };
    const input = hand.tool ? { [hand.tool]: [x, y] } : { drop: x };
    hand.tool = undefined;
    done.add(deed);
    return input;
  };
  let worstHit = 0;
  while (game.describe().wave < 5 && game.describe().phase === 'playing') {
    const events = play(game, 60, undefined, (world) => (world.tick % 60 ? {} : obey(world)));
    hasChained ||= only(events, 'chained').some(({ b }) => b > 1);
    worstHit = Math.max(worstHit, ...only(events, 'coreHit').map(({ a }) => a));
  }
  expect([...done]).toEqual(['stack', 'make a chain', 'raise', 'cut', 'dig', 'pour']);
  expect([hasChained, game.describe().phase, worstHit < 6]).toEqual([true, 'playing', true]);
});

const FOREIGN = {
  mouse: /\btap\b|press|stick|bumper/i,
  touch: /click|press|stick|bumper/i,
  keys: /click|\btap\b|drag|choose|stick|bumper|press [ABXY]\b/i,
  pad: /click|\btap\b|drag|Space|Enter|press \d|number|←/i,
};

test.each([
  [2, siege],
  [1, siege.earlier[0]],
])('under version %d, a lesson names only what is there, in the words of its device', (version, rules) => {
  const game = startGame(rules, { seed: 5 });
  const { world } = game;
  const said = new Set();
  while (world.wave.number < 4) {
    // Far from the others, and seldom, so that there is often no equal.
    play(game, 30, undefined, ({ tick }) =>
      tick % 270 === 0 && tick < 2000 ? { drop: 800 + (tick % 420) } : tick > 2000 ? siegeBot(world) : {},
    );
    const ranks = topsOf(world).map((tile) => world.Tile.rank[tile]);
    for (const [device, foreign] of Object.entries(FOREIGN)) {
      for (const held of [{}, { tool: 'dig' }, { tool: 'shield' }, { tile: topsOf(world)[0] ?? 0 }]) {
        const { text, ring } = lessonOf(world, { ...emptyHand(), device, ...held }, false);
        said.add(text);
        expect(text).not.toMatch(foreign);
        if (/\bring\b/.test(text)) expect(ring, text).toBeDefined();
        if (text.includes('a glowing tile'))
          expect(world.supply.ready > 0 && !held.tool && ranks.includes(world.queue[0])).toBe(true);
      }
    }
    if (world.play.phase !== 0) break;
  }
  const all = [...said].join(' ');
  expect([
    /glowing tile/.test(all),
    /free ground|sets up a chain/.test(all),
    /crag/.test(all),
    /lake/.test(all),
  ]).toEqual([true, true, version === 2, version === 2]);
});
