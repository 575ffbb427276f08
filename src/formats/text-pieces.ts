import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import { UNWATCHED, type Task } from '../common/task';
import { formatCount, shorten } from '../common/wording';

/** A file's text from its start, a piece at a time. The last piece is empty, and no other. */
export type TextPieces = (task: Task) => AsyncGenerator<string>;

const PIECE_BYTES: number = 2 ** 18;
const MAX_LINE_LENGTH: number = 2 ** 23;

export function lineName(number: number): string {
  return `Line ${formatCount(number)}`;
}

export function countOccurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** A row that never ends would be searched again with each piece. */
export function checkUnfinished(text: string, line: number): void {
  if (text.length <= MAX_LINE_LENGTH) return;
  throw new FileError(
    'limit',
    `${lineName(line)} starts a row of more than 8 MiB. Is a quote or a bracket not closed?`,
  );
}

/** The text is not in the encoding that was assumed. No byte order mark names one, so another may do. */
export class EncodingError extends FileError {}

function undecodable(bytes: Uint8Array, encoding: string, isMarked: boolean): FileError {
  const text = new TextDecoder(encoding).decode(bytes);
  const at = Math.max(0, text.indexOf('\ufffd'));
  const word = /[^\n",;\t]*$/.exec(text.slice(Math.max(0, at - 20), at + 1))?.[0] ?? '';
  const line = lineName(countOccurrences(text.slice(0, at), '\n') + 1);
  const message = `${line} is not ${encoding.toUpperCase()}, at "${shorten(word)}". Save the file as UTF-8.`;
  return new (isMarked ? FileError : EncodingError)('damaged', message);
}

export function textPieces(source: ByteSource, chosen = 'utf-8'): TextPieces {
  return async function* (task) {
    const marked = getBOMEncoding(await source.read(0, 3));
    const decoder = new TextDecoder(marked ?? chosen, { fatal: true });
    for (let start = 0, end = PIECE_BYTES; start < source.size; start = end, end += PIECE_BYTES) {
      await task.checkpoint(start / source.size);
      const bytes = await source.read(start, end);
      let text: string;
      try {
        text = decoder.decode(bytes, { stream: end < source.size });
      } catch {
        throw undecodable(await source.read(0, end), decoder.encoding, marked !== null);
      }
      if (text) yield text;
    }
    yield '';
  };
}

/** The first piece. Rejects with a `FileError` if the file holds nothing. */
export async function startOf(pieces: TextPieces): Promise<string> {
  const { value: start = '' } = (await pieces(UNWATCHED).next()) as IteratorResult<string, undefined>;
  if (start.trim() === '') throw new FileError('not-a-table', 'It is empty.');
  return start;
}
