// Eroding ground in your own Pixi application, without Bulwark's loop. Click or tap to blast it.
import { Bitmap } from 'bulwark-engine';
// Import this before Pixi's renderer starts: it adds the way to upload only a crater.
import { BitmapSprite } from 'bulwark-engine/render';
import { Application, Sprite, Texture } from 'pixi.js';

const [WIDTH, HEIGHT] = [640, 480];

/** Any picture will do. Its transparent pixels are the empty ones. */
function paintPlanet(): ImageData {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const layers = context.createRadialGradient(320, 270, 0, 320, 270, 190);
  const colors = ['#fff6c8', '#ffc24d', '#f0643c', '#a03c50', '#5a3a6e', '#52e892'];
  for (const [i, at] of [0, 0.2, 0.45, 0.7, 0.93, 0.96].entries()) layers.addColorStop(at, colors[i]);
  context.fillStyle = layers;
  context.arc(320, 270, 190, 0, 2 * Math.PI);
  context.fill();
  return context.getImageData(0, 0, WIDTH, HEIGHT);
}

export default async function start(element: HTMLElement, preference?: 'webgl' | 'canvas'): Promise<Application> {
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, background: 0x0b1026, preference });
  element.append(app.canvas);

  const picture = paintPlanet();
  const ground = Bitmap.fromAlpha(picture);
  const planet = app.stage.addChild(new BitmapSprite(ground, { picture }));
  planet.eventMode = 'static';
  planet.on('pointerdown', ({ global }) => ground.eraseCircle(global.x, global.y, 36));

  const meteor = app.stage.addChild(new Sprite({ texture: Texture.WHITE, x: 320, width: 4, height: 16, anchor: 1 }));
  app.ticker.add(({ deltaTime }) => {
    // A ray finds the first solid pixel on the way, so nothing tunnels, however fast it is.
    const hit = ground.raycast(meteor.x, meteor.y, 0, 9 * deltaTime);
    meteor.y += 9 * deltaTime;
    if (hit) ground.eraseCircle(hit.pixelX, hit.pixelY, 8 + 14 * Math.random());
    if (hit || meteor.y > HEIGHT) meteor.position.set(140 + 360 * Math.random(), 0);
  });
  return app;
}
