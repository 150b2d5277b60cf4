import { type Component, spawn, type World } from 'bulwark-engine';

export function spawnSprite(world: World, frame: number, x: number, y: number, ...components: Component[]): number {
  const { Position, Sprite } = world;
  const entity = spawn(world, Position, Sprite, ...components);
  Position.x[entity] = x;
  Position.y[entity] = y;
  Sprite.frame[entity] = frame;
  return entity;
}
