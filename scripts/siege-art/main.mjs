// Draws Siege's sprite sheet and backdrop, and writes them to assets/siege.
import { writeFileSync } from 'node:fs';
import { cores } from './core.mjs';
import { effects } from './effects.mjs';
import { enemies } from './enemies.mjs';
import { indexedPng, pack } from './files.mjs';
import { guns } from './guns.mjs';
import { icons } from './icons.mjs';
import { drawFarRidge, drawNearRidge } from './ridges.mjs';
import { shots } from './shots.mjs';
import { drawSky } from './sky.mjs';
import { tiles } from './tiles.mjs';

const { sheet, atlas } = pack(
  { ...tiles, ...guns, ...cores, ...enemies, ...shots, ...effects, ...icons },
  'sprites.png',
);

const files = {
  'sprites.json': `${JSON.stringify(atlas)}\n`,
  'sprites.png': indexedPng(sheet),
  'sky.png': indexedPng(drawSky()),
  'ridge-far.png': indexedPng(drawFarRidge()),
  'ridge-near.png': indexedPng(drawNearRidge()),
};

for (const [name, contents] of Object.entries(files)) {
  writeFileSync(new URL(`../../assets/siege/${name}`, import.meta.url), contents);
  console.log(`${name}: ${contents.length} bytes`);
}
