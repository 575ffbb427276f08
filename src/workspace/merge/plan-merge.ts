import { blobOf } from '../../common/byte-source';
import { EditError } from '../../common/errors';
import { partOf, type Task } from '../../common/task';
import type { Settle } from '../../edit/changes/conflicts';
import type { TableOutcome } from '../../edit/changes/merge-run';
import type { TableChanges } from '../../edit/changes/table-changes';
import { TableMerge } from '../../edit/changes/table-merge';
import type { Changeset, TableChange } from '../../edit/changeset';
import { unedited } from '../../edit/draft';
import type { EditedTable } from '../../edit/edited-table';
import { followerOf } from '../../edit/pointers';
import { TableEditor } from '../../edit/table-editor';
import { fitted } from '../../edit/values';
import { fixedPartsOf, readOnlyReason } from '../../formats/working-copy';
import type { Table } from '../../query/table';
import { editedTable } from '../editing/files';
import type { DroppedFile } from '../input';
import type { Workspace } from '../workspace';
import { forEachTable, type LeftOut, type ModChanges } from './collect-changes';

export interface MergeOptions {
  /** Of the undo step. */
  readonly label: string;
  readonly settle?: Settle;
  /** Where the IDs of renumbered rows start. Otherwise above the highest. */
  readonly firstId?: number;
  /** Lets the plan use tables that are not open. They must then be opened as a drop with this id. */
  readonly dropId?: string;
}

/** A table that the result needs, and that is not open. */
interface BorrowedTable {
  readonly table: string;
  readonly from: 'baseline' | 'mod';
  readonly file: () => DroppedFile;
}

export interface MergePlan {
  /** Undefined when nothing would change. */
  readonly changeset: Changeset | undefined;
  readonly tables: readonly TableOutcome[];
  /** The tables whose changes cannot be applied. */
  readonly leftOut: readonly LeftOut[];
  /** How many conflicts have no settlement. */
  readonly unsettled: number;
  readonly borrowed: readonly BorrowedTable[];
}

type Incoming = { readonly tables: readonly TableChanges[] } & Partial<Pick<ModChanges, 'whole'>>;

/** Makes the keys of a table that comes whole follow the rows that were renumbered. */
function followKeys(edited: EditedTable, merges: readonly TableMerge[]): TableChange | undefined {
  const editor = new TableEditor(edited);
  for (const column of edited.table.columns) {
    const follow = followerOf(column, merges);
    if (!follow) continue;
    for (let row = 0; row < edited.table.rowCount; row++) {
      const value = follow(column, row);
      if (value !== undefined) editor.set(row, column, fitted(column, value));
    }
  }
  return editor.finish();
}

/** Works out what applying changes to the open tables would do, and changes nothing. */
export async function planMerge(
  workspace: Workspace,
  incoming: Incoming,
  { label, settle = () => undefined, firstId, dropId }: MergeOptions,
  task: Task,
): Promise<MergePlan> {
  const borrowed: BorrowedTable[] = [];
  function borrow(table: Table, from: BorrowedTable['from'], fullPath: string): EditedTable {
    const reason = readOnlyReason(table.file);
    if (reason) throw new EditError(reason);
    const path = `${table.name}${/\.db2$/i.test(fullPath) ? '.db2' : '.dbc'}`;
    const file = (): DroppedFile => ({ path, blob: blobOf([fixedPartsOf(table.file).bytes]) });
    borrowed.push({ table: table.name, from, file });
    return { ...unedited(table.file), fileId: `${dropId}/${path}`, table, original: table };
  }

  async function targetOf(name: string): Promise<EditedTable> {
    if (workspace.entry(name)) return editedTable(workspace, name);
    const copy = dropId === undefined ? undefined : workspace.entry(name, 'baseline')?.active;
    if (!copy) throw new EditError(`${name} is not open.`);
    return borrow(await workspace.table(name, 'baseline'), 'baseline', copy.path);
  }

  const merges: TableMerge[] = [];
  const unopened = await forEachTable(
    incoming.tables,
    ({ table }) => table,
    partOf(task, 0, 0.5),
    async (changes, part) => {
      merges.push(await TableMerge.open(await targetOf(changes.table), changes, part, firstId));
    },
  );

  // A renumbered row changes the keys that point at it, and so perhaps makes other rows differ.
  const renumbered = (): number => merges.reduce((count, { newIds }) => count + newIds.size, 0);
  let results: Awaited<ReturnType<TableMerge['run']>>[] = [];
  let refused: LeftOut[] = [];
  for (let known = -1; known < renumbered();) {
    known = renumbered();
    results = [];
    refused = await forEachTable(
      merges,
      ({ table }) => table.name,
      partOf(task, 0.5, 1),
      async (merge, part) => {
        results.push(await merge.run(merges, settle, part));
      },
    );
  }

  const changes = results.flatMap(({ change }) => change ?? []);
  const unborrowed = await forEachTable(
    dropId === undefined ? [] : (incoming.whole ?? []),
    ({ table }) => table.name,
    partOf(task, 1, 1),
    ({ table, path }) => {
      changes.push(...[followKeys(borrow(table, 'mod', path), merges) ?? []].flat());
      return Promise.resolve();
    },
  );

  const tables = results.map(({ outcome }) => outcome);
  return {
    changeset: changes.length > 0 ? { label, tables: changes } : undefined,
    tables,
    leftOut: [...unopened, ...refused, ...unborrowed],
    unsettled: tables.flatMap(({ conflicts }) => conflicts).filter(({ settlement }) => !settlement).length,
    borrowed: borrowed.filter(
      ({ table, from }) => from === 'mod' || changes.some((change) => change.table === table),
    ),
  };
}
