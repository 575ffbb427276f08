import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { ByteSource } from '../../common/byte-source';
import { ENCODINGS } from '../../common/encodings';
import { EditError } from '../../common/errors';
import type { Task } from '../../common/task';
import { formatCount, shorten } from '../../common/wording';
import type { TextEncoding } from '../../query/text-block';
import { AmbiguityError, type DecimalMark } from './options';

export interface Header {
  readonly names: readonly string[];
  readonly format: 'csv' | 'json';
  /** Every name is in quotes, as WDBX Editor writes them. */
  readonly isQuoted?: boolean;
  /** The decimal mark to assume if no number shows it. */
  readonly usualMark?: DecimalMark;
}

/** One row of a file. */
export interface Line {
  /** Where it starts, from 1. */
  readonly number: number;
  /** In JSON it can differ from line to line. */
  readonly header: Header;
  /** Null where JSON gives no value. */
  readonly cells: readonly (string | null)[];
}

/** One way to read a file: a header, and the lines below it. They are read from the file anew each time. */
export interface Sheet {
  readonly header: Header;
  lines(task: Task): AsyncGenerator<Line[]>;
}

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
  throw new EditError(
    `${lineName(line)} starts a row of more than 8 MiB. Is a quote or a bracket not closed?`,
  );
}

function undecodable(bytes: Uint8Array, encoding: string, isMarked: boolean): EditError {
  const text = new TextDecoder(encoding).decode(bytes);
  const at = Math.max(0, text.indexOf('\ufffd'));
  const word = /[^\n",;\t]*$/.exec(text.slice(Math.max(0, at - 20), at + 1))?.[0] ?? '';
  const line = lineName(countOccurrences(text.slice(0, at), '\n') + 1);
  const message = `${line} is not ${encoding.toUpperCase()}, at "${shorten(word)}". Save the file as UTF-8.`;
  if (isMarked) return new EditError(message);
  const others = ENCODINGS.filter(({ value }) => value !== encoding);
  const answers = others.map(({ value, label }) => ({
    label: `Read as ${label}`,
    options: { encoding: value },
  }));
  return new AmbiguityError(message, answers);
}

export function textPieces(source: ByteSource, chosen: TextEncoding = 'utf-8'): TextPieces {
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
