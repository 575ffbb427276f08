import { ok } from 'node:assert/strict';
import { gzipSync } from 'fflate';
import { FileError } from '../../../common/errors';
import { UNWATCHED } from '../../../common/task';
import { packTable } from '../../../formats/dump/pack-table';
import { ODD_SQL } from '../../dumps/odd-sql';
import { cellsOf, listDump } from '../../dumps/read-dump';
import type { Seed, Target } from '../target';

const SEEDS: Readonly<Record<string, string>> = {
  'odd.sql': ODD_SQL,
  'rows.sql': `TRUNCATE t; INSERT INTO t (id, name) VALUES (1,'a'),('2',NULL);
    REPLACE INTO t (id, size) VALUES (1,0.5); UPDATE t SET id = 3; DELETE FROM t WHERE id = 2;`,
  't.csv': 'id;name;size\n1;"a;""b";1,5\n2;NULL;\n',
};

const SQL_WORDS: readonly string[] = [
  ...'INSERT REPLACE INTO VALUES DELETE FROM WHERE AND IN CREATE TABLE DROP PRIMARY KEY NULL DEFAULT'.split(
    ' ',
  ),
  ...'BEGIN END IF THEN ELSE CALL PROCEDURE bigint bit(64) decimal(65,30) float(7,400) blob id lamp t'.split(
    ' ',
  ),
  ..."( ) , ; ' \" ` \\ /* */ # -- - . $$ = 0 1 0x x' 1e999 99999999999999999999 @a".split(' '),
  ...' |\n|\0|-- |\nDELIMITER $$\n|\nDELIMITER ;\n|),(|;INSERT INTO t VALUES '.split('|'),
];

async function exercise(path: string, bytes: Uint8Array): Promise<void> {
  const { tables, skipped } = await listDump({ [path]: bytes });
  ok(
    skipped.every(({ line }) => line >= 1),
    'A statement has a line.',
  );
  for (const table of tables) {
    const file = await packTable(table, ['id'], UNWATCHED).catch((error: unknown) => {
      // That is the refusal for rows which read otherwise than they were scanned.
      ok(!(error instanceof FileError && error.kind === 'unreadable'), 'Packing agrees with the scan.');
      throw error;
    });
    ok(cellsOf(file).length <= table.insertedRows, 'A table has no more rows than were inserted.');
  }
}

function seedOf(name: string, bytes: Uint8Array): Seed {
  return { name, bytes, exercise: (mutated) => exercise(name, mutated) };
}

export const DUMP: Target = {
  name: 'dump',
  share: 10,
  refusal: FileError,
  words: SQL_WORDS,
  seeds: () => [
    ...Object.entries(SEEDS).map(([name, text]) => seedOf(name, new TextEncoder().encode(text))),
    seedOf('odd.sql.gz', gzipSync(new TextEncoder().encode(ODD_SQL), { mtime: 0 })),
  ],
};
