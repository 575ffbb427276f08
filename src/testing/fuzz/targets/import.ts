import { ok } from 'node:assert/strict';
import { EditError, FileError } from '../../../common/errors';
import type { ImportOptions } from '../../../edit/import/options';
import type { ExportForm } from '../../../query/export/forms';
import type { Table } from '../../../query/table';
import { EditedForTest } from '../../editing';
import { exportedText, madeTable } from '../../exports/made-tables';
import { importInto } from '../../importing';
import type { Seed, Target } from '../target';

const FORMS: readonly ExportForm[] = ['csv', 'json', 'csv-wowtools', 'csv-wdbx-comma'];
/** So that inputs get past the questions. */
const ANSWERS: ImportOptions = { skipsUnknownColumns: true, emptyNumbers: 'zero', repeatedLines: 'last' };

function seedTable(): Table {
  return madeTable('ID Pair[2] X:float Note:string', [
    [1, [2, -3], 1.125, 'a,"b"\r\nc'],
    [7, [0, 1000], -0.5, '+10 é'],
    [7, [5, 5], 0, ''],
  ]);
}

async function exercise(bytes: Uint8Array): Promise<void> {
  const subject = new EditedForTest(seedTable());
  await subject
    .edit((editor) => importInto(editor, bytes, { ...ANSWERS, removesAbsentRows: true }))
    .catch((error: unknown) => {
      // The reader's refusal is as good as the importer's.
      throw error instanceof FileError ? new EditError(error.message) : error;
    });
  await subject.save();
  subject.undo();
  ok(subject.values('ID').join() === '1,7,7', 'An import is one undo step.');
}

async function seedOf(form: ExportForm): Promise<Seed> {
  return { name: form, bytes: new TextEncoder().encode(await exportedText(seedTable(), form)), exercise };
}

export const IMPORT: Target = {
  name: 'import',
  share: 6,
  refusal: EditError,
  words: [
    ...`, ; " "" ' { } [ ] : \\ # null true NaN -0 1e999 1,500 1.000 1.23E+11 0x10 4294967296 ID Pair Pair_2 Pair[9] X Note`.split(
      ' ',
    ),
    ...'\n|\r|\r\n|\t| |\0|\ufeff'.split('|'),
  ],
  seeds: () => Promise.all(FORMS.map(seedOf)),
};
