import { describe, expect, it } from 'vitest';
import { DB2_FORMATS } from '../testing/writers/db2-spec';
import { writeDb2 } from '../testing/writers/db2-writer';
import { openBytes, readBack } from '../testing/writers/read-back';
import { seedTables } from '../testing/writers/seed-tables';
import { writeWdb2 } from '../testing/writers/wdb2-writer';
import { writeWdbc } from './write-wdbc';
import { floatField, idField, intField, relationField, stringField } from './stored-fields';

import * as fc from 'fast-check';

const RUNS = { seed: 12_340, numRuns: 40 };

const counts = fc.integer({ min: 1, max: 3 });
const ints = (widths) =>
  fc
    .tuple(fc.constantFrom(...widths), counts, fc.boolean())
    .map(([bits, count, signed]) => ({ ...intField(bits, count), signed }));
const words = fc.oneof(ints([8, 16, 32]), counts.map(floatField));
const plain = fc.oneof(words, ints([64]), counts.map(stringField));
const narrowed = fc
  .tuple(ints([32]), fc.constantFrom(8, 16, 24))
  .map(([field, storedBits]) => ({ ...field, storedBits }));
const packed = ints([8, 16, 32, 64]).chain((field) =>
  fc
    .integer({ min: 1, max: field.bits })
    .map((storedBits) => ({ ...field, count: 1, storage: 'packed', storedBits })),
);
const pallet = words.map((field) => ({ ...field, storage: 'pallet' }));
const common = words.map((field) => ({ ...field, count: 1, storage: 'common' }));

function cellOf(field) {
  if (field.type === 'float') return fc.float({ noNaN: true });
  if (field.type === 'string') {
    return fc.string({ unit: 'binary', maxLength: 6 }).map((text) => text.replaceAll('\0', ''));
  }
  const span = 2n ** BigInt(field.storedBits ?? field.bits);
  const min = field.signed ? -span / 2n : 0n;
  return fc.bigInt({ min, max: min + span - 1n }).map((value) => (field.bits === 64 ? value : Number(value)));
}

function valueOf(field) {
  if (field.count === 1) return cellOf(field);
  return fc.array(cellOf(field), { minLength: field.count, maxLength: field.count });
}

/** Rows in ascending order of ID, which is the order that an offset map of an ID range gives. */
function rowsOf(fields) {
  return fc
    .array(fc.tuple(...fields.slice(1).map(valueOf)), { maxLength: 8 })
    .map((rows) => rows.map((row, index) => [index * 3 + 1, ...row]));
}

function someFields(field) {
  return fc.array(field, { minLength: 1, maxLength: 6 });
}

function db2Fields(format, isSparse) {
  const isWdc = !format.startsWith('WDB');
  const kinds = [plain, ...(['WDB3', 'WDB4'].includes(format) ? [] : [narrowed])];
  if (isWdc && !isSparse) kinds.push(packed, pallet, common);
  const tails = {
    WDB6: fc.array(common, { maxLength: 3 }),
    WDC: fc.constantFrom([], [relationField()]),
  };
  const tail = tails[isWdc ? 'WDC' : format] ?? fc.constant([]);
  return fc
    .tuple(fc.constantFrom('record', 'id-list'), someFields(fc.oneof(...kinds)), tail)
    .map(([place, fields, last]) => [idField(place), ...fields, ...last]);
}

async function expectReadBack(bytes, fields, rows) {
  const file = await openBytes(bytes);
  expect(readBack(file, fields)).toEqual(rows);
  expect(file.notices.filter(({ kind }) => kind !== 'encrypted')).toEqual([]);
}

describe('what the writers write is read back', () => {
  it.each(seedTables())('$name', ({ bytes, fields, rows }) => expectReadBack(bytes, fields, rows));

  it.each(['WDBC', 'WDB2', 'WCH2'])('any %s table', async (format) => {
    const tables = someFields(plain)
      .map((fields) => [idField(), ...fields])
      .chain((fields) => fc.record({ fields: fc.constant(fields), rows: rowsOf(fields) }));
    const property = fc.asyncProperty(tables, fc.constantFrom(12_803, 15_595), ({ fields, rows }, build) => {
      const bytes =
        format === 'WDBC'
          ? writeWdbc(fields, rows)
          : writeWdb2({ format, table: 'Any', build, fields, rows });
      return expectReadBack(bytes, fields, rows);
    });
    await fc.assert(property, RUNS);
  });

  const forms = DB2_FORMATS.flatMap((format) => [
    [format, 'dense'],
    [format, 'sparse'],
  ]);
  it.each(forms)('any %s table, %s', async (format, form) => {
    const isSparse = form === 'sparse';
    const hasSections = DB2_FORMATS.indexOf(format) >= DB2_FORMATS.indexOf('WDC2');
    const tables = db2Fields(format, isSparse).chain((fields) =>
      fc.record({
        fields: fc.constant(fields),
        rows: rowsOf(fields),
        split: fc.nat(8),
        copyCount: fc.nat(3),
        isUnpadded: fc.boolean(),
        padsCommonValues: fc.boolean(),
      }),
    );
    const property = fc.asyncProperty(tables, ({ rows, split, copyCount, ...spec }) => {
      const copied = rows.toReversed().slice(0, copyCount);
      const copies = copied.map(([id]) => [id + 100, id]);
      const sections = hasSections
        ? [{ rows: rows.slice(0, split), copies }, { rows: rows.slice(split) }]
        : [{ rows, copies }];
      const bytes = writeDb2({ ...spec, format, table: isSparse ? 'ItemSparse' : 'Any', isSparse, sections });
      return expectReadBack(bytes, spec.fields, [...rows, ...copied.map((row) => row.with(0, row[0] + 100))]);
    });
    await fc.assert(property, RUNS);
  });
});
