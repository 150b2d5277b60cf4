import { defineConfig, normalizePath } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { alias } from './aliases.config.ts';
import {
  chunkStandsAlone,
  contentSecurityPolicy,
  installIcons,
  leadToStandalone,
  singleFile,
} from './scripts/site-plugins.ts';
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

const IN_ENGINE = /node_modules\/|src\/(ecs|terrain|timeline|systems|render|runtime|sheets)\//;
/** What a first frame can do without. A page gets one renderer, and Pixi's Canvas renderer brings all of `Graphics`. */
const ON_DEMAND = [
  /uplot|replays\/(replay-menu|viewer|transport)|own-session|replay\/open|ecs\/simd/,
  /determinism\/(?!error)|save\/resume|ecs\/pool|define-input|change-text/,
  /fast-png|fflate|iobuffer|sheets\/(atlas|decode|load)/,
  /pixi-extras|All\.mjs|lib\/(events|accessibility|dom)\/|filters\/(init|\w*Filter(System|Pipe)|defaults\/pass)/,
  /webgl-renderer|renderers\/gl\/(?!shader|GlUboSystem|const)|\/gl\/\w+Adaptor/,
  /canvas-renderer|\/canvas\/|\/Canvas\w+Pipe|scene\/graphics\/(?!gpu\/color)|earcut|utils\/utils|svg-path|shapes\/(?!Rectangle)/,
];

/** The welcome page, and what every game's first frame needs: two files compress better than twenty. */
const CHUNKS = [
  { name: 'site', tags: ['$initial' as const], priority: 1 },
  {
    name: 'engine',
    test: (id: string) => IN_ENGINE.test(normalizePath(id)) && !ON_DEMAND.some((part) => part.test(normalizePath(id))),
    // Pixi's index imports all of Pixi.
    includeDependenciesRecursively: false,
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
      ? [singleFile('standalone.html')]
      : [chunkStandsAlone('engine'), leadToStandalone(), contentSecurityPolicy(), installIcons(), offline],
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
