import * as v from 'valibot';
import { decodeText } from '../../timeline/decode-text.ts';
import { quote } from '../../timeline/quote.ts';
import { REPORT, REPORT_FORMAT, REPORT_VERSION, type Report } from './report.ts';

const BYTES_PER_MB = 2 ** 20;
/** The longest run, indented again and saved as UTF-16, is well under this. */
export const MAX_REPORT_BYTES = 32 * BYTES_PER_MB;
const FOREIGN = 'This is not a Bulwark benchmark report';

/** Call it with a file's size, to refuse a huge one unread. */
export function requireReportSize(bytes: number): void {
  if (bytes <= MAX_REPORT_BYTES) return;
  throw new Error(`The file is too large for a report: the limit is ${MAX_REPORT_BYTES / BYTES_PER_MB} MB.`);
}

/**
 * Reads a report's JSON in any encoding that an editor saves, up to 32 MB. It throws an error that says what is wrong
 * with a bad one.
 * @example
 * ```ts
 * const baseline = parseReport(text);
 * ```
 */
export function parseReport(source: string | Uint8Array): Report {
  requireReportSize(source.length);
  const { format, version, ...rest } = parseObject(decodeText(source));
  if (format !== REPORT_FORMAT) {
    throw new Error(
      `${FOREIGN}: ${typeof format === 'string' ? `its format is ${quote(format)}` : 'it names no format'}.`,
    );
  }
  if (typeof version === 'number' && version > REPORT_VERSION) {
    throw new Error(
      `The report is from a newer Bulwark: it is version ${version}, and this one reads up to ${REPORT_VERSION}.`,
    );
  }
  const { success, output, issues } = v.safeParse(REPORT, { format, version, ...rest }, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const fault = issue.input === undefined ? 'is missing' : `is wrong (it is ${quote(issue.input)})`;
  throw new Error(`The report was edited or damaged: its "${v.getDotPath(issue)}" ${fault}.`);
}

function parseObject(text: string): Record<string, unknown> {
  if (text === '') throw new Error('The file is empty.');
  if (/^"?scene"?[,;\t]/.test(text)) throw new Error('This is a CSV export, which has no frames in it. Use the JSON.');
  if (!text.startsWith('{')) throw new Error(`${FOREIGN}: it is not a JSON object.`);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(
      `${text.includes(REPORT_FORMAT) ? 'The report is cut off or damaged' : FOREIGN}: it is not valid JSON.`,
    );
  }
}
