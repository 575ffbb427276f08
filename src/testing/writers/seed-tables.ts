import type { StoredField } from '../../formats/table-file';
import { writeWdbc, type RowValues } from '../../formats/write-wdbc';
import {
  floatField,
  idField,
  intField,
  paddingField,
  relationField,
  stringField,
  uintField,
} from '../../formats/stored-fields';
import { DB2_FORMATS, type Db2Field, type Db2Format, type Db2Spec } from './db2-spec';
import { writeDb2 } from './db2-writer';
import { writeWdb2, type Wdb2Spec } from './wdb2-writer';

/** A small sound file, with the fields that read it and the rows that it shows, in order. */
export interface SeedTable {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly fields: readonly StoredField[];
  readonly rows: readonly RowValues[];
}

type Values = readonly RowValues[];

const PLAIN_FIELDS: Db2Field[] = [
  stringField(),
  floatField(),
  intField(64),
  intField(16, 3),
  uintField(8, 2),
];
const PLAIN_ROWS: Values = [
  [3, 'Lantern', 0.5, -(2n ** 62n) - 1n, [-1, 0, 300], [255, 1]],
  [4, '', -2.25, 0n, [0, 0, 0], [0, 0]],
  [9, 'Фонарь', 1024, 2n ** 53n + 1n, [7, -32_768, 9], [2, 3]],
];

const PACKED_FIELDS: Db2Field[] = [
  stringField(2),
  { ...idField(), storage: 'packed', storedBits: 5 },
  { ...intField(), storage: 'packed', storedBits: 7 },
  { ...floatField(), storage: 'packed' },
  { ...intField(8), storage: 'pallet' },
  { ...uintField(16, 2), storage: 'pallet' },
  { ...intField(16), storage: 'common', fallback: -7 },
  relationField(),
];
const PACKED_ROWS: Values = [
  [['Oak', 'Ash'], 3, -64, 1.5, -1, [1, 40_000], -7, 70_000],
  [['', 'Oak'], 4, 63, -0.25, 5, [1, 40_000], 12, 0],
  [['Elm', ''], 20, 0, 0, 6, [2, 3], -300, 8],
];

const COMMON_FIELDS: Db2Field[] = [intField(8), uintField(16), floatField()].map((field) => ({
  ...field,
  storage: 'common',
}));
const COMMON_ROWS: Values = [
  [3, 'Oak', -2, 0, 1.5],
  [5, 'Ash', 0, 40_000, 0],
];

function formatsFrom(first: Db2Format): Db2Format[] {
  return DB2_FORMATS.slice(DB2_FORMATS.indexOf(first));
}

/** Writes `rows`, and a copy of the first under ID 30. */
function db2Seed(
  name: string,
  format: Db2Format,
  fields: Db2Field[],
  rows: Values,
  options: Partial<Db2Spec> = {},
): SeedTable {
  const idColumn = fields.findIndex((field) => field.isId);
  const [first = []] = rows;
  const sections = [{ rows, copies: [[30, Number(first[idColumn])] as const] }];
  const build = format === 'WDB3' || format === 'WDB4' ? { build: 20_740 } : {};
  const bytes = writeDb2({ format, table: 'Lanterns', fields, sections, ...build, ...options });
  return { name: `${format}, ${name}`, bytes, fields, rows: [...rows, first.with(idColumn, 30)] };
}

function fixedSeeds(): SeedTable[] {
  const fields = [idField(), ...PLAIN_FIELDS, paddingField(4)];
  const rows = PLAIN_ROWS;
  const wdb2 = (name: string, options: Partial<Wdb2Spec>): SeedTable => {
    const bytes = writeWdb2({ format: 'WDB2', table: 'Lanterns', build: 15_595, fields, rows, ...options });
    return { name, bytes, fields, rows };
  };
  return [
    { name: 'WDBC', bytes: writeWdbc(fields, rows), fields, rows },
    wdb2('WDB2', {}),
    wdb2('WDB2, short header', { build: 12_803 }),
    wdb2('WDB2, index arrays', { indexedIds: [3, 9] }),
    wdb2('WCH2', { format: 'WCH2' }),
  ];
}

/** The last record follows an encrypted section, in one whose key was known. The copy's source is in another. */
function sectionedSeed(
  name: string,
  format: Db2Format,
  fields: Db2Field[],
  rows: Values,
  options: Partial<Db2Spec>,
): SeedTable {
  const idColumn = fields.findIndex((field) => field.isId);
  const sections = [
    { rows: rows.slice(0, -1) },
    {
      rows: rows.slice(-1).map((row) => row.with(idColumn, 25)),
      keyId: 0xfa50_5078_126a_cb3en,
      isEncrypted: true,
    },
    { rows: rows.slice(-1), copies: [[30, 3] as const], keyId: 1n },
  ];
  return db2Seed(name, format, fields, rows, { sections, ...options });
}

/** One file for each format and each way of storing rows, for round trips and as a fuzzer's starting points. */
export function seedTables(): SeedTable[] {
  const inline = [idField(), ...PLAIN_FIELDS];
  const listed = [idField('id-list'), ...PLAIN_FIELDS];
  const common = [idField('id-list'), stringField(), ...COMMON_FIELDS];
  const related = [...listed, relationField()];
  const relatedRows = PLAIN_ROWS.map((row, index) => [...row, index * 100]);
  // WDB3 knows which tables are sparse by their names.
  const sparse = { isSparse: true, table: 'ItemSparse' };
  const keyed = { ...sparse, hasSecondaryKey: true, table: 'WMOMinimapTexture' };
  return [
    ...fixedSeeds(),
    ...DB2_FORMATS.flatMap((format) => [
      db2Seed('inline IDs', format, inline, PLAIN_ROWS),
      db2Seed('ID list', format, listed, PLAIN_ROWS),
      db2Seed('sparse', format, listed, PLAIN_ROWS, sparse),
    ]),
    ...(['WDB3', 'WDB4', 'WDB5', 'WDB6'] as const).map((format) =>
      db2Seed('secondary keys', format, listed, PLAIN_ROWS, keyed),
    ),
    db2Seed('before layout hashes', 'WDB5', inline, PLAIN_ROWS, { build: 21_479 }),
    db2Seed('common table of 7.2', 'WDB6', common, COMMON_ROWS),
    db2Seed('common table of 7.3', 'WDB6', common, COMMON_ROWS, { padsCommonValues: true }),
    ...formatsFrom('WDC1').map((format) => db2Seed('every storage kind', format, PACKED_FIELDS, PACKED_ROWS)),
    ...formatsFrom('WDC2').flatMap((format) => [
      sectionedSeed('three sections', format, PACKED_FIELDS, PACKED_ROWS, {}),
      sectionedSeed('three sparse sections', format, related, relatedRows, sparse),
    ]),
    ...formatsFrom('WDC4').map((format) => db2Seed('relations by ID', format, related, relatedRows, keyed)),
  ];
}
