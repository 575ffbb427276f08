import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { wdbc } from '../../formats/wdbc';
import { createTable } from '../../query/create-table';
import { parseBuild } from '../../schema/build';
import { resolveSchema } from '../../schema/resolve-schema';
import { BUILTIN_ONLY } from '../../testing/corpus';
import { startMariaDb, testsMariaDb } from '../../testing/exports/databases';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { modSql } from './mod-sql';

test.runIf(hasShared && testsMariaDb)(
  "the reverse restores AzerothCore's rows",
  { timeout: 120_000 },
  async () => {
    const server = await startMariaDb();
    onTestFinished(() => server.stop());
    const schema = readFileSync(
      sharedPath('data', 'server-dumps', 'azerothcore', 'dbc-tables-schema.sql'),
      'utf8',
    );
    const [create] = /^CREATE TABLE `factiontemplate_dbc`.*?;$/ms.exec(schema);
    const file = wdbc.open(readFileSync(sharedPath('corpus', '3.3.5', 'FactionTemplate.dbc')));
    const table = createTable(
      file,
      resolveSchema(file, 'FactionTemplate', {
        definitions: BUILTIN_ONLY,
        folder: { build: parseBuild('3.3.5.12340'), ties: [] },
      }),
    );
    const { apply, revert } = modSql(table, new Set([1, 2, 99_999]));
    const own = 'INSERT INTO factiontemplate_dbc (ID, Faction) VALUES (1, 77), (3, 78), (99999, 79);';
    const show = "SELECT GROUP_CONCAT(ID, ':', Faction ORDER BY ID) FROM factiontemplate_dbc;";
    const script = [create, own, apply, apply, show, revert, show, 'SHOW TABLES;'];
    expect(server.run(script.join('\n')).flat()).toEqual([
      '1:1,2:2,3:78',
      '1:77,3:78,99999:79',
      'factiontemplate_dbc',
    ]);
  },
);
