import type { ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import type { Task } from '../../common/task';
import { formatCount } from '../../common/wording';
import { decodeUtf8 } from '../bytes';

/** A mark's kind is its own byte, so these lie above the bytes. */
export const Token = {
  word: 256,
  /** A name in backticks. */
  name: 257,
  string: 258,
  number: 259,
  /** `0x1F` */
  hex: 260,
  /** What `DELIMITER` has put in place of the semicolon. */
  delimiter: 261,
  end: 262,
  open: 0x28,
  close: 0x29,
  plus: 0x2b,
  comma: 0x2c,
  minus: 0x2d,
  dot: 0x2e,
  semicolon: 0x3b,
} as const;

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const HASH = 0x23;
const STAR = 0x2a;
const SLASH = 0x2f;
const ZERO = 0x30;
const BACKSLASH = 0x5c;
const BACKTICK = 0x60;
const QUOTES: readonly number[] = [0x22, 0x27, BACKTICK];

const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte > 0x7f || /[\w$@]/.test(String.fromCharCode(byte))),
);
const IS_QUOTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(QUOTES.includes(byte)));
/** A double holds this many decimal digits exactly, and so does each of these powers. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const LONG_NUMBER = /^(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(?![\w$])/i;
const MAX_NUMBER_BYTES = 400;

const WINDOW_BYTES = 2 ** 20;
const MAX_WINDOW_BYTES = 2 ** 26;
/** The lexer looks no further than this past a token. */
const LOOK_AHEAD = MAX_NUMBER_BYTES;
/** Thrown once for each window, so it is made once. */
const WINDOW_ENDED = new Error('The window ends here.');

function isDigit(byte: number | undefined): boolean {
  return byte !== undefined && byte >= ZERO && byte <= ZERO + 9;
}

/** A carriage return ends a line too, unless a line feed follows to do so. */
function endsLine(bytes: Uint8Array, at: number): boolean {
  return bytes[at] === LINE_FEED || (bytes[at] === RETURN && bytes[at + 1] !== LINE_FEED);
}

/** MySQL's tokens, one at a time, from a window on a file's bytes. Nothing is allocated for a token. */
export class Lexer {
  bytes: Uint8Array = new Uint8Array();
  /** Where the window starts in the file. */
  base = 0;
  isLastWindow = false;
  delimiter: Uint8Array | undefined;

  kind: number = Token.end;
  /** The token lies from `start` up to `at`, with its quotes. */
  start = 0;
  at = 0;
  line = 1;
  /** A number's value. */
  value = 0;
  /** A string holds an escape or a doubled quote. */
  hasEscapes = false;
  /** The file ended inside a string or a comment. */
  isUnclosed = false;

  next(): number {
    const { bytes } = this;
    let byte = bytes[this.at] ?? 0;
    if (byte <= SPACE || byte === Token.minus || byte === HASH || byte === SLASH) {
      this.skipBlanks(false);
      byte = bytes[this.at] ?? 0;
    }
    this.start = this.at;
    if (this.at >= bytes.length) this.kind = Token.end;
    else if (this.delimiter && this.skipBytes(this.delimiter)) this.kind = Token.delimiter;
    else if (isDigit(byte)) this.kind = this.#number();
    else if (IS_QUOTE[byte]) this.kind = this.#quoted(byte);
    else if (IS_WORD_BYTE[byte]) this.kind = this.#word();
    else if (byte === Token.dot && isDigit(bytes[this.at + 1])) this.kind = this.#longNumber();
    else {
      this.kind = byte;
      this.at++;
    }
    this.#checkWindow();
    return this.kind;
  }

  /** Before a statement, the `mysql` program also drops `--` with no space after it. */
  skipBlanks(isBeforeStatement: boolean): void {
    const { bytes } = this;
    while (this.at < bytes.length) {
      const byte = bytes[this.at] ?? 0;
      const second = bytes[this.at + 1];
      if (byte <= SPACE) {
        if (endsLine(bytes, this.at)) this.line++;
        this.at++;
      } else if (byte === SLASH && second === STAR) this.#skipBlockComment();
      else if (byte === HASH) this.restOfLine();
      else if (byte === Token.minus && second === byte) {
        if (!isBeforeStatement && (bytes[this.at + 2] ?? 0) > SPACE) break;
        this.restOfLine();
      }
      // Files that were joined keep their byte order marks.
      else if (isBeforeStatement && byte === 0xef && second === 0xbb) this.at += 3;
      else break;
    }
    this.#checkWindow();
  }

  restOfLine(): Uint8Array {
    const from = this.at;
    while (this.at < this.bytes.length && !endsLine(this.bytes, this.at)) this.at++;
    this.#checkWindow();
    return this.bytes.subarray(from, this.at);
  }

