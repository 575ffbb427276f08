import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { FileError } from '../../common/errors';
import { formatCount, shorten } from '../../common/wording';
import { tryParseBuild, type BuildRange } from '../build';

/** The largest real definition is under 100 KiB. */
export const MAX_DEFINITION_BYTES: number = 4 * 2 ** 20;
// Enough of a line to recognize it in a message.
const QUOTED_CHARACTERS = 60;

export interface Line {
  readonly number: number;
  /** Trimmed, and without its comment. */
  readonly text: string;
  readonly comment?: string;
}

export function checkDefinitionSize(size: number): void {
  if (size <= MAX_DEFINITION_BYTES) return;
  const sizes = `${formatCount(size)} bytes, and the limit for a definition is 4 MiB`;
  throw new FileError('limit', `The file has ${sizes}.`);
}

/**
 * UTF-8, or what a byte order mark says. The syntax is ASCII, so any other encoding costs only the accented
 * letters of comments, given that UTF-16's zero bytes are dropped.
 */
export function decodeDefinition(bytes: Uint8Array): string {
  checkDefinitionSize(bytes.length);
  return legacyHookDecode(bytes).replaceAll('\0', '');
}

export function splitLines(text: string): Line[] {
  checkDefinitionSize(text.length);
  return text.split(/\r\n?|\n/).map((line, index) => {
    const number = index + 1;
    const slashes = line.indexOf('//');
    if (slashes < 0) return { number, text: line.trim() };
    return { number, text: line.slice(0, slashes).trim(), comment: line.slice(slashes + 2).trim() };
  });
}

export function lineError({ number, text }: Line, problem: string): FileError {
  return new FileError('damaged', `Line ${number} ("${shorten(text, QUOTED_CHARACTERS)}") ${problem}.`);
}

const BUILDS_OF_ONE_VERSION = /^(\d+\.\d+\.\d+\.)\d+(?:, \1\d+)+$/;

function parseRange(text: string, line: Line): BuildRange {
  const [first = '', last = first, ...rest] = text.split('-');
  const from = tryParseBuild(first);
  const to = tryParseBuild(last);
  if (from === undefined || to === undefined || rest.length > 0) {
    throw lineError(line, 'needs four-part versions, such as 3.3.5.12340 or 3.0.1.8622-3.3.5.12340');
  }
  return { from: Math.min(from, to), to: Math.max(from, to) };
}

/** Reads `1.12.1.5875, 3.0.1.8622-3.3.5.12340`. */
export function parseBuildList(text: string, line: Line): BuildRange[] {
  return text.split(',').map((part) => parseRange(part, line));
}

/**
 * Like `parseBuildList`, but builds of one version become one range. Such lists are most of WoWDBDefs'
 * bytes, and where a hash picks the layout they serve only its label.
 */
export function summarizeBuildList(text: string, line: Line): BuildRange[] {
  if (!BUILDS_OF_ONE_VERSION.test(text)) return parseBuildList(text, line);
  const first = text.slice(0, text.indexOf(','));
  const last = text.slice(text.lastIndexOf(',') + 1);
  return [parseRange(`${first}-${last}`, line)];
}
