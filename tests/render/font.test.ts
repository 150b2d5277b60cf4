import { expect, test } from 'vitest';
import { defaultFont, glyphOf } from '../../src/render/text/font.ts';

test('the font has a different glyph for each printable character of ASCII, and "?" for any other', () => {
  const font = defaultFont();
  const picture = (character) => String(font.sheet.mask(glyphOf(font, character)).toPicture());
  const printable = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
  expect(new Set(printable.map(picture)).size).toBe(95);
  expect([picture(' ').includes('#'), picture('é')]).toEqual([false, picture('?')]);
});
