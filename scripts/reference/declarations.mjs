// Reads the declarations that the build emits, which are what an editor shows, and have no `@internal` member.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'oxc-parser';

const files = new Map();

/** Each export of an entry's `index.d.ts`, as `{ name, node, comment, file }`. */
export function exportsOf(path) {
  const file = readDeclarations(path);
  return file.exported.map((name) => findDeclaration(file, name));
}

/** What a name means in a file, through any imports. It is undefined for what is not the engine's own. */
export function findDeclaration(file, name) {
  const imported = file.imported.get(name);
  return imported ? findImported(file, imported.from, imported.name) : file.declared.get(name);
}

/** The declarations of the engine's own types that are named within a node. */
export function typesNamedIn(file, node) {
  if (typeof node !== 'object' || node === null) return [];
  const inner = Object.values(node).flatMap((child) => typesNamedIn(file, child));
  const named = declarationNamedBy(file, node);
  return named ? [named, ...inner] : inner;
}

/** For a reference to a type, or a base in `extends`. */
export function declarationNamedBy(file, node) {
  if (node.type === 'TSImportType') return findImported(file, node.source.value, node.qualifier.name);
  const name = node.type === 'Identifier' ? undefined : (node.typeName ?? node.expression)?.name;
  return name && findDeclaration(file, name);
}

/** A node's doc comment as `{ text, examples, see, isIgnored }`, if it has one. */
export function commentBefore({ source, comments }, node) {
  const comment = comments.findLast(({ end }) => end <= node.start);
  if (!comment?.value.startsWith('*') || source.slice(comment.end, node.start).trim()) return undefined;
  const [text, ...tags] = `\n${comment.value}`
    .replace(/^ *\* ?/gm, '')
    .split(/^(?=@\w)/m)
    .map((part) => part.trim());
  const tagged = (tag) => tags.filter((part) => part.startsWith(tag)).map((part) => part.slice(tag.length).trim());
  return { text, examples: tagged('@example'), see: tagged('@see'), isIgnored: tagged('@ignore').length > 0 };
}

function findImported(file, from, name) {
  const entry = /^bulwark-engine(\/\w+)?$/.exec(from);
  if (!entry && !from.startsWith('.')) return undefined;
  const path = entry ? `lib/src${entry[1] ?? ''}/index.ts` : posix.join(posix.dirname(file.path), from);
  return findDeclaration(readDeclarations(path.replace(/\.[jt]s$/, '.d.ts')), name);
}

function readDeclarations(path) {
  if (files.has(path)) return files.get(path);
  const source = readFileSync(path, 'utf8').replaceAll('\r', '');
  const { program, comments } = parseSync(path, source);
  const file = { path, source, comments, declared: new Map(), imported: new Map(), exported: [] };
  files.set(path, file);
  for (const statement of program.body) {
    for (const { imported, local, exported } of statement.specifiers ?? []) {
      if (exported) file.exported.push(exported.name);
      if (!statement.source) continue;
      file.imported.set((exported ?? local).name, { from: statement.source.value, name: (imported ?? local).name });
    }
    const node = statement.declaration ?? statement;
    const name = (node.declarations?.[0] ?? node).id?.name;
    if (!name || file.declared.has(name)) continue;
    file.declared.set(name, { name, node, comment: commentBefore(file, statement), file });
    if (statement.declaration) file.exported.push(name);
  }
  return file;
}
