// Writes the reference as Markdown, and notes each comment that is missing.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { exportsOf } from './declarations.mjs';
import { outlineOf, verbatim } from './outline.mjs';
import { GIVEN, PAGES } from './pages.mjs';

const NOTE = '<!-- Written by "npm run docs" from the comments in src. Change those, not this. -->';
const TYPES = ['TSInterfaceDeclaration', 'TSTypeAliasDeclaration'];

/** Returns the text of each page by its path, and a sentence for each fault in the comments. */
export function writeReference() {
  const entries = gatherEntries();
  const faults = entries.flatMap((entry) => faultsOf(entry).map((fault) => `${entry.source}: ${fault}.`));
  const pages = { 'docs/reference.md': writeIndex(entries) };
  for (const page of PAGES) pages[`docs/reference/${page.name}.md`] = writePage(page, entries, faults);
  return { pages: format(pages), faults: [...new Set(faults)] };
}

/** Biome lays out the tables and the signatures. All pages go through it as one, since it is slow to start. */
function format(pages) {
  const command = ['node_modules/@biomejs/biome/bin/biome', 'format', '--stdin-file-path=docs/reference.md'];
  const whole = execFileSync(process.execPath, command, { input: Object.values(pages).join('\n'), encoding: 'utf8' });
  const texts = whole.split(NOTE).slice(1);
  return Object.fromEntries(Object.keys(pages).map((path, i) => [path, `${NOTE}${texts[i].trimEnd()}\n`]));
}

/** Every export, and then every type that is not exported but is named by one. */
function gatherEntries() {
  const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const packages = new Map();
  for (const [path, { types }] of Object.entries(exports)) {
    if (!types?.startsWith('./lib/')) continue;
    for (const declaration of exportsOf(posix.normalize(types))) packages.set(declaration, posix.join(name, path));
  }
  const entries = [];
  const wanted = new Set(packages.keys());
  for (const declaration of wanted) {
    const source = declaration.file.path.replace(/^lib\/(.*)\.d\.ts$/, '$1.ts');
    const page = pageOf(source);
    const shown = page.isVerbatim
      ? { signature: verbatim(declaration), members: [], types: [] }
      : outlineOf(declaration, packages);
    entries.push({ ...declaration, ...shown, declaration, source, page, from: packages.get(declaration) });
    for (const type of shown.types) wanted.add(type);
  }
  entries.sort((a, b) => !a.from - !b.from || a.name.localeCompare(b.name, 'en'));
  // GitHub numbers the headings of a page that differ only in case.
  const seen = [];
  for (const entry of entries) {
    const link = `${entry.page.name}.md#${entry.name.toLowerCase()}`;
    const twins = seen.filter((other) => other === link).length;
    seen.push(link);
    entry.link = twins > 0 ? `${link}-${twins}` : link;
  }
  return entries;
}

function pageOf(source) {
  const matchLength = ({ folders }) =>
    Math.max(...folders.map((each) => (source.startsWith(`src/${each}`) ? each.length : 0)));
  const best = PAGES.reduce((a, b) => (matchLength(b) > matchLength(a) ? b : a));
  if (matchLength(best) === 0)
    throw new Error(`No page of the reference takes ${source}. Add one to scripts/reference/pages.mjs.`);
  return best;
}

function faultsOf({ name, node, comment, members, from }) {
  const isProse = (each) => /[.!?]$/.test(each?.text ?? '');
  const faults = members
    .filter((member) => !isProse(member.comment))
    .map(({ names }) => `${name}.${names[0]} needs a doc comment in whole sentences`);
  if (!isProse(comment)) return [`${name} needs a doc comment in whole sentences`, ...faults];
  const mayPoint = TYPES.includes(node.type) || node.type === 'ClassDeclaration';
  if (!from || comment.examples.length > 0 || (mayPoint && comment.see.length > 0)) return faults;
  return [`${name} needs an @example${mayPoint ? ', or "@see {@link …}" to an export that has one' : ''}`, ...faults];
}

