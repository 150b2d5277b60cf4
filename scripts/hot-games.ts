// Under `npm run dev`, a saved file of a game loads that game's page module again, and not the whole site.
import type { EnvironmentModuleNode, Plugin } from 'vite';

const GAME_FILE = /\/src\/games\/.+\.ts$/;
const PAGE = /\/src\/games\/\w+\/page\/page\.ts$/;
const LISTING = /\/page\/listing\.ts$/;
const ACCEPTING = `
import { offerPage } from '/src/app/game-page/hot-page.ts';
import.meta.hot.accept();
offerPage(page, import.meta);`;

export function hotGames(): Plugin {
  return {
    name: 'hot-games',
    apply: 'serve',
    transform: (code, id) => (PAGE.test(id) ? { code: code + ACCEPTING, map: null } : undefined),
    // Left to itself, Vite would also follow a solver's worker or the benchmark's scenes, and end at a reload.
    hotUpdate({ file, modules, timestamp }) {
      if (!GAME_FILE.test(file)) return undefined;
      const users = [...usersOf(modules)];
      // The welcome page shows what a listing imports.
      if (users.some(({ id }) => LISTING.test(id ?? ''))) return undefined;
      const pages = users.filter(({ id }) => PAGE.test(id ?? ''));
      if (pages.length === 0) return undefined;
      for (const module of modules) this.environment.moduleGraph.invalidateModule(module, new Set(), timestamp, true);
      return pages;
    },
  };
}

/** The modules, and all that import them, as far as a game's page. */
function usersOf(modules: EnvironmentModuleNode[]): Set<EnvironmentModuleNode> {
  const users = new Set(modules);
  for (const { id, importers } of users) {
    if (GAME_FILE.test(id ?? '') && !PAGE.test(id ?? '')) for (const importer of importers) users.add(importer);
  }
  return users;
}
