import { memoize } from '../common/collections';
import { formatDuration } from '../common/wording';
import { shorten } from '../common/wording';
import type { RecordIndex } from '../formats/table-file';
import { followKey } from './keys';
import { storedText, type Column, type Links, type Table } from './table';
import { formatUnit, isUnit, rgbOf } from './units';

interface CellPart {
  readonly column: Column;
  /** See `RowLabel`. */
  readonly modifier: string | undefined;
}

type LabelPart = string | CellPart;

// A label may pass through keys (a template by its faction's name); this ends one that loops.
export const MAX_KEY_DEPTH = 3;

function parseTemplate(table: Table, template: string): LabelPart[] | undefined {
  const parts: LabelPart[] = [];
  for (const [position, piece] of template.split(/[{}]/).entries()) {
    if (position % 2 === 0) {
      parts.push(piece);
      continue;
    }
    const [name = '', modifier] = piece.split(':');
    const [column] = table.find(name);
    if (!column) return undefined;
    parts.push({ column, modifier });
  }
  return parts;
}

const templatesOf = memoize((table: Table): LabelPart[][] =>
  table.schema.label.map((template) => parseTemplate(table, template)).filter((parts) => parts !== undefined),
);

function columnsIn(parts: readonly LabelPart[]): Column[] {
  return parts.flatMap((part) => (typeof part === 'string' ? [] : part.column));
}

/** The columns that a table's labels are made from. */
export function labelColumns(table: Table): Column[] {
  return templatesOf(table).flatMap(columnsIn);
}

function partText(table: Table, part: CellPart, row: RecordIndex, links: Links, depth: number): string {
  const { column, modifier } = part;
  const reading = modifier === 'stored' ? undefined : column.readingAt(row);
  const value = column.cell.read(row);
  if (modifier === 'filled' && value <= 0) return '';
  if (reading?.kind === 'milliseconds') return formatDuration(value);
  if (isUnit(reading)) return formatUnit(reading, value) || String(value);
  if (reading?.kind === 'color') return `#${rgbOf(value)}`;
  const name = reading?.kind === 'enum' ? reading.values.get(value)?.name : undefined;
  if (name !== undefined || modifier === 'named') return name ?? '';
  if (reading?.kind !== 'key') return storedText(table, column, row);
  const target = depth < MAX_KEY_DEPTH ? followKey(reading, value, column.field.bits, links) : undefined;
  if (modifier === 'item' && (target?.state !== 'found' || target.table.schema.source !== 'server')) {
    return value > 0 ? `item ${value}` : '';
  }
  return target?.state === 'found' ? rowLabel(target.table, target.row, links, depth + 1) : '';
}

/** The first template whose every column gives some text, with its parts filled in. */
function fillLabel(
  table: Table,
  row: RecordIndex,
  links: Links,
  depth: number,
): { parts: LabelPart[]; text: string } {
  for (const parts of templatesOf(table)) {
    const texts = parts.map((part) => {
      if (typeof part === 'string') return part;
      const text = partText(table, part, row, links, depth);
      return (part.modifier === 'file' ? text.replace(/^.*[\\/]/s, '') : text) || undefined;
    });
    if (!texts.includes(undefined)) return { parts, text: texts.join('') };
  }
  return { parts: [], text: '' };
}

/** What a row is called where another points at it. Empty when nothing names it. */
export function rowLabel(table: Table, row: RecordIndex, links: Links, depth = 0): string {
  return shorten(fillLabel(table, row, links, depth).text);
}

/** The columns that this row's label is made from. */
export function namingColumns(table: Table, row: RecordIndex, links: Links): Column[] {
  return columnsIn(fillLabel(table, row, links, 0).parts);
}
