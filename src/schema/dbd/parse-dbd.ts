import { FileError } from '../../common/errors';
import { MAX_CELLS_PER_ROW } from '../../formats/limits';
import type { BuildRange } from '../build';
import type { ColumnMeaning } from '../meaning';
import type { Layout, LayoutField, TableDefinition } from '../schema';
import { lineError, parseBuildList, splitLines, summarizeBuildList, type Line } from './definition-text';

/** A line of the COLUMNS block. */
interface DeclaredColumn {
  readonly name: string;
  readonly type: (typeof TYPES)[number];
  readonly isUnverified: boolean;
  readonly meaning: ColumnMeaning;
}

// `uint` is from the format's first years, and survives in servers' own definitions.
const TYPES = ['int', 'uint', 'float', 'string', 'locstring'] as const;
const WIDTHS = [8, 16, 32, 64] as const;
// type<Table::Column> Name?
const DECLARATION = /^(\w+)(?:<([\w-]+)::(\w+)>)?\s+([\p{L}\w]+)(\?)?$/u;
// $annotations$Name<u32>[length]
const FIELD = /^(?:\$([\w, ]*)\$)?([\p{L}\w]+)(?:<(u?)(\d+)>)?(?:\[(\d+)\])?$/u;
const PADDING = /^Padding_\d+_/;

function parseDeclaration(line: Line): DeclaredColumn {
  const [, typeName, table, column, name, mark] = DECLARATION.exec(line.text) ?? [];
  if (!name) throw lineError(line, 'is not a column such as "int<Map::ID> MapID"');
  const type = TYPES.find((known) => known === typeName?.toLowerCase());
  if (!type) throw lineError(line, 'needs one of the types int, float, string and locstring');
  const meaning: ColumnMeaning = {
    ...(line.comment && { about: line.comment }),
    ...(table && { reading: { kind: 'key', table, ...(column !== 'ID' && { column }) } }),
  };
  return { name, type, isUnverified: mark !== undefined, meaning };
}

function placeOf(annotations: readonly string[], line: Line): LayoutField['place'] {
  if (!annotations.includes('noninline')) return 'record';
  if (annotations.includes('id')) return 'id-list';
  if (annotations.includes('relation')) return 'relation-map';
  throw lineError(line, 'is noninline, which only an id or a relation can be');
}

function parseField(line: Line, columns: ReadonlyMap<string, DeclaredColumn>): LayoutField {
  const [, annotationList = '', name, unsigned, width = '32', length] = FIELD.exec(line.text) ?? [];
  if (!name) throw lineError(line, 'is not a field such as "$id$ID<32>" or "Flags<u8>[2]"');
  const column = columns.get(name.toLowerCase());
  if (!column) throw lineError(line, `uses ${name}, which is not listed under COLUMNS`);

  const isInteger = column.type === 'int' || column.type === 'uint';
  const bits = WIDTHS.find((known) => known === Number(width));
  if (!bits) throw lineError(line, 'needs a size of 8, 16, 32 or 64');
  if (!isInteger && bits !== 32) throw lineError(line, `gives a size to a ${column.type}`);
  const count = Number(length ?? 1);
  if (count < 1 || count > MAX_CELLS_PER_ROW) {
    throw lineError(line, `needs an array length from 1 to ${MAX_CELLS_PER_ROW}`);
  }

  const annotations = annotationList.split(',').map((word) => word.trim().toLowerCase());
  const type = column.type === 'uint' ? 'int' : column.type;
  return {
    name: column.name,
    type: PADDING.test(name) ? 'padding' : type,
    bits,
    signed: column.type === 'int' && !unsigned,
    count,
    isArray: length !== undefined,
    place: placeOf(annotations, line),
    isId: annotations.includes('id'),
    isUnverified: column.isUnverified,
  };
}

interface Block {
  readonly heading: Line[];
  readonly body: Line[];
}

const HEADING = /^(LAYOUT|BUILD|COMMENT)(?:\s+|$)/;
const LAYOUT_HASH = /^[\dA-F]{8}$/;

// A heading starts each layout, so blank lines carry no meaning and may be missing or doubled.
function splitBlocks(lines: readonly Line[]): [Block, ...Block[]] {
  let block: Block = { heading: [], body: [] };
  const blocks: [Block, ...Block[]] = [block];
  for (const line of lines) {
    const isHeading = HEADING.test(line.text);
    if (isHeading && (block.body.length > 0 || blocks.length === 1)) {
      block = { heading: [], body: [] };
      blocks.push(block);
    }
    (isHeading ? block.heading : block.body).push(line);
  }
  return blocks;
}

function parseHashes(text: string, line: Line): string[] {
  const hashes = text.split(',').map((hash) => hash.trim().toUpperCase());
  if (hashes.every((hash) => LAYOUT_HASH.test(hash))) return hashes;
  throw lineError(line, 'needs layout hashes of eight hex digits');
}

function parseLayout({ heading, body }: Block, columns: ReadonlyMap<string, DeclaredColumn>): Layout {
  const valuesOf = <Value>(keyword: string, parse: (text: string, line: Line) => Value[]): Value[] =>
    heading
      .filter((line) => line.text.startsWith(keyword))
      .flatMap((line) => parse(line.text.slice(keyword.length).trim(), line));
  const hashes = valuesOf('LAYOUT', parseHashes);
  const builds = valuesOf<BuildRange>('BUILD', hashes.length > 0 ? summarizeBuildList : parseBuildList);

  const fields = new Map<string, LayoutField>();
  for (const line of body) {
    const field = parseField(line, columns);
    if (fields.has(field.name)) throw lineError(line, `repeats ${field.name} in one layout`);
    fields.set(field.name, field);
  }
  const [start] = heading;
  if (start && fields.size === 0) throw lineError(start, 'starts a layout that has no fields');
  return { builds, hashes, fields: [...fields.values()] };
}

/** Reads a WoWDBDefs `.dbd` file. Throws a `FileError` that names the line. */
export function parseDbd(name: string, text: string): TableDefinition {
  const [first, ...lines] = splitLines(text).filter((line) => line.text !== '');
  if (!first) throw new FileError('damaged', 'The definition is empty.');
  if (first.text.toUpperCase() !== 'COLUMNS') {
    throw lineError(first, 'should be COLUMNS, with which every definition starts');
  }

  const [declarations, ...blocks] = splitBlocks(lines);
  const columns = new Map<string, DeclaredColumn>();
  for (const line of declarations.body) {
    const column = parseDeclaration(line);
    const key = column.name.toLowerCase();
    if (columns.has(key)) throw lineError(line, `lists ${column.name} a second time`);
    columns.set(key, column);
  }
  return {
    name,
    layouts: blocks.map((block) => parseLayout(block, columns)),
    meanings: new Map([...columns].map(([key, column]) => [key, [column.meaning]])),
  };
}
