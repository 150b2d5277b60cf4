import { resolve } from 'node:path';
import { type AliasOptions, build, normalizePath, type Plugin, type Rolldown } from 'vite';

/**
 * Builds a module that the site loads on demand as one file, with a copy of its own of all that it imports. In the
 * site's own build it would cut the chunks that it shares with the games into more pieces, which download as more bytes.
 */
export function buildApart(entry: string, name: string, alias: AliasOptions): Plugin {
  const input = normalizePath(resolve(entry));
  let files: Rolldown.RolldownOutput['output'];
  return {
    name: 'build-apart',
    apply: 'build',
    enforce: 'pre',
    async buildStart() {
      const output = { codeSplitting: false, entryFileNames: `assets/${name}-[hash].js` };
      const rolldownOptions = { input, output, preserveEntrySignatures: 'strict' } as const;
      const options = { write: false, target: 'es2022', assetsInlineLimit: 0, modulePreload: false, rolldownOptions };
      const built = await build({
        configFile: false,
        logLevel: 'error',
        base: './',
        resolve: { alias },
        build: options,
      });
      files = (built as Rolldown.RolldownOutput).output;
    },
    resolveId(source, importer) {
      if (!importer || normalizePath(resolve(importer, '..', source)) !== input) return null;
      // The chunk that imports it lies in the same folder.
      return { id: files[0].fileName.replace('assets/', './'), external: true };
    },
    generateBundle(_, bundle) {
      for (const file of files.filter(({ fileName }) => !(fileName in bundle))) {
        this.emitFile({
          type: 'asset',
          fileName: file.fileName,
          source: file.type === 'chunk' ? file.code : file.source,
        });
      }
    },
  };
}
