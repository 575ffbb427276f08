import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bytesSource } from '../common/byte-source';
import { openTable } from '../formats/open-table';
import { writeWdbc } from '../formats/write-wdbc';
import { idField, intField, stringField, uintField } from '../formats/stored-fields';
import { BUILTIN_ONLY, resolveFolder } from '../testing/corpus';
import { hasShared, sharedPath } from '../testing/shared-folder';
import { writeDb2 } from '../testing/writers/db2-writer';
import { bindFields } from './bind-fields';

function db2(format, idPlace, more = {}) {
  const fields = [idField(idPlace), stringField(), intField(), uintField(16), uintField(16), uintField(8)];
  return (rows) => writeDb2({ format, table: 'AnimationData', fields, sections: [{ rows }], ...more });
}

const WRITERS = [
  ['WDBC', (rows) => writeWdbc([idField(), stringField(), ...Array(4).fill(intField())], rows)],
  ['WDB3', db2('WDB3', 'id-list')],
  ['WDB4', db2('WDB4', 'id-list')],
  ['WDB5 with IDs inline', db2('WDB5', 'record')],
  ['WDB5 with an ID list', db2('WDB5', 'id-list')],
  ['WDB5 from before layout hashes', db2('WDB5', 'id-list', { build: 21_479 })],
  ['WDB6', db2('WDB6', 'id-list')],
];

async function readBack(bytes) {
  const file = await openTable(bytesSource(bytes));
  const [{ schema }] = resolveFolder([{ name: 'AnimationData.db2', file }], BUILTIN_ONLY).resolved;
  const [[id], , [flags], [fallback]] = bindFields(file, schema.fields, schema.localeSlots);
  const [flagsReading, fallbackReading] = schema.fields
    .slice(2, 4)
    .map(({ meanings }) => meanings[0].reading);
  return {
    source: schema.source,
    bit3: flagsReading?.flags.find(({ bit }) => bit === 3)?.name,
    fallbackTable: fallbackReading?.table,
    rows: Array.from({ length: file.rowCount }, (_, row) => [
      id.read(row),
      flags.read(row),
      fallback.read(row),
    ]),
  };
}

function expectedOf(rows) {
  return {
    source: 'builtin',
    bit3: 'Hide weapons',
    fallbackTable: 'AnimationData',
    rows: rows.map(([id, , flags, fallback]) => [id, flags, fallback]),
  };
}

describe('Legion AnimationData with no definitions', () => {
  it.each(WRITERS)('has its flags and fallbacks as %s', async (_, write) => {
    const rows = [
      [0, 'Rest', 3, 200, 0, 0],
      [200, 'Leap', 8, 0, 200, 3],
    ];
    expect(await readBack(write(rows))).toEqual(expectedOf(rows));
  });

  it.runIf(hasShared).each(WRITERS)('has those of 7.1.0 as %s', async (_, write) => {
    const records = parse(readFileSync(sharedPath('corpus', '7.1.0-values', 'AnimationData.csv')), {
      from: 2,
    });
    const rows = records.map((record) => record.map((cell, at) => (at === 1 ? cell : Number(cell))));
    expect(await readBack(write(rows))).toEqual(expectedOf(rows));
  });
});
