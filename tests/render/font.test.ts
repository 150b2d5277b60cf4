import { Bitmap } from 'bulwark-engine';
import { PixelText } from 'bulwark-engine/render';
import { maskSheet } from 'bulwark-engine/sheets';
import { expect, test } from 'vitest';

/** The lit pixels of a text, as rows from four above its top. */
function rowsOf(words, settings) {
  const [batch] = new PixelText(words, settings).children[0].children;
  const { x, y, frame } = batch.state.columns;
  const rows = Array.from({ length: 26 }, () => Array(6 * words.length + 18).fill(' '));
  for (let i = 0; i < batch.count; i++) {
    for (const [down, row] of batch.sheet.mask(frame[i]).toPicture().entries()) {
      for (const { index } of row.matchAll(/#/g)) rows[4 + batch.y + y[i] + down][batch.x + x[i] + index] = '#';
    }
  }
  return rows.map((row) => row.join('').trimEnd());
}

const picture = (words, settings) => rowsOf(words, settings).join('\n').trimEnd();
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String.fromCharCode(from + i));
/** Latin-1 and Latin Extended-A, and what Romanian, Welsh, Azerbaijani, Livonian and the Sami languages add. */
const LETTERS = [...range(0xc0, 0x17e), ...'ȘșȚțẞẀẁẂẃẄẅỲỳƏəƷʒǮǯǤǥǦǧǨǩǞǟȪȫȬȭȮȯȰȱȲȳḐḑ'].filter((each) =>
  /\p{L}/u.test(each),
);

test('each printable character of ASCII and each Latin letter of Europe has a picture of its own', () => {
  const pictures = new Map();
  for (const character of [...range(32, 126), ...LETTERS])
    pictures.set(picture(character), (pictures.get(picture(character)) ?? '') + character);
  // The capital eth and the D with a stroke are one shape in any font.
  expect([...pictures.values()].filter((same) => same.length > 1)).toEqual(['ÐĐ']);
  expect(LETTERS.filter((letter) => picture(letter.normalize('NFD')) !== picture(letter))).toEqual([]);
});

test('accents lie clear of their letters, and an i gives up its dot for one', () => {
  expect(rowsOf('ÉëíçŁ').slice(1, 13)).toEqual([
    '   #',
    '  #',
    '               #',
    ' ####  # #    #          #',
    '#                        #',
    '#      ###  ###    ####  # #',
    '####  #   #   #   #      ##',
    '#     #####   #   #     ##',
    '#     #       #   #      #',
    '#####  #### #####  ####  ####',
    '                    #',
    '                   ##',
  ]);
});

test.each([
  ['a\r\nb', 'a\nb'],
  ['a\rb', 'a\nb'],
  ['a\u2028b', 'a\nb'],
  ['1\u00a02\u202f3\t4\u30005', '1 2 3 4 5'],
  ['\ufeffso\u00adft\u200b\u200e\0', 'soft'],
  ['“it’s” – so…', '"it\'s" - so...'],
  ['ﬁĳＡ', 'fiijA'],
  // Node has no font to fall back on. These must not pass for "a=b" or "102".
  ['a≠b 10² Я', 'a?b 10? ?'],
])('%j is shown as %j', (given, plain) => {
  expect(picture(given)).toBe(picture(plain));
});

test('a font of the author’s gives what it has, then capitals, then letters without accents', () => {
  const characters = ['?', 'E', 'E\u0301', 'L', 'S', 'Я'];
  const frames = characters.map((_, i) => ({ mask: Bitmap.fromPicture(Array(i + 1).fill('#')), color: 0xffffff }));
  const font = { sheet: maskSheet(frames), characters: characters.join('') };
  expect(picture('é\u00a0ëłßяx', { font })).toBe(picture('É ELSSЯ?', { font }));
  expect(new Set(characters.map((character) => picture(character, { font }))).size).toBe(6);
});
