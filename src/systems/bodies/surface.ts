export { surfaceNormal } from '../../bitmap/surface.ts';
