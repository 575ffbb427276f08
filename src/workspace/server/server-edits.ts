/** Takes what the server's database says into the client's tables, as edits. */
import { EditError } from '../../common/errors';
import { inBatches, ROWS_PER_BATCH, type Task } from '../../common/task';
import { countOf } from '../../common/wording';
import type { Changeset } from '../../edit/changeset';
import { TableEditor } from '../../edit/table-editor';
import { encodeText } from '../../edit/values';
import { overlayName } from '../../schema/server-names';
import { editedTable } from '../editing/files';
import type { Workspace } from '../workspace';
import { itemDifferences } from './item-rows';
import { compareServerRows, type RowDifference } from './server-rows';

async function changesetOf(
  editor: TableEditor,
  differences: readonly RowDifference[],
  source: string,
  task: Task,
): Promise<Changeset | undefined> {
  const { name, text } = editor.table;
  await inBatches(differences.length, ROWS_PER_BATCH, task, (from, to) => {
    for (const { row = editor.add(), cells } of differences.slice(from, to)) {
      for (const { column, value } of cells) {
        if (typeof value === 'string') editor.setText(row, column, encodeText(value, text.encoding));
        else editor.set(row, column, value);
      }
    }
  });
  const change = editor.finish();
  return (
    change && {
      label: `Take ${countOf(differences.length, 'row')} of ${source} into ${name}`,
      tables: [change],
    }
  );
}

/** Makes a table what AzerothCore sees: its `_dbc` rows replace the file's, or are added. Rejects with an `EditError`. */
export async function serverRowChanges(
  workspace: Workspace,
  name: string,
  task: Task,
  dumps: Workspace = workspace,
): Promise<Changeset | undefined> {
  const editor = new TableEditor(await editedTable(workspace, name));
  const server = await dumps.table(overlayName(name));
  const { refusal, differences } = compareServerRows(editor.table, server);
  if (refusal) throw new EditError(`${server.name} cannot be taken into ${editor.table.name}: ${refusal}.`);
  return changesetOf(editor, differences, server.name, task);
}

/** Adds the items that Item lacks, or corrects those that it contradicts. */
export async function itemChanges(
  workspace: Workspace,
  which: 'missing-item' | 'other-item',
  task: Task,
): Promise<Changeset | undefined> {
  const editor = new TableEditor(await editedTable(workspace, 'Item'));
  const server = await workspace.table('world.item_template');
  const { idColumn } = editor.table;
  const [sound] = editor.table.find('Sound_override_subclassID');
  const differences = itemDifferences(editor.table, server)
    .filter(({ row }) => (row === undefined) === (which === 'missing-item'))
    .map((item): RowDifference => {
      if (item.row !== undefined || !idColumn) return item;
      // Where the dump does not say, an item makes the sounds of its own subclass.
      const start = [{ column: idColumn, value: item.id }, ...(sound ? [{ column: sound, value: -1 }] : [])];
      return { ...item, cells: [...start, ...item.cells] };
    });
  return changesetOf(editor, differences, server.name, task);
}
