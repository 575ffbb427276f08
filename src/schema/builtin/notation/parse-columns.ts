import type { LayoutField } from '../../layout';

type Storage = Pick<LayoutField, 'type' | 'bits' | 'signed'>;

const STORAGE: ReadonlyMap<string, Storage> = new Map([
  ['i8', { type: 'int', bits: 8, signed: true }],
  ['u8', { type: 'int', bits: 8, signed: false }],
  ['i16', { type: 'int', bits: 16, signed: true }],
  ['u16', { type: 'int', bits: 16, signed: false }],
  ['i32', { type: 'int', bits: 32, signed: true }],
  ['u32', { type: 'int', bits: 32, signed: false }],
  ['i64', { type: 'int', bits: 64, signed: true }],
  ['float', { type: 'float', bits: 32, signed: true }],
  ['string', { type: 'string', bits: 32, signed: false }],
  ['locstring', { type: 'locstring', bits: 32, signed: false }],
]);

const COLUMN = /^([A-Za-z]\w*)(?:\[([1-9]\d*)\])?(?::(\w+))?$/;
const LISTED_ID = '(ID)';

function parseColumn(word: string): LayoutField {
  if (word === LISTED_ID) return { ...parseColumn('ID'), place: 'id-list' };
  const [, name, length, type] = COLUMN.exec(word) ?? [];
  if (name === undefined) throw new Error(`"${word}" is not a column; write Name, Name[4] or Name[4]:u16.`);
  const storage = STORAGE.get(type ?? (name.endsWith('_lang') ? 'locstring' : 'i32'));
  if (!storage) throw new Error(`"${word}" has none of the types ${[...STORAGE.keys()].join(', ')}.`);
  return {
    name,
    type: storage.type,
    bits: storage.bits,
    signed: storage.signed,
    count: Number(length ?? 1),
    isArray: length !== undefined,
    place: 'record',
    isId: name === 'ID',
  };
}

/**
 * Reads columns in stored order, such as `ID Flags:u16 Enemies[4] Offset[3]:float Name_lang`. A column
 * is a signed 32-bit integer unless it has a type, or ends in `_lang` and so is a localized string.
 * `(ID)` is an ID that is kept in a list beside the records.
 */
export function parseColumns(text: string): LayoutField[] {
  const fields = text.trim().split(/\s+/).map(parseColumn);
  const seen = new Set<string>();
  for (const { name } of fields) {
    if (seen.has(name.toLowerCase())) throw new Error(`The column ${name} is listed twice.`);
    seen.add(name.toLowerCase());
  }
  return fields;
}
