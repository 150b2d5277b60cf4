/** The files of examples/gallery by name, in the order of the page. */
export const TITLES = new Map([
  ['sand-and-water', 'Sand and water'],
  ['shield', 'Shield'],
  ['loose-pieces', 'Loose pieces'],
  ['painted-level', 'Painted level'],
  ['walker', 'Walker'],
  ['grenade', 'Grenade'],
  ['camera', 'Camera'],
  ['sprite-sheet', 'Sprite sheet'],
  ['bullets', '100,000 bullets'],
  ['particles', 'Particles'],
  ['two-players', 'Two players'],
  ['online', 'Online'],
  ['rewind', 'Rewind'],
  ['plain-pixi', 'Plain Pixi'],
]);
