// Loads Pixi, and adds what a renderer must find there as it starts. Every entry that draws imports this first.
import './lend-navigator.ts';
// Despite its name, this makes Pixi do without eval, so that it runs under a strict content security policy.
import 'pixi.js/unsafe-eval';
import './backend/array-texture.ts';
import './ground/bitmap-mask.ts';
import { takeNavigatorBack } from './lend-navigator.ts';

takeNavigatorBack();
