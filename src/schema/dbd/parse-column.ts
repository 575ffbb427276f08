import { MAX_CELLS_PER_ROW } from '../../formats/limits';
import type { LayoutField } from '../layout';
import type { ColumnMeaning } from '../meaning';
import { lineError, type Line } from './definition-text';

/** A line of the COLUMNS block. */
export interface DeclaredColumn {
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

export function parseDeclaration(line: Line): DeclaredColumn {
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

export function parseField(line: Line, columns: ReadonlyMap<string, DeclaredColumn>): LayoutField {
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
