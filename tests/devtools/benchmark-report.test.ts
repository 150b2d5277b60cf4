import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compareReports } from '../../src/devtools/benchmark/compare.ts';
import { toCsv, toJson } from '../../src/devtools/benchmark/export.ts';
import { figuresOf } from '../../src/devtools/benchmark/figures.ts';
import { parseReport, REPORT_FILE, type Report } from '../../src/devtools/benchmark/report.ts';

const TEXT = readFileSync(new URL('../fixtures/report-v1.json', import.meta.url), 'utf8');

function edited(edit: (report: Report) => unknown): Report {
  const report = parseReport(TEXT);
  edit(report);
  return report;
}

/** The first scene, with rounds whose draws take these times. */
function drawing(...roundsMs: number[]): Report {
  return edited(({ scenes }) => {
    scenes[0].rounds = roundsMs.map((ms) => ({ simulationMs: [1], drawMs: [ms], intervalMs: [16.7], gpuMs: [] }));
  });
}

describe('reading a report', () => {
  test('a version 1 report opens, writes back the same, and its figures follow from its frames', () => {
    const report = parseReport(TEXT);
    expect(JSON.parse(toJson(report))).toEqual(JSON.parse(TEXT));
    expect(report.scenes.map(({ id }) => id)).toEqual(['invaders', 'storm-1k']);
    for (const scene of report.scenes)
      expect(scene).toMatchObject(figuresOf(scene.rounds, report.environment.refreshHz));
  });

  test.each([
    ['a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['a field from the future', TEXT.replace('{', '{"note": 1,')],
  ])('%s changes nothing', (_, source) => {
    expect(parseReport(source)).toEqual(parseReport(TEXT));
  });

  test.each([
    ['is empty', ' \n'],
    ['cut off', TEXT.slice(0, TEXT.length / 2)],
    ['not a JSON object', '<!doctype html>'],
    ['not a Bulwark benchmark report', '{"name": "x"}'],
    ['it is a replay', '{"format": "bulwark-replay"}'],
    ['not a JSON object', toCsv(parseReport(TEXT))],
    ['newer Bulwark: its format is version 2', TEXT.replace('"version": 1', '"version": 2')],
    ['too large', new Uint8Array(REPORT_FILE.maxBytes + 1)],
    ['it is not valid JSON', TEXT.replace('"seconds":', '"seconds"')],
    ['"environment.refreshHz" is missing', TEXT.replace('refreshHz', 'hz')],
    ['"scenes.0.renderer" is missing or wrong', TEXT.replace('"renderer": "canvas"', '"renderer": "svg"')],
    ['"scenes.0.rounds.1" is missing or wrong', toJson(edited(({ scenes }) => scenes[0].rounds[1].drawMs.pop()))],
  ])('says "%s"', (message, source) => {
    expect(() => parseReport(source)).toThrow(message);
  });

  test('a time with an offset is read as UTC', () => {
    const text = TEXT.replace(/"startedAt": "[^"]*"/, '"startedAt": "2026-01-02T08:30:00+05:30"');
    expect(parseReport(text).startedAt).toBe('2026-01-02T03:00:00.000Z');
  });

  test('text cannot carry commands to a terminal', () => {
    expect(parseReport(TEXT.replace('"Invaders"', '"a\\u001b[2Jb"')).scenes[0].name).toBe('a [2Jb');
  });
});

describe('CSV', () => {
  test('has a full row for each scene and ramp', () => {
    const rows = toCsv(parseReport(TEXT)).trimEnd().split('\r\n');
    const cells = rows.map((row) => row.replace(/"[^"]*"/g, '').split(','));
    expect(cells.map(([id]) => id)).toEqual(['scene', 'invaders', 'storm-1k', 'storm-ramp']);
    expect(new Set(cells.map(({ length }) => length)).size).toBe(1);
  });

  test('quotes text, and leaves no formula', () => {
    expect(toCsv(edited(({ scenes }) => Object.assign(scenes[0], { name: '=A1,"b"' })))).toContain(`,"'=A1,""b""",`);
  });
});

describe('comparing', () => {
  const steady = drawing(10, 10.1, 9.9, 10, 10);
  const verdictOf = (before: Report, after: Report): string | undefined =>
    compareReports(before, after).changes.find(({ measure }) => measure === 'draw')?.verdict;

  test('a report is the same as itself', () => {
    const { changes, warnings, regressed } = compareReports(steady, steady);
    expect([changes.length, warnings, regressed]).toEqual([6, [], false]);
  });

  test('a steady change beyond the noise is seen, either way', () => {
    const slow = drawing(12, 12.1, 11.9, 12, 12);
    expect([verdictOf(steady, slow), verdictOf(slow, steady)]).toEqual(['slower', 'faster']);
    expect([compareReports(steady, slow).regressed, compareReports(slow, steady).regressed]).toEqual([true, false]);
  });

  test('a large change in most rounds does not hide in its own spread', () => {
    for (const uneven of [drawing(10, 10, 900, 900, 900), drawing(10, 110, 210, 310, 410)])
      expect([verdictOf(steady, uneven), verdictOf(uneven, steady)]).toEqual(['slower', 'faster']);
  });

  test('a slight change, a tiny time and a busy spell are noise', () => {
    expect(verdictOf(steady, drawing(11, 11, 11, 11, 11))).toBe('same');
    expect(verdictOf(drawing(0.05, 0.05), drawing(0.1, 0.1))).toBe('same');
    expect(verdictOf(steady, drawing(10, 30, 35, 10, 10))).toBe('same');
  });

  test('another environment is named, but jitter in the refresh rate is not', () => {
    const elsewhere = edited(({ environment }) => {
      environment.browser = 'Firefox 128';
      environment.refreshHz -= 0.1;
    });
    expect(compareReports(steady, elsewhere).warnings).toEqual([expect.stringMatching(/browser differs.*Firefox 128/)]);
  });

  test('other work and void runs are not compared', () => {
    const otherWork = edited(({ scenes }) => Object.assign(scenes[0], { workload: 'other' }));
    expect(compareReports({ ...steady, scenes: [] }, steady).warnings[0]).toBe(
      'Invaders on Canvas is not in the baseline.',
    );
    expect(compareReports(steady, otherWork).changes.map(({ id }) => id)).not.toContain('invaders');
    expect(compareReports(steady, { ...drawing(50, 50), void: 'Hidden.' })).toEqual({
      changes: [],
      warnings: ['This run is void, so nothing was compared.'],
      regressed: false,
    });
  });
});
