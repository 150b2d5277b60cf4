import { defineConfig, normalizePath } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { alias } from './aliases.config.ts';
import { contentSecurityPolicy, installIcons, leadToStandalone, singleFile } from './scripts/site-plugins.ts';
import { slimPixi } from './scripts/slim-pixi.ts';
import { ISOLATION_HEADERS } from './src/cli/headers.ts';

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

const IN_ENGINE_CHUNK = /node_modules\/|src\/(ecs|terrain|timeline|systems|render|runtime|app\/game-page)\//;
const ON_DEMAND = /uplot|replays\/(desk|viewer|transport)|replay\/open|ecs\/simd/;

/** The welcome page, and what every game's first frame needs: two files compress better than twenty. */
const CHUNKS = [
  { name: 'site', tags: ['$initial' as const], priority: 1 },
  {
    name: 'engine',
    test: (id: string) => IN_ENGINE_CHUNK.test(normalizePath(id)) && !ON_DEMAND.test(normalizePath(id)),
  },
];

export default defineConfig(({ mode }) => {
  const standalone = mode === 'standalone';
  return {
    base: './',
    // A page opened from disk may not load a worker from another file.
    resolve: { alias: standalone ? [...alias, { find: /\?worker$/, replacement: '?worker&inline' }] : alias },
    server: { headers: ISOLATION_HEADERS },
    plugins: standalone
      ? [slimPixi(), singleFile('standalone.html')]
      : [slimPixi(), leadToStandalone(), contentSecurityPolicy(), installIcons(), offline],
    build: {
      target: 'es2022',
      emptyOutDir: !standalone,
      assetsInlineLimit: standalone ? Number.MAX_SAFE_INTEGER : 0,
      cssCodeSplit: false,
      modulePreload: standalone ? false : { polyfill: false },
      chunkSizeWarningLimit: 1500,
      reportCompressedSize: false,
      rolldownOptions: { output: { codeSplitting: !standalone && { groups: CHUNKS } } },
    },
  };
});
