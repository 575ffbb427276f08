import { fromHex } from '@exodus/bytes/hex.js';
import { decodeUtf8, encodeUtf8 } from '../bytes';
import { MAX_CELLS_PER_ROW } from '../limits';
import { Token, type Lexer } from './lexer';

/** Text is its bytes, and an integer too large for a double is a `bigint`. */
export type Literal = number | bigint | Uint8Array | null | 'default';

const BACKSLASH = 0x5c;
const ESCAPES: ReadonlyMap<number, number> = new Map(
  Object.entries({ 0: 0, b: 8, n: 10, r: 13, t: 9, Z: 26 }).map(([letter, byte]) => [
    letter.charCodeAt(0),
    byte,
  ]),
);
/** `\%` and `\_` are for LIKE, and keep their backslash. */
const WILDCARDS: readonly number[] = [0x25, 0x5f];
const WORDS: ReadonlyMap<string, Literal> = new Map<string, Literal>([
  ['NULL', null],
  ['DEFAULT', 'default'],
  ['TRUE', 1],
  ['FALSE', 0],
]);
const NO_TEXT = new Uint8Array();

/** What a string or a quoted name holds. */
export function unquote({ bytes, start, at, hasEscapes, kind }: Lexer): Uint8Array {
  if (at - start === 2) return NO_TEXT;
  if (!hasEscapes) return bytes.subarray(start + 1, at - 1);
  const text = new Uint8Array(at - start);
  let length = 0;
  for (let from = start + 1; from < at - 1; from++) {
    let byte = bytes[from] ?? 0;
    if (byte === bytes[start]) from++;
    else if (byte === BACKSLASH && kind === Token.string) {
      byte = bytes[++from] ?? 0;
      if (WILDCARDS.includes(byte)) text[length++] = BACKSLASH;
      byte = ESCAPES.get(byte) ?? byte;
    }
    text[length++] = byte;
  }
  return text.subarray(0, length);
}

/** The number that a text spells, exactly if it is whole. */
export function parseSqlNumber(text: string): number | bigint | undefined {
  if (!/^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i.test(text)) return undefined;
  const value = Number(text);
  return Number.isSafeInteger(value) || /[.e]/i.test(text) ? value : BigInt(text);
}

function hexLiteral(digits: string, asText: boolean): Literal | undefined {
  if (!/^[\da-f]*$/i.test(digits)) return undefined;
  if (!asText && digits.length <= 16) return parseSqlNumber(String(BigInt(`0x0${digits}`)));
  return fromHex(digits.length % 2 ? `0${digits}` : digits);
}

function numberLiteral(lexer: Lexer, isNegative: boolean, asText: boolean): Literal | undefined {
  if (!asText && lexer.value <= Number.MAX_SAFE_INTEGER) return isNegative ? 0 - lexer.value : lexer.value;
  const text = (isNegative ? '-' : '') + decodeUtf8(lexer.raw());
  return asText ? encodeUtf8(text) : parseSqlNumber(text);
}

/** NULL and its like, or a string with a prefix: `x'1F'`, `b'101'`, `N'text'`, `_binary 'text'`. */
function wordLiteral(lexer: Lexer, asText: boolean): Literal | undefined {
  const { bytes, start, at } = lexer;
  // Dumps are full of these, and decoding a word is slow.
  const isNull = at - start === 4 && bytes[start] === 0x4e && bytes[start + 1] === 0x55;
  if (isNull && bytes[start + 2] === 0x4c && bytes[start + 3] === 0x4c) return null;
  const word = lexer.keyword();
  if (WORDS.has(word)) return WORDS.get(word);
  if (!/^([XBN]|_\w+)$/.test(word)) return undefined;
  if (lexer.next() === Token.hex) return readLiteral(lexer, asText);
  if (lexer.kind !== Token.string) return undefined;
  if (word !== 'X' && word !== 'B') return unquote(lexer);
  const digits = decodeUtf8(unquote(lexer));
  if (word === 'X') return hexLiteral(digits, asText);
  return /^[01]{1,64}$/.test(digits) ? hexLiteral(BigInt(`0b${digits}`).toString(16), asText) : undefined;
}

/**
 * The literal that starts at the current token, or undefined for anything else. For a column of text,
 * a number stays as it is written and hex stands for bytes.
 */
export function readLiteral(lexer: Lexer, asText: boolean): Literal | undefined {
  const { kind } = lexer;
  if (kind === Token.number) return numberLiteral(lexer, false, asText);
  if (kind === Token.string) return unquote(lexer);
  if (kind === Token.word) return wordLiteral(lexer, asText);
  if (kind === Token.hex) return hexLiteral(decodeUtf8(lexer.raw()).slice(2), asText);
  if (kind !== Token.minus && kind !== Token.plus) return undefined;
  return lexer.next() === Token.number ? numberLiteral(lexer, kind === Token.minus, asText) : undefined;
}

/** Reads `(1, 'a')` from the next token on, and gives the count of values; −1 if it is anything else. */
export function readRow(lexer: Lexer, values: Literal[], asText: readonly boolean[] = []): number {
  if (lexer.next() !== Token.open) return -1;
  for (let count = 0; count < MAX_CELLS_PER_ROW;) {
    lexer.next();
    const value = readLiteral(lexer, count < asText.length && asText[count] === true);
    if (value === undefined) return -1;
    values[count++] = value;
    if (lexer.next() !== Token.comma) return lexer.kind === Token.close ? count : -1;
  }
  return -1;
}
