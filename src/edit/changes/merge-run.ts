import { EditError } from '../../common/errors';
import { countOf } from '../../common/wording';
import type { RecordIndex } from '../../formats/table-file';
import { valueIndex } from '../../query/keys';
import { storedColumns, type Column, type Table } from '../../query/table';
import type { TableChange } from '../changeset';
import type { EditedTable } from '../edited-table';
import { limitNotes } from '../new-rows';
import type { MovedRows } from '../pointers';
import { TableEditor } from '../table-editor';
import type { CellVersions, Conflict, RowVersions, Settle, Settlement } from './conflicts';
import { keyFollower, type Cells, type IncomingRow } from './incoming-rows';
import type { KeyedRows } from './table-changes';
import { emptyValue, isSameValue, storedOf, textBytes, valueAt, type Value } from './values';

/** What applying one table's changes comes to. */
export interface TableOutcome {
  readonly table: string;
  /** `changed` counts cells, and `already` the cells and rows that are so already. Settled conflicts count too. */
  readonly counts: Readonly<Record<'added' | 'removed' | 'changed' | 'already', number>>;
  readonly conflicts: readonly Conflict[];
  /** The first of the changes that clash with nothing. */
  readonly sample: readonly (RowVersions & { readonly kind: IncomingRow['kind'] })[];
  readonly notes: readonly string[];
}

/** The open copy of a table, as incoming rows meet it. */
export interface MergeTarget extends MovedRows {
  readonly edited: EditedTable;
  readonly keyed: KeyedRows;
  /** The ID, where rows are matched by other columns. Each side then has its own numbering, and ours stays. */
  readonly looseId: Column | undefined;
  readonly isKeyedById: boolean;
  readonly notes: readonly string[];
  /** By incoming ID. */
  readonly newIds: Map<number, number>;
  /** Gives an incoming row an ID that neither side uses. */
  renumber(id: number, idColumn: Column): number;
}

const SAMPLED_ROWS = 50;

/** Decides for each incoming row whether it applies, is so already or is a conflict, and stages the result. */
export class MergeRun {
  readonly #merge: MergeTarget;
  readonly #table: Table;
  readonly #editor: TableEditor;
  readonly #follow: ReturnType<typeof keyFollower>;
  readonly #settle: Settle;
  readonly #columns: readonly Column[];
  readonly #counts = { added: 0, removed: 0, changed: 0, already: 0 };
  readonly #conflicts: Conflict[] = [];
  readonly #sample: TableOutcome['sample'][number][] = [];
  readonly #badOffsets: { row: RecordIndex; column: Column; offset: number }[] = [];
  #hiddenRows = 0;
  #renumberedRows = 0;
  #repeatedRows = 0;

  constructor(merge: MergeTarget, moved: readonly MovedRows[], settle: Settle) {
    this.#merge = merge;
    this.#table = merge.table;
    this.#editor = new TableEditor(merge.edited);
    this.#follow = keyFollower(merge.table, moved);
    this.#settle = settle;
    this.#columns = storedColumns(merge.table).filter((column) => column !== merge.looseId);
  }

  stage(row: IncomingRow): void {
    // An added row's key can itself point at a row that is renumbered.
    const key = row.kind === 'add' ? this.#follow(row.new) : row.key;
    const twins = this.#merge.keyed.with([...row.key].map(([column, value]) => key.get(column) ?? value));
    const record = twins[row.index];
    if (row.kind === 'add') this.#stageAdded(row, key, record);
    else if (row.kind === 'remove') this.#stageRemoved(row, record);
    else if (record === undefined) this.#stageMissing(row);
    else this.#stageCells(row, record, this.#merge.isKeyedById && record !== twins.at(-1));
  }

