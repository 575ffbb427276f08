import { deepEqual } from 'node:assert/strict';
import { bytesSource } from '../../../common/byte-source';
import { EditError, FileError } from '../../../common/errors';
import { UNWATCHED } from '../../../common/task';
import { readChangeFile, writeChangeFile } from '../../../edit/changes/change-file';
import { changesBetween } from '../../../edit/changes/table-changes';
import { TableMerge } from '../../../edit/changes/table-merge';
import { Draft } from '../../../edit/draft';
import { EditedForTest } from '../../editing';
import { throughFile } from '../../merging';
import { tableOf } from '../../tables';
import type { Target } from '../target';

const FIELDS = { ID: 'id', Size: 'float', Mask: 'uint64', Name_lang: 'locstring' } as const;
const BEFORE = tableOf('Lamp', FIELDS, [
  { ID: 1, Size: 0.1, Name_lang: 'Old' },
  { ID: 2 },
  { ID: 2, Mask: 5n },
]);
const AFTER = tableOf('Lamp', FIELDS, [
  { ID: 1, Size: -0, Name_lang: 'Né' },
  { ID: 2, Mask: 1n },
  { ID: 7, Size: 2 },
]);

/** What is read can be written again, and applies or is refused. */
async function exercise(bytes: Uint8Array): Promise<void> {
  const tables = await readChangeFile(bytesSource(bytes));
  const again = await throughFile(tables);
  deepEqual(await writeChangeFile(again).text(), await writeChangeFile(tables).text());
  for (const changes of tables) {
    try {
      const merge = await TableMerge.open(new EditedForTest(BEFORE).edited, changes, UNWATCHED);
      const { change } = await merge.run([merge], ({ choices }) => choices.at(-1), UNWATCHED);
      new Draft(BEFORE.file).moveTo(change ? [change] : []);
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
    }
  }
}

export const CHANGES: Target = {
  name: 'changes',
  share: 4,
  refusal: FileError,
  words:
    '{ } [ ] , " - 0 1 2 .5 e99 null \\u0000 \\ud800 "add" "remove" "index":1, {"offset":9} {"bytes":"ff"} "__proto__" "ID" 4294967295'.split(
      ' ',
    ),
  async seeds() {
    const files = [undefined, [], ['Mask']].map(async (keyColumns) => {
      const file = writeChangeFile([await changesBetween(BEFORE, AFTER, { keyColumns }, UNWATCHED)]);
      return {
        name: `by ${keyColumns?.join() ?? 'ID'}`,
        bytes: new Uint8Array(await file.arrayBuffer()),
        exercise,
      };
    });
    return Promise.all(files);
  },
};
