import { type Child, el } from '../../runtime/ui/dom.ts';

const KEYWORDS =
  'as|async|await|const|continue|default|else|export|for|from|function|if|import|let|new|of|return|type|void';
/** Enough of TypeScript for the examples, in which no token spans two lines. A group's name is its class. */
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>\/\/.*|\/\*.*?\*\/)`,
    "(?<string>'[^']*'|`[^`]*`)",
    String.raw`\b(?<number>\d[\w.]*|true|false|null)\b`,
    String.raw`(?<![.\w])(?<keyword>${KEYWORDS})\b(?!:)`,
    String.raw`\b(?<call>\w+)(?=\(|<\w+>\()`,
  ].join('|'),
  'g',
);

/** Source code in colour, with an element for each line. */
export function createSourceView(source: string, label: string): HTMLElement {
  const lines = source.trimEnd().split(/\r?\n/);
  const code = el('code', {}, ...lines.map((line) => el('span', {}, ...colour(line), '\n')));
  return el('pre', { tabindex: 0, role: 'region', 'aria-label': label }, code);
}

function colour(line: string): Child[] {
  const parts: Child[] = [];
  let end = 0;
  for (const { 0: text, index, groups = {} } of line.matchAll(TOKEN)) {
    parts.push(line.slice(end, index), el('span', { class: Object.keys(groups).find((kind) => groups[kind]) }, text));
    end = index + text.length;
  }
  return [...parts, line.slice(end)];
}
