import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as games from '../games/index.ts';
import { ReplayError, requireBytesInLimit } from '../timeline/files/replay/format.ts';
import { openReplay } from '../timeline/files/replay/open.ts';
import { parseReplay } from '../timeline/files/replay/parse.ts';
import { quote } from '../timeline/quote.ts';
import type { Rules } from '../timeline/rules.ts';

type Verdict =
  | { file: string; ok: true; game: string; ticks: number; score: unknown; hash: string }
  | { file: string; ok: false; error: string; fault?: string; between?: readonly number[] };

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'The file may not be read.',
};

/** Prints a verdict on each file, and returns whether all agree with their hashes. */
export async function verify(files: string[], json: boolean, rulesModule?: string): Promise<boolean> {
  const known = [...(rulesModule ? await importRules(rulesModule) : []), ...rulesIn(games)];
  const verdicts = files.map((file) => {
    const verdict = verifyFile(file, known);
    if (json) return verdict;
    if (!verdict.ok) console.error(`${file}: ${verdict.error}`);
    else
      console.log(
        `${file}: ${verdict.game}, ${verdict.ticks} ticks, score ${verdict.score ?? 'none'}, hash ${verdict.hash}`,
      );
    return verdict;
  });
  if (json) console.log(JSON.stringify(verdicts, null, 2));
  return verdicts.every(({ ok }) => ok);
}

function verifyFile(file: string, known: Rules[]): Verdict {
  try {
    requireBytesInLimit(statSync(file).size);
    const bytes = readFileSync(file);
    const { game: id } = parseReplay(bytes);
    const rules = known.find((each) => each.id === id);
    if (!rules) throw new ReplayError('other-game', `The game ${quote(id)} is unknown. Name its module with --rules.`);
    const game = openReplay(rules, bytes);
    return { file, ok: true, game: id, ticks: game.tick, score: game.describe()?.score ?? null, hash: game.hash() };
  } catch (error) {
    if (error instanceof ReplayError)
      return { file, ok: false, error: error.message, fault: error.fault, between: error.between };
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { file, ok: false, error: READ_FAULTS[code] ?? message };
  }
}

async function importRules(path: string): Promise<Rules[]> {
  const module = await import(pathToFileURL(resolve(path)).href).catch((cause) => {
    if (cause?.code !== 'ERR_UNKNOWN_FILE_EXTENSION') throw cause;
    const build = `npx vite build --ssr ${path} --outDir headless`;
    throw new Error(`Node cannot run ${path}. Build it with "${build}", and name the file that this writes.`, {
      cause,
    });
  });
  if (rulesIn(module).length === 0) throw new Error(`${path} exports no rules.`);
  return rulesIn(module);
}

function rulesIn(module: object): Rules[] {
  return Object.values(module).filter((value) => typeof value?.id === 'string' && Array.isArray(value.systems));
}
