import { formatDuration } from '../common/wording';
import type { RecordIndex } from '../formats/table-file';
import { followKey } from './keys';
import { storedText, type Column, type Links, type Table } from './table';

type LabelPart = string | { readonly column: Column; readonly fileOnly: boolean };

// A label may pass through keys (a template by its faction's name); this ends one that loops.
export const MAX_KEY_DEPTH = 3;
const templatesByTable = new WeakMap<Table, LabelPart[][]>();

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
    parts.push({ column, fileOnly: modifier === 'file' });
  }
  return parts;
}

function templatesOf(table: Table): LabelPart[][] {
  const templates =
    templatesByTable.get(table) ??
    table.schema.label
      .map((template) => parseTemplate(table, template))
      .filter((parts) => parts !== undefined);
  templatesByTable.set(table, templates);
  return templates;
}

/** The columns that a table's labels are made from. */
export function labelColumns(table: Table): Column[] {
  return templatesOf(table).flatMap((parts) =>
    parts.flatMap((part) => (typeof part === 'string' ? [] : part.column)),
  );
}

function partText(table: Table, column: Column, row: RecordIndex, links: Links, depth: number): string {
  const reading = column.readingAt(row);
  const value = column.cell.read(row);
  if (reading?.kind === 'milliseconds') return formatDuration(value);
  if (reading?.kind === 'enum') return reading.values.get(value)?.name ?? String(value);
  if (reading?.kind !== 'key') return storedText(table, column, row);
  const target = depth < MAX_KEY_DEPTH ? followKey(reading, value, column.field.bits, links) : undefined;
  return target?.state === 'found' ? rowLabel(target.table, target.row, links, depth + 1) : '';
}

/** What a row is called where another points at it. Empty when nothing names it. */
export function rowLabel(table: Table, row: RecordIndex, links: Links, depth = 0): string {
  for (const parts of templatesOf(table)) {
    const texts = parts.map((part) => {
      if (typeof part === 'string') return part;
      const text = partText(table, part.column, row, links, depth);
      return (part.fileOnly ? text.replace(/^.*[\\/]/s, '') : text) || undefined;
    });
    if (!texts.includes(undefined)) return texts.join('');
  }
  return '';
}
