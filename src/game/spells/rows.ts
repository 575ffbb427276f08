import type { RecordIndex } from '../../formats/table-file';
import { cellValue, shownName, type RowLink } from '../../query/cell-value';
import { addressOf, rowOfId, valueIndex } from '../../query/keys';
import { rowLabel } from '../../query/row-label';
import { floatAt, storedText, type Column, type Links, type Table } from '../../query/table';

export interface CellPlace {
  readonly link: RowLink;
  readonly column: string;
}

/** Reads tables by the names of their columns, and notes which tables were wanted and are not open. */
export class Tables {
  readonly links: Links;
  readonly lacking: Set<string> = new Set();

  constructor(links: Links) {
    this.links = links;
  }

  #table(name: string): Table | undefined {
    const table = this.links.table(name);
    if (!table) this.lacking.add(name);
    return table;
  }

  /** An ID of 0 or less points at nothing. */
  row(name: string, id: number): Row | undefined {
    const table = id > 0 ? this.#table(name) : undefined;
    const index = table && rowOfId(table, id);
    return table && index !== undefined ? new Row(this, table, index) : undefined;
  }

  all(name: string): Row[] {
    const table = this.#table(name);
    return table ? Array.from({ length: table.rowCount }, (_, index) => new Row(this, table, index)) : [];
  }

  /** The rows that hold this value in a column, or in any element of an array. */
  where(name: string, field: string, value: number): Row[] {
    const table = this.#table(name);
    if (!table) return [];
    const found = table.find(field).flatMap((column) => valueIndex(table, column).all(value));
    return [...new Set(found)].map((index) => new Row(this, table, index));
  }
}

/** One row. A column that its build lacks reads as zero or as empty text. */
export class Row {
  readonly tables: Tables;
  readonly table: Table;
  readonly index: RecordIndex;

  constructor(tables: Tables, table: Table, index: RecordIndex) {
    this.tables = tables;
    this.table = table;
    this.index = index;
  }

  get id(): number {
    return this.table.idColumn?.cell.read(this.index) ?? this.index;
  }

  get link(): RowLink {
    return { table: this.table.name, address: addressOf(this.table, this.index) };
  }

  get label(): string {
    return rowLabel(this.table, this.index, this.tables.links);
  }

  column(field: string, element = 0): Column | undefined {
    return this.table.find(field)[element];
  }

  number(field: string, element = 0): number {
    const column = this.column(field, element);
    if (!column) return 0;
    // Seven digits are all that a float holds: the rest would make 0.7 × 10 fall short of 7.
    return column.type === 'float'
      ? Number(floatAt(column, this.index).toPrecision(7))
      : column.cell.read(this.index) | 0;
  }

  numbers(field: string): number[] {
    return this.table.find(field).map((_, element) => this.number(field, element));
  }

  text(field: string): string {
    const column = this.column(field);
    return column ? storedText(this.table, column, this.index) : '';
  }

  /** The name of the enum value, flags or row that the cell stands for. */
  name(field: string, element = 0): string {
    const column = this.column(field, element);
    return column ? shownName(cellValue(this.table, column, this.index, this.tables.links)) : '';
  }

  place(field: string, element = 0): CellPlace {
    return { link: this.link, column: this.column(field, element)?.name ?? field };
  }

  follow(field: string, table: string, element = 0): Row | undefined {
    return this.tables.row(table, this.number(field, element));
  }
}