  finish(): { outcome: TableOutcome; change: TableChange | undefined } {
    const editor = this.#editor;
    const lost = this.#badOffsets.filter(({ offset }) => offset < editor.stringSize);
    for (const { row, column, offset } of this.#badOffsets) {
      if (offset >= editor.stringSize) editor.set(row, column, offset);
    }
    const counted = (count: number, noun: string, rest: string): string[] =>
      count > 0 ? [`${countOf(count, noun)}: ${rest}`] : [];
    const notes = [
      ...this.#merge.notes,
      ...counted(lost.length, 'bad string offset', 'left empty, since other text lies there in this copy.'),
      ...counted(
        this.#hiddenRows,
        'changed row',
        'the ID occurs again further on, and the game reads the last.',
      ),
      ...counted(
        this.#renumberedRows,
        'added row',
        'given a free ID, since another row has the incoming one.',
      ),
      ...counted(
        this.#repeatedRows,
        'added row',
        'the ID is in use already, and the game reads only the last row that has it.',
      ),
      ...limitNotes(editor),
    ];
    return {
      outcome: {
        table: this.#table.name,
        counts: this.#counts,
        conflicts: this.#conflicts,
        sample: this.#sample,
        notes,
      },
      change: editor.finish({ takesAnyId: true }),
    };
  }

  #stageCells(row: IncomingRow, record: RecordIndex, isHidden: boolean): void {
    const applied: CellVersions[] = [];
    const changedBefore = this.#counts.changed;
    for (const [column, theirs] of this.#follow(row.new, record)) {
      const [base, ours] = [row.old.get(column), valueAt(this.#table, column, record)];
      const cell = { column: column.name, base, ours, theirs };
      if (column === this.#merge.looseId) this.#keepOurId(theirs, record);
      else if (isSameValue(ours, theirs)) this.#counts.already++;
      else if (isSameValue(ours, base)) applied.push(this.#change(record, column, cell));
      else if (this.#ask(row, 'cell', record, [cell]) === 'theirs') this.#change(record, column, cell);
    }
    if (applied.length > 0) this.#note(row, record, applied);
    if (isHidden && this.#counts.changed > changedBefore) this.#hiddenRows++;
  }

  #stageAdded(row: IncomingRow, cells: Cells, record: RecordIndex | undefined): void {
    const { idColumn } = this.#table;
    const { looseId, isKeyedById, newIds } = this.#merge;
    const id = Number(idColumn && cells.get(idColumn));
    const isRepeat = isKeyedById && row.index > 0;
    const twinId = isRepeat ? newIds.get(id) : undefined;
    if (record === undefined || twinId !== undefined) {
      this.#add(row, idColumn && twinId !== undefined ? new Map(cells).set(idColumn, twinId) : cells);
      if (isRepeat) this.#repeatedRows++;
      this.#note(
        row,
        record,
        Array.from(cells, ([{ name }, theirs]) => ({ column: name, theirs })),
      );
      return;
    }
    if (looseId) this.#keepOurId(cells.get(looseId) ?? 0, record);
    const canRenumber = idColumn && isKeyedById && row.index === 0;
    const differing = this.#differences(cells, record);
    if (differing.length === 0 && !(canRenumber && newIds.has(id))) {
      this.#counts.already++;
      return;
    }
    const versions = differing.map(({ column, ours, value }) => ({
      column: column.name,
      ours,
      theirs: value,
    }));
    const settlement = this.#ask(row, 'added', record, versions, canRenumber ? ['renumber'] : []);
    if (settlement === 'theirs') {
      for (const { column, value } of differing) this.#change(record, column, { theirs: value });
    } else if (settlement === 'renumber' && idColumn) {
      const newId = this.#merge.renumber(id, idColumn);
      this.#conflicts.push(...this.#conflicts.splice(-1).map((conflict) => ({ ...conflict, newId })));
      this.#add(row, new Map(cells).set(idColumn, newId));
    }
  }

  #stageRemoved(row: IncomingRow, record: RecordIndex | undefined): void {
    if (record === undefined) {
      this.#counts.already++;
      return;
    }
    const versions = this.#differences(row.old, record).map(({ column, ours, value }) => ({
      column: column.name,
      base: value,
      ours,
    }));
    if (versions.length === 0) this.#note(row, record, []);
    else if (this.#ask(row, 'removed', record, versions) !== 'theirs') return;
    this.#editor.remove(record);
    this.#counts.removed++;
  }