  /** Moves past these bytes if they come next. */
  skipBytes(expected: Uint8Array): boolean {
    const { bytes, at } = this;
    let lines = 0;
    for (let offset = 0; offset < expected.length; offset++) {
      if (bytes[at + offset] !== expected[offset]) return false;
      if (endsLine(bytes, at + offset)) lines++;
    }
    this.at += expected.length;
    this.line += lines;
    return true;
  }

  raw(): Uint8Array {
    return this.bytes.subarray(this.start, this.at);
  }

  /** A bare word in upper case. Empty for any other token. */
  keyword(): string {
    return this.kind === Token.word ? decodeUtf8(this.raw()).toUpperCase() : '';
  }

  isAtStatementEnd(): boolean {
    return this.kind === Token.semicolon || this.kind === Token.delimiter || this.kind === Token.end;
  }

  #checkWindow(): void {
    if (!this.isLastWindow && this.at + LOOK_AHEAD > this.bytes.length) throw WINDOW_ENDED;
  }

  #skipBlockComment(): void {
    const { bytes } = this;
    let at = this.at + 2;
    for (; at < bytes.length && !(bytes[at] === STAR && bytes[at + 1] === SLASH); at++) {
      if (endsLine(bytes, at)) this.line++;
    }
    this.isUnclosed = at >= bytes.length && this.isLastWindow;
    this.at = Math.min(bytes.length, at + 2);
  }

  #word(): number {
    const { bytes, delimiter } = this;
    // `END$$` is a word and a delimiter.
    do this.at++;
    while (
      IS_WORD_BYTE[bytes[this.at] ?? 0] &&
      !delimiter?.every((byte, at) => bytes[this.at + at] === byte)
    );
    return Token.word;
  }

  #quoted(quote: number): number {
    const { bytes } = this;
    this.hasEscapes = false;
    for (let at = this.at + 1; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === quote && bytes[at + 1] !== quote) {
        this.at = at + 1;
        return quote === BACKTICK ? Token.name : Token.string;
      }
      if (byte === quote || (byte === BACKSLASH && quote !== BACKTICK)) {
        this.hasEscapes = true;
        at++;
      }
      if (bytes[at] === LINE_FEED) this.line++;
    }
    this.at = bytes.length;
    this.isUnclosed = this.isLastWindow;
    return Token.end;
  }

  #number(): number {
    const { bytes } = this;
    let { at } = this;
    let digits = 0;
    let point = -1;
    for (; ; at++) {
      const byte = bytes[at] ?? 0;
      if (isDigit(byte)) digits = digits * 10 + (byte - ZERO);
      else if (byte === Token.dot && point < 0) point = at;
      else break;
    }
    if (at - this.at > EXACT_DIGITS || IS_WORD_BYTE[bytes[at] ?? 0]) return this.#longNumber();
    this.at = at;
    this.value = point < 0 ? digits : digits / (POWERS_OF_TEN[at - point - 1] ?? 1);
    return Token.number;
  }

  /** Many digits, an exponent, hex, or a name that starts with a digit. */
  #longNumber(): number {
    const { bytes } = this;
    let end = this.at;
    const isPart = (byte = 0): boolean =>
      IS_WORD_BYTE[byte] === 1 || byte === Token.dot || byte === Token.plus || byte === Token.minus;
    const isHex = bytes[end + 1] === 0x78;
    const limit = isHex ? bytes.length : end + MAX_NUMBER_BYTES;
    while (end < limit && isPart(bytes[end])) end++;
    const [text] = LONG_NUMBER.exec(decodeUtf8(bytes.subarray(this.at, end))) ?? [];
    if (text === undefined) return this.#word();
    this.at += text.length;
    this.value = Number(text);
    return isHex ? Token.hex : Token.number;
  }
}

export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/**
 * Calls `step` until it returns false. A step that runs past the window is begun again in the next one, so
 * it must change nothing before its last token is read.
 */
export async function lexRange(
  lexer: Lexer,
  source: ByteSource,
  { start, end }: ByteRange,
  task: Task,
  step: () => boolean,
): Promise<void> {
  for (let position = start, size = WINDOW_BYTES; ;) {
    await task.checkpoint((position - start) / Math.max(1, end - start));
    lexer.bytes = await source.read(position, Math.min(end, position + size));
    lexer.base = position;
    lexer.isLastWindow = position + size >= end;
    lexer.at = 0;
    let { at, line } = lexer;
    try {
      while (step()) ({ at, line } = lexer);
      return;
    } catch (error) {
      if (error !== WINDOW_ENDED) throw error;
    }
    lexer.line = line;
    position += at;
    size = at > 0 ? WINDOW_BYTES : size * 4;
    if (size > MAX_WINDOW_BYTES) {
      throw new FileError(
        'limit',
        `A row or statement from line ${formatCount(line)} is longer than the limit of 64 MiB. A quote may be left open.`,
      );
    }
  }
}
