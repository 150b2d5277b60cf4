// One eroding shield in a plain Pixi application, without Bulwark's world or loop.
import { Bitmap } from 'bulwark-engine';
import { BitmapSprite } from 'bulwark-engine/render';
import { Application } from 'pixi.js';

const ZOOM = 8;
const BOMB = Bitmap.fromPicture(['#', '#', '#']);
const CRATER = Bitmap.fromPicture(['#.#.#', '.###.', '#####', '.###.', '#.#.#']);

const shield = new Bitmap(64, 40);
shield.fillCircle(32, 38, 28);
shield.eraseCircle(32, 44, 14);

async function start(): Promise<void> {
  const app = new Application();
  await app.init({ width: shield.width * ZOOM, height: shield.height * ZOOM });
  document.body.append(app.canvas);

  const sprite = app.stage.addChild(new BitmapSprite(shield, { color: 0x20ff20 }));
  sprite.scale.set(ZOOM);
  sprite.eventMode = 'static';
  sprite.on('pointerdown', (event) => {
    const hit = shield.sweep(BOMB, sprite.toLocal(event.global).x, 0, 0, shield.height);
    // The sprite follows the bitmap by itself, and uploads only the crater.
    if (hit) shield.erase(CRATER, hit.pixelX - 2, hit.pixelY - 2);
  });
}

start();
