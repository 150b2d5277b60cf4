// Mutates real replays and links. Each must open, or be refused with a ReplayError, and quickly.
// Usage: npm run fuzz -- [seconds] [seed]
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { openReplay, Random } from 'bulwark-engine';
import { classic, gravity, invaders, storm } from 'bulwark-engine/games';
import { unpackReplay } from '../lib/src/runtime/replays/link.js';

const [seconds = 180, seed = 1] = process.argv.slice(2).map(Number);
const SLOW_MS = 3000;
const random = new Random(seed);
const pick = (list) => list[random.below(list.length)];
const samples = [classic, gravity, invaders, storm].map((rules) => [
  rules,
  readFileSync(`tests/fixtures/replay-v1-${rules.id}.json`, 'utf8'),
]);

const ODD_VALUES = [
  ...[
    'null',
    'true',
    '-1',
    '-0',
    '0',
    '1',
    '2',
    '0.5',
    '256',
    '1e6',
    '1e308',
    '1e999',
    '4294967296',
    '""',
    '"0"',
    '"__proto__"',
    '"0*0"',
  ],
  ...[
    '[]',
    '[[]]',
    '[null]',
    '{}',
    '{"toString":1}',
    '{"valueOf":null,"toString":null}',
    '{"length":4}',
    '[0,0,54]',
    '[[2,2,2],[2,2,2],5]',
  ],
  ...[
    '[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2]]',
    '[{"kind":"rolling","x":0,"y":227,"step":8}]',
    '[{"kind":{"toString":1}}]',
  ],
  '['.repeat(20_000) + ']'.repeat(20_000),
];
const OPTION_NAMES =
  'seed size board easy bullets players lives bonus wave alive shields groundHoles bombs holdFire range __proto__ constructor'.split(
    ' ',
  );

function mutateText(text) {
  const at = random.below(text.length);
  const char = pick([...' *",:[]{}\\0z9-.e%=&', '\0', '\uFEFF', '\uD800']);
  const [head, tail] = [text.slice(0, at), text.slice(at)];
  return pick([
    head,
    tail,
    head + char + tail,
    head + char + tail.slice(1),
    head + tail.slice(random.below(40)),
    head + tail.slice(0, 30) + tail,
  ]);
}

function mutateValue(text) {
  const file = JSON.parse(text);
  const [owner, name] = pick([
    [file, pick(Object.keys(file))],
    [file.options, pick(OPTION_NAMES)],
    [file.hashes, 0],
  ]);
  Object.defineProperty(owner, name, { value: '@', enumerable: true });
  return JSON.stringify(file).replace('"@"', pick(ODD_VALUES));
}

function toLink(text) {
  const data = deflateSync(text).toString('base64url');
  return `#/game?replay=${data.length}.${data}`;
}

const SOURCES = [
  mutateText,
  mutateValue,
  mutateValue,
  (text) => mutateText(mutateValue(text)),
  (text) => Buffer.from(mutateText(text), pick(['utf16le', 'latin1'])).subarray(random.below(2)),
  (text) => unpackReplay(mutateText(toLink(text))),
  (text) => unpackReplay(toLink(mutateValue(text))),
];

const outcomes = {};
const findings = new Map();
for (const endMs = Date.now() + 1000 * seconds; Date.now() < endMs; ) {
  const [rules, text] = pick(samples);
  const startMs = Date.now();
  let source;
  let outcome = 'opened';
  try {
    source = await pick(SOURCES)(text);
    openReplay(rules, source);
  } catch (error) {
    outcome = error.fault ?? 'crashed';
    if (error.name !== 'ReplayError' || error.message.length > 300) findings.set(String(error).slice(0, 100), source);
  }
  if (Date.now() - startMs > SLOW_MS) findings.set(`slow: ${rules.id}`, source);
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
}
console.log(outcomes);
for (const [finding, source] of findings) console.error(finding, '\n ', String(source).slice(0, 260));
process.exitCode = findings.size > 0 ? 1 : 0;
