// The bodies are single entities, which is the dearer way to hold them, and the bullets are a pool.
import {
  addBodies,
  Bitmap,
  collidePixels,
  createWorld,
  definePool,
  move,
  OUT_OF_FIELD,
  simd,
  spawn,
  wrapAround,
} from 'bulwark-engine';
import { type Battlefield, BODY_PX, BULLET_PX, isInBody, type Melee } from './layout.ts';

const BODY_FRAME = 1;

export function bulwarkField({ sidePx, bullets, bodies }: Melee): Battlefield {
  const masks = [new Bitmap(BULLET_PX, BULLET_PX), new Bitmap(BODY_PX, BODY_PX)];
  masks[0].fillRect(0, 0, BULLET_PX, BULLET_PX);
  for (let y = 0; y < BODY_PX; y++) {
    for (let x = 0; x < BODY_PX; x++) if (isInBody(x, y)) masks[BODY_FRAME].fillRect(x, y, 1, 1);
  }
  const size = { width: sidePx, height: sidePx, entities: bodies.length + 1, rows: bullets.length };
  const world = createWorld({ seed: 0, ...size, simd, masks });
  const { Position, Velocity, Sprite, contacts } = world;
  const { Body } = addBodies(world);
  const entities = bodies.map(() => spawn(world, Position, Velocity, Sprite, Body));
  const shots = definePool(world, 'shots', { capacity: bullets.length }, world.Projectile);
  return {
    isExact: true,
    reset(): void {
      shots.clear();
      for (const { x, y, speedX, speedY } of bullets) shots.emit(x, y, speedX, speedY);
      entities.forEach((entity, i) => {
        Position.x[entity] = bodies[i].x;
        Position.y[entity] = bodies[i].y;
        Velocity.x[entity] = bodies[i].speedX;
        Velocity.y[entity] = bodies[i].speedY;
        Sprite.frame[entity] = BODY_FRAME;
      });
    },
    tick(): number {
      contacts.clear();
      move(world);
      collidePixels(world);
      let hits = 0;
      for (let i = 0; i < contacts.count; i++) {
        if (contacts.target[i] === OUT_OF_FIELD) continue;
        const index = contacts.row[i] - shots.first;
        shots.x[index] = bullets[index].x;
        shots.y[index] = bullets[index].y;
        hits++;
      }
      wrapAround(world, shots.entity);
      for (const entity of entities) wrapAround(world, entity);
      return hits;
    },
  };
}
