import { UNWATCHED } from '../common/task';
import type { TableChange } from '../edit/changeset';
import { Draft } from '../edit/draft';
import type { EditedTable } from '../edit/edited-table';
import { saveTable } from '../edit/save';
import { TableEditor } from '../edit/table-editor';
import { fixedPartsOf } from '../formats/working-copy';
import { createTable } from '../query/create-table';
import { storedText, type Column, type Table } from '../query/table';

/** One table with an undo history, and no workspace. */
export class EditedForTest {
  readonly original: Table;
  readonly #draft: Draft;
  readonly #done: TableChange[] = [];
  #undone: TableChange[] = [];

  constructor(original: Table) {
    this.original = original;
    this.#draft = new Draft(original.file);
  }

  get originalBytes(): Uint8Array {
    return fixedPartsOf(this.original.file).bytes;
  }

  get edited(): EditedTable {
    const { original } = this;
    const { file, order, counts } = this.#draft.state;
    const table = createTable(file, original.schema, { encoding: original.text.encoding });
    return { fileId: 'test', table, original, order, counts };
  }

  /** Tells whether `work` changed anything. The change is applied as a copy, as one from the page would be. */
  async edit(work: (editor: TableEditor, column: (name: string) => Column) => unknown): Promise<boolean> {
    const editor = new TableEditor(this.edited);
    await work(editor, (name) => columnNamed(editor.table, name));
    const change = editor.finish();
    if (!change) return false;
    this.#undone = [];
    this.#done.push(structuredClone(change));
    this.#draft.moveTo(this.#done);
    return true;
  }

  undo(): void {
    this.#undone.push(...this.#done.splice(-1));
    this.#draft.moveTo(this.#done);
  }

  redo(): void {
    this.#done.push(...this.#undone.splice(-1));
    this.#draft.moveTo(this.#done);
  }

  values(name: string): string[] {
    return valuesOf(this.edited.table, name);
  }

  save(): Promise<Uint8Array> {
    return saveTable(this.edited, UNWATCHED);
  }
}

function columnNamed(table: Table, name: string): Column {
  const [column] = table.find(name);
  if (!column) throw new Error(`${table.name} has no column ${name}.`);
  return column;
}

/** A column's stored values, in file order. */
export function valuesOf(table: Table, name: string): string[] {
  const column = columnNamed(table, name);
  return Array.from({ length: table.rowCount }, (_, row) => storedText(table, column, row));
}
