import { defineConfig, normalizePath } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { alias } from './aliases.config.ts';
import { buildApart } from './scripts/build-apart.ts';
import { hotGames } from './scripts/hot-games.ts';
import {
  chunkStandsAlone,
  contentSecurityPolicy,
  installIcons,
  leadToStandalone,
  singleFile,
} from './scripts/site-plugins.ts';
import { ISOLATION_HEADERS } from './src/cli/headers.ts';
import { devRelay } from './src/relay/dev-relay.ts';

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Bulwark',
    short_name: 'Bulwark',
    description: 'Games that erode pixel by pixel and replay exactly.',
    display: 'standalone',
    theme_color: '#0e1120',
    background_color: '#0e1120',
    icons: [192, 512].flatMap((px) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${px}.png`,
        sizes: `${px}x${px}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  workbox: {
    globPatterns: ['**/*.{js,css,html,png,webp}'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

const PIXI = /node_modules\/(pixi\.js|@pixi|colord|eventemitter3|ismobilejs)\//;
/** What a first frame can do without. A page gets one renderer, and Pixi's Canvas renderer brings all of `Graphics`. */
const PIXI_ON_DEMAND = [
  /All\.mjs|lib\/(events|accessibility|dom)\/|filters\/(init|\w*Filter(System|Pipe)|defaults\/pass)/,
  /renderers\/gl\/(?!shader|GlUboSystem|const)|\/gl\/\w+Adaptor/,
  /\/canvas\/|\/Canvas\w+Pipe|scene\/graphics\/(?!gpu\/color)|utils\/utils|shapes\/(?!Rectangle)/,
];
/** With all that they import, these are what every game needs to run and be saved. None of them may import Pixi. */
const EVERY_GAME =
  /src\/(ecs\/(entities|world)|timeline\/(game|rules)|app\/(open-replay-file|stored\/(describe|persistence|recent|saves)))\.ts$/;

/**
 * The welcome page, what both of Pixi's renderers need, and what every game needs: one file compresses better than ten.
 * The rest of the engine is left to the bundler, so that each game downloads only the features that it uses.
 */
const CHUNKS = [
  { name: 'site', tags: ['$initial' as const], priority: 2 },
  {
    name: 'pixi',
    test: (id: string) => PIXI.test(normalizePath(id)) && !PIXI_ON_DEMAND.some((part) => part.test(normalizePath(id))),
    // Pixi's index imports all of Pixi.
    includeDependenciesRecursively: false,
    priority: 1,
  },
  { name: 'engine', test: (id: string) => EVERY_GAME.test(normalizePath(id)) },
];

export default defineConfig(({ mode }) => {
  const standalone = mode === 'standalone';
  return {
    base: './',
    envPrefix: 'BULWARK_RELAY',
    // A page opened from disk may not load a worker from another file.
    resolve: { alias: standalone ? [...alias, { find: /\?worker$/, replacement: '?worker&inline' }] : alias },
    server: { headers: ISOLATION_HEADERS },
    plugins: standalone
      ? [singleFile('standalone.html')]
      : [
          hotGames(),
          devRelay(),
          buildApart('src/app/examples/load.ts', 'examples', alias),
          chunkStandsAlone('pixi'),
          leadToStandalone(),
          contentSecurityPolicy(),
          installIcons(),
          offline,
        ],
    build: {
      target: 'es2022',
      emptyOutDir: !standalone,
      assetsInlineLimit: standalone ? Number.MAX_SAFE_INTEGER : 0,
      cssCodeSplit: false,
      modulePreload: standalone ? false : { polyfill: false },
      chunkSizeWarningLimit: 1500,
      reportCompressedSize: false,
      rolldownOptions: { preserveEntrySignatures: false, output: { codeSplitting: !standalone && { groups: CHUNKS } } },
    },
  };
});
