import { readFields, readJson } from '../../timeline/files/read-file.ts';
import type { FileKind } from '../../timeline/files/replay/format.ts';
import { REPORT, REPORT_FORMAT, REPORT_VERSION, type Report } from './report.ts';

/** The longest run, indented again and saved as UTF-16, is well under the limit. */
export const REPORT_FILE: FileKind = {
  noun: 'benchmark report',
  format: REPORT_FORMAT,
  version: REPORT_VERSION,
  maxBytes: 32 * 2 ** 20,
};

/**
 * Reads a report's JSON, of up to 32 MiB. It throws an error that says what is wrong with a bad one.
 * @example
 * ```ts
 * const baseline = parseReport(text);
 * ```
 */
export function parseReport(source: string | Uint8Array): Report {
  return readFields(REPORT_FILE, REPORT, readJson(REPORT_FILE, source));
}
