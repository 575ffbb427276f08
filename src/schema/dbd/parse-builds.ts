import { tryParseBuild, type BuildRange } from '../build';
import { lineError, type Line } from './definition-text';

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
