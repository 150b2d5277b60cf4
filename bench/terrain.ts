// The terrain alone, in Node. What is compared takes turns, so that a busy spell slows both sides.
import { cpus } from 'node:os';
import { benchFlow, benchPieces, benchTerrainRollback } from './headless/terrain.ts';

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}. This takes about half a minute.`);
benchFlow();
benchTerrainRollback();
benchPieces();
