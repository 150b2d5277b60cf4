// The steps of the site's build that Vite has no option for.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** A browser turns every line end into LF as it reads the page, and hashes what comes of that. */
const hashAsParsed = (text: string): string =>
  createHash('sha256').update(text.replace(/\r\n?/g, '\n')).digest('base64');

/** Allows the page's own inline scripts and styles by their hashes, and nothing from elsewhere. */
function withPolicy(html: string, standalone: boolean): string {
  const hashes = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}(?: type="module")?>([^]*?)</${tag}>`, 'g'))]
      .map(([, body]) => ` 'sha256-${hashAsParsed(body)}'`)
      .join('');
  const policy = [
    "default-src 'self'",
    // This lets WebAssembly compile, for the SIMD loops. JavaScript's eval stays forbidden.
    `script-src 'self' 'wasm-unsafe-eval'${hashes('script')}`,
    `style-src 'self'${hashes('style')}`,
    // As the site starts, src/app/relay.ts narrows this to the one relay.
    `connect-src ${standalone ? 'data:' : "'self'"} ws: wss:`,
    ...(standalone ? ['img-src data:', 'worker-src blob:'] : []),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return html.replace(
    /<meta charset[^>]*>/,
    (charset) => `${charset}\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}

export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: { order: 'post', handler: (html) => withPolicy(html, false) },
  };
}

/** A browser loads no modules from disk, so the built index.html goes on to the single file. */
export function leadToStandalone(): Plugin {
  const script = "if (location.protocol === 'file:') location.replace('standalone.html' + location.hash);";
  return {
    name: 'lead-to-standalone',
    apply: 'build',
    transformIndexHtml: (html) => html.replace('<script>', `<script>\n      ${script}`),
  };
}

/** The manifest names these files, so they keep their names. */
export function installIcons(): Plugin {
  return {
    name: 'install-icons',
    apply: 'build',
    generateBundle() {
      for (const fileName of ['icon-192.png', 'icon-512.png']) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(`assets/icons/${fileName}`) });
      }
    },
  };
}

/** Fails the build if a chunk imports one that imports it back, since their modules could then run in the wrong order. */
export function chunkStandsAlone(name: string): Plugin {
  return {
    name: 'chunk-stands-alone',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const own = chunks.find((chunk) => chunk.name === name);
      const circle = chunks.find(
        (chunk) => own?.imports.includes(chunk.fileName) && chunk.imports.includes(own.fileName),
      );
      if (circle)
        this.error(
          `The ${name} chunk needs a part of "${circle.name}". Take that off PIXI_ON_DEMAND in vite.config.ts.`,
        );
    },
  };
}

/** Replaces the whole bundle with one page that holds its script and style. */
export function singleFile(fileName: string): Plugin {
  return {
    name: 'single-file',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const take = (path: string): string => {
          const file = bundle[path];
          return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
        };
        // Either of these would end or confuse the script element.
        const inlined = (path: string): string => take(path).replace(/<(\/script|!--)/gi, '\\x3C$1');
        const html = take('index.html')
          .replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/, (_, path) => `<style>${take(path)}</style>`)
          .replace(/<link rel="(icon|apple-touch-icon)" href="\.\/([^"]+)" \/>/g, (_, rel, path) => {
            const file = bundle[path];
            const data = file.type === 'asset' && Buffer.from(file.source).toString('base64');
            return `<link rel="${rel}" href="data:image/png;base64,${data}" />`;
          })
          .replace(
            /<script type="module"[^>]*src="\.\/([^"]+)"><\/script>/,
            (_, path) => `<script type="module">${inlined(path)}</script>`,
          );
        for (const path of Object.keys(bundle)) delete bundle[path];
        this.emitFile({ type: 'asset', fileName, source: withPolicy(html, true) });
      },
    },
  };
}
