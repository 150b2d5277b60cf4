// Pixi's renderers import features that the site never uses, in ways that tree shaking cannot undo. The site's build
// leaves them out, which saves about a quarter of Pixi's download, and edits a few lines. The library is not affected.
import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** By file name. Each export becomes a function that does nothing, and leaves the renderers' lists of parts. */
const UNUSED = {
  'sprite sheets and the asset loader': ['spritesheet/init', 'textureFrom'],
  'video, compressed and cube textures': [
    'VideoSource',
    'glUploadVideoResource',
    'glUploadCompressedTextureResource',
    'glUploadCubeTextureResource',
  ],
  'masks and filters': [
    'AlphaMaskPipe',
    'StencilMaskPipe',
    'CanvasStencilMaskPipe',
    'AlphaMask',
    'ColorMask',
    'StencilMask',
  ],
  'vector graphics and particles': [
    'GlGraphicsAdaptor',
    'CanvasGraphicsAdaptor',
    'ParticleBuffer',
    'generateParticleUpdatePolyfill',
  ],
  'drawing into textures': [
    'ExtractSystem',
    'GenerateTextureSystem',
    'GlBackBufferSystem',
    'TexturePool',
    'CanvasPool',
  ],
  'the greeting and deprecated collectors': ['HelloSystem', 'TextureGCSystem', 'RenderableGCSystem'],
  'uniform buffers': ['GlUboSystem', 'GpuUboSystem', 'UboSystem', 'generateUboSyncPolyfill'],
  'code that needs eval': ['generateUniformsSync', 'GenerateShaderSyncCode'],
  WebGPU: ['GpuProgram'],
};
const NAMES = Object.values(UNUSED).flat();
const PART_LISTS = ['SharedSystems', 'WebGLRenderer', 'CanvasRenderer'];
const OTHER_EDITS: Record<string, [RegExp, string]> = {
  'rendering/init': [/^ {2}(AlphaMask|ColorMask|StencilMask|VideoSource),\n/gm, ''],
  mapFormatToGlInternalFormat: [/\.\.\.extensions\.\w+ \? \{[^}]*\} : \{\},?/g, ''],
  ViewSystem: [/^ *(Texture|Canvas)Pool\..*$/gm, ''],
  DefaultShader: [/compileHighShaderGpuProgram\(\{[^}]*\}\)/, 'undefined'],
  // The site gives Pixi its colours as numbers only.
  'color/Color': [/^import .*'colord.*|^extend\(.*|colord\(value\)/gm, ' undefined'],
  // Our meshes bring their own shaders. Pixi would make its default anew for each renderer, and keep every source for good.
  GlMeshAdaptor: [/^ {2}(init|destroy)\(\) \{[\s\S]*?^ {2}\}/gm, '$1() {}'],
  uniformParsers: [/(ubo|uniform): `[^`]*`,?/g, ''],
  // Each for-in over numbered keys makes garbage, 900 bytes a mesh. None of the site's shaders gains a key once drawn.
  generateShaderSyncPolyfill: [
    /for \(const (\w) in (shader\.groups|resources)\) \{/g,
    'for (const $1 of ((shader._keys ??= new WeakMap()).get($2) ?? shader._keys.set($2, Object.keys($2).map(Number)).get($2))) {',
  ],
  // With `skipExtensionImports` these chunks are never fetched, but the service worker would store them.
  browserExt: [/await import\([^)]*\)/, ''],
  webworkerExt: [/await import\([^)]*\)/, ''],
};

export function slimPixi(): Plugin {
  const unmatched = new Set([...NAMES, ...PART_LISTS, ...Object.keys(OTHER_EDITS)]);
  return {
    name: 'slim-pixi',
    apply: 'build',
    transform: {
      filter: { id: /pixi\.js[\\/]lib/ },
      handler(code, id) {
        const isNamed = (name: string): boolean => id.endsWith(`/${name}.mjs`);
        const name = [...NAMES, ...PART_LISTS, ...Object.keys(OTHER_EDITS)].find(isNamed);
        if (!name) return null;
        let slim: string;
        if (name in OTHER_EDITS) {
          slim = code.replace(...OTHER_EDITS[name]);
        } else if (PART_LISTS.includes(name)) {
          slim = code.replace(
            new RegExp(`(?<=[[,]\\s*)(${NAMES.map((each) => basename(each)).join('|')})\\b,?`, 'g'),
            '',
          );
        } else {
          const exported = /^export \{ (.*) \};$/m.exec(code)?.[1].split(', ') ?? [];
          slim = exported.map((each) => `export function ${each}() {}`).join('\n');
        }
        if (slim !== code) unmatched.delete(name);
        return { code: slim, map: null };
      },
    },
    buildEnd(error) {
      if (!error && unmatched.size > 0)
        this.error(`Pixi has changed at ${[...unmatched].join(', ')}. Update scripts/slim-pixi.ts.`);
    },
  };
}
