import { EditError } from '../../common/errors';
import { UNWATCHED, type Task } from '../../common/task';
import { shorten } from '../../common/wording';
import { checkUnfinished, countOccurrences, lineName, type TextPieces } from '../../formats/text-pieces';
import type { Header, Line, Sheet } from './sheet';

type Cell = Line['cells'][number];

const SHAPE = 'The file must be an array of objects, one for each row.';
/** What may stand around the objects: an array's punctuation, or nothing but line ends. */
const BETWEEN = /[^\s,[\]]/g;

/** The index after the object that opens at `start`, or −1 if the text ends first. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return -1;
}

function cellOf(value: unknown, name: string, number: number): Cell {
  if (value === null || typeof value === 'string') return value;
  if (typeof value === 'boolean') return String(value);
  if (typeof value !== 'number')
    throw new EditError(`${lineName(number)}: "${shorten(name, 60)}" holds more than values. ${SHAPE}`);
  if (Object.is(value, -0)) return '-0';
  // In this form it is known to have lost digits.
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

/** An array's elements are named `Enemies[0]`, and an object's members `Name_lang_frFR`. */
function lineOf(text: string, number: number, last: Header | undefined): Line {
  let row: Record<string, unknown>;
  try {
    row = JSON.parse(text) as Record<string, unknown>;
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    throw new EditError(`${lineName(number)} starts a row that is not valid JSON: ${cause}`);
  }
  const names: string[] = [];
  const cells: Cell[] = [];
  function add(name: string, value: unknown): void {
    names.push(name);
    cells.push(cellOf(value, name, number));
  }
  for (const [key, value] of Object.entries(row)) {
    if (Array.isArray(value)) value.forEach((element, at) => add(`${key}[${at}]`, element));
    else if (typeof value !== 'object' || value === null) add(key, value);
    else for (const [part, member] of Object.entries(value)) add(`${key}_${part}`, member);
  }
  const isSame = last?.names.length === names.length && last.names.every((name, at) => name === names[at]);
  return { number, header: isSame ? last : { names, format: 'json', usualMark: '.' }, cells };
}

/** Only one object is parsed at a time, so that a large file needs little memory and each row knows its line. */
async function* jsonLines(pieces: TextPieces, task: Task): AsyncGenerator<Line[]> {
  let [text, number, openArrays] = ['', 1, 0];
  let header: Header | undefined;
  for await (const piece of pieces(task)) {
    text += piece;
    const lines: Line[] = [];
    let at = 0;
    for (;;) {
      BETWEEN.lastIndex = at;
      const start = BETWEEN.exec(text)?.index ?? text.length;
      const gap = text.slice(at, start);
      number += countOccurrences(gap, '\n');
      openArrays += countOccurrences(gap, '[') - countOccurrences(gap, ']');
      at = start;
      if (start === text.length) break;
      if (text[start] !== '{')
        throw new EditError(`${lineName(number)} holds something else than a row. ${SHAPE}`);
      const end = endOfObject(text, start);
      if (end < 0) break;
      const object = text.slice(start, end);
      const line = lineOf(object, number, header);
      lines.push(line);
      ({ header } = line);
      number += countOccurrences(object, '\n');
      at = end;
    }
    text = text.slice(at);
    checkUnfinished(text, number);
    yield lines;
  }
  if (text !== '' || openArrays !== 0)
    throw new EditError(
      `${lineName(number)}: the JSON ends before its brackets are closed. Was it cut short?`,
    );
}

/** Undefined for an array without rows. */
export async function jsonSheet(pieces: TextPieces): Promise<Sheet | undefined> {
  const lines = (task: Task): AsyncGenerator<Line[]> => jsonLines(pieces, task);
  for await (const [first] of lines(UNWATCHED)) if (first) return { header: first.header, lines };
  return undefined;
}