function writeIndex(entries) {
  const sections = PAGES.map((page) => {
    const exported = entries.filter((entry) => entry.page === page && entry.from);
    const rows = exported.map(({ name, link, comment }) => {
      const [sentence] = unwrap(comment?.text ?? '').split(/(?<=\.) (?=[A-Z`{])/);
      return `| [\`${name}\`](reference/${link}) | ${sentence.replace(/\{@link (\w+)\}/g, '`$1`').replaceAll('|', '\\|')} |`;
    });
    const table = ['| Export | In short |', '| --- | --- |', ...rows].join('\n');
    return `## [${page.title}](reference/${page.name}.md)\n\n${importLine(exported)}\n\n${table}`;
  });
  return paragraphs(
    NOTE,
    '# Reference',
    `Every export of the package, with the same words that your editor shows. To learn by task, start with the [guides](README.md).

The package is ESM with declarations, and needs \`pixi.js\` and \`bitecs\` as peers. \`bulwark-engine\` itself, \`/sheets\`,
\`/games\`, \`/online\` and \`/relay\` run in plain Node, without Pixi. Lengths are in pixels, with y downwards, and speeds are in pixels a tick. Colours
are numbers such as \`0x8a5a2b\`. A member that is not listed here may change.

The examples leave out their imports, and take these values as given:`,
    `\`\`\`ts\n${GIVEN}\n\`\`\``,
    ...sections,
  );
}

function writePage(page, entries, faults) {
  const own = entries.filter((entry) => entry.page === page);
  const [exported, others] = [own.filter(({ from }) => from), own.filter(({ from }) => !from)];
  const linkTo = ({ name, link }) => `[\`${name}\`](${link.replace(`${page.name}.md`, '')})`;
  const writeEntry = ({ name, comment, signature, members, types, source }, level) => {
    const linked = (text) =>
      text.replace(/\{@link (\w+)\}/g, (_, target) => {
        const found = entries.find((entry) => entry.name === target);
        if (!found) faults.push(`${source}: ${name} links to ${target}, which is not in the reference.`);
        return found ? linkTo(found) : target;
      });
    const list = members.map(({ signatures, comment }) => {
      const heads = signatures.map((each) => `\`${each.replace(/^constructor/, `new ${name}`)}\``).join(', ');
      return `- ${heads}\\\n  ${linked(unwrap(comment?.text ?? ''))}`;
    });
    const named = types.map((type) => linkTo(entries.find(({ declaration }) => declaration === type)));
    return [
      `${level} \`${name}\``,
      `\`\`\`ts signature\n${signature}\n\`\`\``,
      linked(comment?.text ?? ''),
      ...(comment?.examples ?? []),
      comment?.see.length > 0 && `For an example, see ${linked(comment.see.join(' and '))}.`,
      list.join('\n'),
      named.length > 0 && `Types: ${named.join(', ')}.`,
    ];
  };
  const guides = page.guides.map((guide) => `[${titleOf(`docs/${guide}.md`)}](../${guide}.md)`);
  return paragraphs(
    NOTE,
    `# ${page.title}`,
    `${importLine(exported)} See also ${guides.join(', ')} and the [index](../reference.md).`,
    exported.map(linkTo).join(' · '),
    ...exported.flatMap((entry) => writeEntry(entry, '##')),
    others.length > 0 &&
      '## Types that are not exported\n\nThe signatures name these. You pass or get such values without importing anything.',
    ...others.flatMap((entry) => writeEntry(entry, '###')),
  );
}

function importLine(exported) {
  return `Import these from ${[...new Set(exported.map(({ from }) => `\`${from}\``))].join(' and ')}.`;
}

function titleOf(path) {
  return /^# (.*)/m.exec(readFileSync(path, 'utf8'))[1];
}

function unwrap(text) {
  return text.replace(/\s+/g, ' ');
}

function paragraphs(...parts) {
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
