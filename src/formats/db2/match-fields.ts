import { FileError } from '../../common/errors';
import { cellBytes, packedOffsets } from '../stored-fields';
import type { StoredField } from '../table-file';
import { countOf, formatCount } from '../../common/wording';
import { hasFlag } from './db2-header';
import type { Db2Structure, FieldStorage } from './structure';

/** A field of the layout that lies in the record, and how the file stores it. */
export interface MatchedField {
  readonly field: StoredField;
  readonly storage: FieldStorage;
}

/** With nothing in the file to go by, the fields lie one after another at their declared widths. */
function asDeclared({ header }: Db2Structure, fields: readonly StoredField[]): MatchedField[] {
  const offsets = packedOffsets(fields, hasFlag(header, 'sparse') ? Infinity : header.recordSize);
  return fields.map((field, index) => ({
    field,
    storage: {
      kind: 'plain',
      bitOffset: (offsets[index] ?? 0) * 8,
      bitCount: cellBytes(field) * 8,
      count: field.count,
      mayEndInPadding: false,
    },
  }));
}

function isByte(field: StoredField): boolean {
  return field.bits === 8 && field.count === 1;
}

/** Pairs the layout's fields that are in the record, in order, with the file's own. */
export function matchFields(
  structure: Db2Structure,
  inline: readonly StoredField[],
  rowCount: number,
): MatchedField[] {
  const { fields: stored, header } = structure;
  if (!stored) return asDeclared(structure, inline);

  const isSparse = hasFlag(header, 'sparse');
  // The file gives each field's position, so padding takes a field only where the file has one for it.
  const fields = inline.length === stored.length ? inline : inline.filter(({ type }) => type !== 'padding');
  if (fields.length !== stored.length && isSparse && inline.every(isByte))
    return asDeclared(structure, inline);
  if (fields.length !== stored.length) {
    throw new FileError(
      'damaged',
      `The layout has ${countOf(fields.length, 'field')} in the record, but the file has ${formatCount(stored.length)}.`,
    );
  }
  return fields.flatMap((field, index) => {
    const storage = stored[index];
    // The lengths of a sparse table's arrays come from the layout alone.
    if (storage && field.count > storage.count && !isSparse && rowCount > 0) {
      throw new FileError(
        'damaged',
        `The layout has ${countOf(field.count, 'cell')} in field ${index}, but the file has ${formatCount(storage.count)}.`,
      );
    }
    return storage ? [{ field, storage }] : [];
  });
}
