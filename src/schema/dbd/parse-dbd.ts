import { FileError } from '../../formats/file-error';
import type { BuildRange } from '../build';
import type { Layout, LayoutField } from '../layout';
import type { TableDefinition } from '../table-definition';
import { lineError, splitLines, type Line } from './definition-text';
import { parseBuildList, summarizeBuildList } from './parse-builds';
import { parseDeclaration, parseField, type DeclaredColumn } from './parse-column';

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
