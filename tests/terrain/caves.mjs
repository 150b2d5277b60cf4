// Random caves with walls of one pixel, half full of things that flow. The soak plays thousands of them.

const CAVE_MATERIALS = {
  rock: { color: 0x555566, hardness: Infinity },
  sand: { color: 0xe0c070, flow: 'powder', density: 3 },
  snow: { color: 0xffffff, flow: 'powder', density: 0.9 },
  oil: { color: 0x302010, flow: 'liquid', density: 0.8 },
  water: { color: 0x3070e0, flow: 'liquid' },
  tar: { color: 0x101010, flow: 'liquid', density: 1.6, viscosity: 0.6 },
  gas: { color: 0x80ff80, flow: 'gas' },
};
const FLOWING = ['water', 'water', 'water', 'oil', 'oil', 'sand', 'tar', 'snow', 'gas'];

/** For each pixel, the number of the room that it is in. Rooms that meet only at a corner are apart. */
function findRooms(terrain) {
  const { width, height } = terrain;
  const rooms = new Int32Array(width * height);
  for (let start = 0, room = 0; start < rooms.length; start++) {
    const queue = [];
    const visit = (x, y) => {
      if (x < 0 || y < 0 || x >= width || y >= height || rooms[y * width + x] || terrain.materialAt(x, y) === 'rock')
        return;
      rooms[y * width + x] = room;
      queue.push([x, y]);
    };
    room++;
    visit(start % width, Math.floor(start / width));
    for (const [x, y] of queue)
      for (const [dx, dy] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ])
        visit(x + dx, y + dy);
  }
  return rooms;
}

/** How many pixels of each material each room has, in flight too. */
function takeStock(terrain, rooms) {
  const { width, height, spray, pixels, stride } = terrain;
  const stock = {};
  const add = (x, y, code) => {
    const key = `${rooms[y * width + x]} ${terrain.materialOf(code)}`;
    if (code !== 0) stock[key] = (stock[key] ?? 0) + 1;
  };
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) add(x, y, pixels[y * stride + x]);
  for (let i = 0; i < spray.count; i++) add(Math.floor(spray.x[i]), Math.floor(spray.y[i]), spray.code[i]);
  return JSON.stringify(Object.entries(stock).sort());
}

function buildCave({ addTerrain, createWorld, Random }, seed, options = {}) {
  const random = new Random(seed);
  const [width, height] = [40 + random.below(160), 40 + random.below(110)];
  const world = createWorld({ seed, width, height });
  const terrain = addTerrain(world, { materials: CAVE_MATERIALS, ...options });
  const place = () => [random.below(width), random.below(height)];
  const kinds = 1 + random.below(FLOWING.length);
  for (let i = 3 + random.below(8); i > 0; i--)
    terrain.fillCircle(...place(), 4 + random.below(25), FLOWING[random.below(kinds)]);
  for (let i = random.below(9); i > 0; i--) terrain.fillCircle(...place(), random.below(14), 'rock');
  for (let i = random.below(10); i > 0; i--) terrain.fillLine(...place(), ...place(), 0, 'rock');
  // Or spray could leave a room over the top.
  terrain.fillRect(0, 0, width, 1, 'rock');
  const disturb = (tick) => {
    if (tick % 20 === 5 && tick < 70) terrain.blast(...place(), 4 + random.below(20), 1, { debris: 0 });
    if (tick < 40) terrain.stir(...place(), 8, 8, random.below(7) - 3, random.below(7) - 3);
  };
  return { world, terrain, disturb };
}

/** Plays a cave until it rests, and returns how many ticks that took. It throws if anything was made, lost or let through. */
export function playCave(engine, seed, maxTicks) {
  const { world, terrain, disturb } = buildCave(engine, seed);
  const rooms = findRooms(terrain);
  const before = takeStock(terrain, rooms);
  let tick = 0;
  for (; tick < 70 || !terrain.atRest; tick++) {
    if (tick === maxTicks) throw new Error(`Cave ${seed} still moves after ${maxTicks} ticks.`);
    disturb(tick);
    engine.flowTerrain(world);
    if (tick === 50 && takeStock(terrain, rooms) !== before) throw new Error(`Cave ${seed} leaks in flight.`);
  }
  if (takeStock(terrain, rooms) !== before) throw new Error(`Cave ${seed} leaks.`);
  return tick;
}
