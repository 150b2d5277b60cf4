import { Restarter } from './restarter.ts';

/**
 * What `hotRules` returns, for the `hot` setting of `mount`. It has nothing for you to call.
 * @see {@link hotRules}
 */
export interface HotRules {
  /** @internal */
  readonly restarter: Restarter;
}

/**
 * The part of Vite's `import.meta` that is used, so that a project without Vite needs none of its types.
 * @ignore
 */
interface ViteMeta {
  readonly url: string;
  readonly hot?: {
    readonly data: { bulwarkRestarter?: Restarter };
    accept(onUpdate: (module: unknown) => void): void;
    on(event: 'vite:beforeUpdate', listener: (payload: { updates: { timestamp: number }[] }) => void): void;
  };
}

/**
 * Lets you change a game while you play it, under Vite's dev server. When you save a file that the calling module
 * imports, Vite runs that module again, and its `mount` then replaces the game that was mounted before. If the rules have
 * changed, the recorded inputs are first played under the new ones, up to the present tick. Otherwise the game is kept
 * as it is. An error is shown in the page, and the next save goes on from the same game.
 *
 * The module must itself call `import.meta.hot.accept()`, since Vite looks for that text, and may mount one game.
 * Written as below, none of this is in a production build. It throws a `TypeError` outside the dev server.
 *
 * @example
 * ```ts
 * import.meta.hot?.accept();
 * mount(document.body, cartridge, { hot: import.meta.hot && hotRules(import.meta) });
 * ```
 */
export function hotRules(meta: ViteMeta): HotRules {
  if (!meta?.hot) {
    throw new TypeError('hotRules needs Vite’s dev server. Write: import.meta.hot && hotRules(import.meta)');
  }
  const restarter = meta.hot.data.bulwarkRestarter ?? new Restarter();
  meta.hot.data.bulwarkRestarter = restarter;
  onLoadError(meta, (error) => restarter.showLoadError(error));
  return { restarter };
}

/** Calls `report` if the module's next version, or one that it imports, throws as it loads. */
export function onLoadError({ hot, url }: ViteMeta, report: (error: unknown) => void): void {
  const next = new URL(url);
  hot?.on('vite:beforeUpdate', ({ updates }) => next.searchParams.set('t', String(updates[0]?.timestamp)));
  hot?.accept((module) => {
    // Vite only logs the error. A failed module is not run twice, so importing it again gives the same one.
    if (!module) import(/* @vite-ignore */ next.href).catch(report);
  });
}
