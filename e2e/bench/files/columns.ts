import { wdbc } from '../../../src/formats/wdbc';
import { BUILTIN_ONLY, resolveFolder } from '../../../src/testing/corpus';
import { writeNarrowShape, writeSpellShape } from '../../../src/testing/spell-shape';
import type { PlainColumn } from '../references/decode-rows';

const CELL_BYTES = 4;

/** The columns that the app shows at first: a localized string is one, without its other slots and mask. */
function columnsOf(fileName: string, bytes: Uint8Array<ArrayBuffer>): PlainColumn[] {
  const { resolved } = resolveFolder([{ name: fileName, file: wdbc.open(bytes) }], BUILTIN_ONLY);
  const columns: PlainColumn[] = [];
  let offset = 0;
  for (const { fields, localeSlots } of resolved.map(({ schema }) => schema)) {
    for (const { name, type, count, isArray } of fields) {
      for (let element = 0; element < count; element++) {
        columns.push({
          name: isArray ? `${name}_${element}` : name,
          type: type === 'int' || type === 'float' ? type : 'string',
          offset,
        });
        offset += CELL_BYTES * (type === 'locstring' ? localeSlots + 1 : 1);
      }
    }
  }
  return columns;
}

export const SPELL_COLUMNS: readonly PlainColumn[] = columnsOf('Spell.dbc', writeSpellShape(100));
export const ITEM_COLUMNS: readonly PlainColumn[] = columnsOf('Item.dbc', writeNarrowShape(100));
