// The pages of the reference, in the order of its index, and what its examples take as given.

/** An export goes on the page with the longest of these `folders` that its source file's path starts with. */
export const PAGES = [
  { name: 'games', title: 'Rules, games and replays', folders: ['timeline/'], guides: ['determinism', 'saving'] },
  { name: 'worlds', title: 'Worlds and entities', folders: ['ecs/'], guides: ['entities'] },
  { name: 'collision', title: 'Moving, colliding and eroding', folders: ['systems/'], guides: ['projectiles'] },
  {
    name: 'terrain',
    title: 'Bitmaps and terrain',
    folders: ['bitmap/', 'terrain/', 'systems/terrain/'],
    guides: ['terrain'],
  },
  {
    name: 'maths',
    title: 'Exact maths',
    folders: ['bitmap/angles', 'bitmap/easing', 'bitmap/powers'],
    guides: ['determinism'],
  },
  { name: 'bodies', title: 'Bodies', folders: ['systems/bodies/'], guides: ['bodies'] },
  {
    name: 'rigid-bodies',
    title: 'Rigid bodies and joints',
    folders: ['systems/rigid/', 'systems/joints/'],
    guides: ['rigid-bodies'],
  },
  { name: 'tiles', title: 'Boards of tiles', folders: ['systems/tiles/'], guides: ['one-key-press'] },
  { name: 'online', title: 'Online play', folders: ['online/', 'relay/'], guides: ['online', 'relay'] },
  { name: 'sheets', title: 'Images and sprite sheets', folders: ['sheets/'], guides: ['drawing'] },
  { name: 'render', title: 'Drawing', folders: ['render/'], guides: ['drawing'] },
  { name: 'runtime', title: 'Playing a game in a page', folders: ['runtime/'], guides: ['embedding'] },
  {
    name: 'input',
    title: 'Controls and sound',
    folders: ['runtime/input/', 'runtime/sound/'],
    guides: ['input'],
  },
  { name: 'devtools', title: 'Benchmarking', folders: ['devtools/'], guides: ['benchmark'] },
  // Their types are plain data, which is shown as it is declared. Their worlds are not promised, so are not followed.
  { name: 'site-games', title: 'The site’s games', folders: ['games/'], guides: ['site'], isVerbatim: true },
];

export const GIVEN = `declare const x: number, y: number, entity: number, text: string;
declare const mask: Bitmap, bitmap: Bitmap, image: RgbaImage, sheet: Sheet;
declare const world: World, board: TileWorld, terrain: Terrain<'rock' | 'earth' | 'sand' | 'water'>;
declare const rules: Rules, game: Game, cartridge: Cartridge, player: Player, input: Input;
declare const element: HTMLElement, signal: AbortSignal, camera: Camera;`;