  #stageMissing(row: IncomingRow): void {
    const changed = [...row.new].filter(([column]) => column !== this.#merge.looseId);
    const versions = changed.map(([column, theirs]) => ({
      column: column.name,
      base: row.old.get(column),
      theirs,
    }));
    if (versions.length === 0) this.#counts.already++;
    else if (this.#ask(row, 'missing', undefined, versions) === 'theirs' && row.whole) {
      this.#add(row, this.#follow(row.whole));
    }
  }

  /** Where the open row is not this whole row. */
  #differences(cells: Cells, record: RecordIndex): { column: Column; ours: Value; value: Value }[] {
    return this.#columns.flatMap((column) => {
      const [ours, value] = [valueAt(this.#table, column, record), cells.get(column) ?? emptyValue(column)];
      return isSameValue(ours, value) ? [] : { column, ours, value };
    });
  }

  #ask(
    row: IncomingRow,
    kind: Conflict['kind'],
    record: RecordIndex | undefined,
    cells: readonly CellVersions[],
    more: readonly Settlement[] = [],
  ): Settlement | undefined {
    const table = this.#table.name;
    const id = JSON.stringify([
      table,
      [...row.key.values()],
      row.index,
      kind === 'cell' ? cells[0]?.column : kind,
    ]);
    const choices: Settlement[] = kind === 'missing' && !row.whole ? ['ours'] : ['ours', 'theirs', ...more];
    const conflict = { id, table, kind, row: row.name, record, cells, choices };
    const answer = this.#settle(conflict);
    const settlement = choices.find((choice) => choice === answer);
    this.#conflicts.push({ ...conflict, settlement });
    return settlement;
  }

  #note({ kind, name }: IncomingRow, record: RecordIndex | undefined, cells: readonly CellVersions[]): void {
    if (this.#sample.length < SAMPLED_ROWS) this.#sample.push({ kind, row: name, record, cells });
  }

  #keepOurId(theirs: Value, record: RecordIndex): void {
    const ours = this.#merge.looseId?.cell.read(record);
    if (ours !== undefined && ours !== theirs) this.#merge.newIds.set(Number(theirs), ours);
  }

  #change<Cell extends { theirs: Value }>(record: RecordIndex, column: Column, cell: Cell): Cell {
    this.#set(record, column, cell.theirs);
    this.#counts.changed++;
    return cell;
  }

  #add({ key, index, name }: IncomingRow, cells: Cells): void {
    const record = this.#editor.add();
    if (key.size === 0 && record !== index) {
      throw new EditError(
        `Its rows are found by position, and the incoming ${name} would become row ${record}.`,
      );
    }
    for (const [column, value] of cells) this.#set(record, column, value);
    this.#counts.added++;

    const { looseId } = this.#merge;
    if (!looseId) return;
    const id = Number(cells.get(looseId) ?? 0);
    const owners = valueIndex(this.#table, looseId).all(id);
    if (owners.some((owner) => !this.#editor.removedRows.has(owner))) {
      this.#editor.set(record, looseId, this.#merge.renumber(id, looseId));
      this.#renumberedRows++;
    }
  }

  #set(row: RecordIndex, column: Column, value: Value): void {
    if (column.type !== 'string') return this.#editor.set(row, column, storedOf(column, value));
    const isText = typeof value === 'string' || (typeof value === 'object' && 'bytes' in value);
    this.#editor.setText(row, column, isText ? textBytes(value) : new Uint8Array());
    // Whether it is still outside the block is known only when all the text is in.
    if (typeof value === 'object' && 'offset' in value)
      this.#badOffsets.push({ row, column, offset: value.offset });
  }
}
