import * as v from 'valibot';
import type { Changeset } from '../../worker/contract';

const WORDS = v.instance(Uint32Array);
const BYTES = v.instance(Uint8Array);
const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const ROW_SET = v.object({ handles: WORDS, records: BYTES });

const CELL_CHANGES = v.pipe(
  v.object({ offset: COUNT, size: v.picklist([1, 2, 4]), handles: WORDS, before: WORDS, after: WORDS }),
  v.check(
    ({ handles, before, after }) => before.length === handles.length && after.length === handles.length,
  ),
);

/** A changeset as IndexedDB gives it back. Whether it suits its file is checked when it is applied. */
export const CHANGESET: v.GenericSchema<unknown, Changeset> = v.object({
  label: v.string(),
  tables: v.array(
    v.object({
      file: v.string(),
      table: v.string(),
      cells: v.array(CELL_CHANGES),
      rows: v.optional(
        v.object({ added: ROW_SET, removed: ROW_SET, order: v.object({ before: WORDS, after: WORDS }) }),
      ),
      strings: v.optional(v.object({ from: COUNT, before: BYTES, after: BYTES })),
    }),
  ),
});
