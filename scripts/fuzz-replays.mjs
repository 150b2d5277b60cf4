// Mutates real replays, links and saves. Each must open, or be refused with a ReplayError, and quickly.
// Usage: npm run fuzz -- [seconds] [seed]
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { openReplay, Random, resumeGame } from 'bulwark-engine';
import { classic, gravity, invaders, storm } from 'bulwark-engine/games';
import { unpackReplay } from '../lib/src/runtime/replays/link.js';
import { checksum } from '../lib/src/timeline/files/checksum.js';
import { checksumOfRecord } from '../lib/src/timeline/files/save/format.js';
import { finish } from '../lib/src/timeline/slices.js';
import { duel } from '../tests/duel.mjs';
import { quarry } from '../tests/fixtures/release-2/quarry.mjs';

const [seconds = 180, seed = 1] = process.argv.slice(2).map(Number);
const SLOW_MS = 3000;
const random = new Random(seed);
const pick = (list) => list[random.below(list.length)];
const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const replays = [classic, gravity, invaders, storm].map((rules) => [rules, fixture(`replay-v1-${rules.id}`)]);
const samples = [...replays, ...Array(2).fill([duel, fixture('replay-v2-duel')])].flatMap(([rules, text]) => [
  [rules, text, openReplay],
  [rules, openReplay(rules, text).save(), resumeGame],
]);
samples.push([quarry, fixture('release-2/save-quarry'), resumeGame], [duel, fixture('save-v1-duel'), resumeGame]);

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
    file.parts ? [pick(file.parts), random.below(2)] : [file, 'behaviour'],
  ]);
  Object.defineProperty(owner, name, { value: '@', enumerable: true });
  return JSON.stringify(file).replace('"@"', pick(ODD_VALUES));
}

/** The inputs and the state are a small part of the text, and have readers of their own. */
function mutateEncoded(text) {
  const file = JSON.parse(text);
  const texts = (random.below(3) && (file.blocks ?? file.state)) || file.inputs;
  const [owner, name] = typeof texts === 'string' ? [file, 'inputs'] : [texts, pick(Object.keys(texts))];
  const at = random.below(owner[name].length);
  const noise = Array.from({ length: random.below(13) }, () => pick([...'012vwzAQZ-_* '])).join('');
  owner[name] = owner[name].slice(0, at) + noise + owner[name].slice(at + pick([0, noise.length, 1e9]));
  // Under other rules, no hash stands between a changed state and the world.
  if ('tick' in file && random.below(2)) file.rulesVersion = 0;
  return JSON.stringify(file);
}

/** A changed save would otherwise get no further than its checksum. */
function withChecksum(text) {
  try {
    const { check, ...file } = JSON.parse(text);
    return JSON.stringify({ ...file, check: file.blocks ? finish(checksumOfRecord(file)) : checksum(file) });
  } catch {
    return text;
  }
}

function toLink(text) {
  const data = deflateSync(text).toString('base64url');
  return `#/game?replay=${data.length}.${data}`;
}

const SOURCES = [
  mutateText,
  mutateValue,
  mutateValue,
  mutateEncoded,
  (text) => mutateText(mutateValue(text)),
  (text) => Buffer.from(mutateText(text), pick(['utf16le', 'latin1'])).subarray(random.below(2)),
];
const LINK_SOURCES = [
  (text) => unpackReplay(mutateText(toLink(text))),
  (text) => unpackReplay(toLink(mutateValue(text))),
];
const FORGED_SOURCES = [mutateValue, mutateEncoded, mutateEncoded].map(
  (mutate) => (text) => withChecksum(mutate(text)),
);

const outcomes = { openReplay: {}, resumeGame: {} };
const findings = new Map();
for (const endMs = Date.now() + 1000 * seconds; Date.now() < endMs; ) {
  const [rules, text, open] = pick(samples);
  const startMs = Date.now();
  let source;
  let outcome = 'opened';
  try {
    source = await pick([...SOURCES, ...(open === resumeGame ? FORGED_SOURCES : LINK_SOURCES)])(text);
    open(rules, source);
  } catch (error) {
    outcome = error.fault ?? 'crashed';
    if (error.name !== 'ReplayError' || error.message.length > 300) findings.set(String(error).slice(0, 100), source);
  }
  if (Date.now() - startMs > SLOW_MS) findings.set(`slow: ${rules.id}`, source);
  outcomes[open.name][outcome] = (outcomes[open.name][outcome] ?? 0) + 1;
}
console.log(outcomes);
for (const [finding, source] of findings) console.error(finding, '\n ', String(source).slice(0, 260));
process.exitCode = findings.size > 0 ? 1 : 0;
