/** The server's creatures, as the faction views need them. */
import type { RecordIndex } from '../../formats/table-file';
import { cellValue, type RowLink } from '../../query/cell-value';
import { foldText } from '../../query/filter/match-text';
import { printComparison } from '../../query/filter/syntax';
import { addressOf, followKey } from '../../query/keys';
import { rowLabel } from '../../query/row-label';
import { NO_LINKS, readingsOf, type Column, type Table } from '../../query/table';
import type { Derived } from '../derived';
import type { Workspace } from '../workspace';

export interface Creature {
  readonly entry: number;
  readonly name: string;
  readonly link: RowLink;
  /** The ID of its FactionTemplate. */
  readonly template: number;
  /** The names of its flags that stop a fight which the faction rules predict. */
  readonly peacefulFlags: readonly string[];
}

const CREATURES = 'world.creature_template';
/** Where the cores keep the templates of objects. */
const OBJECT_TABLES: readonly string[] = [
  'world.gameobject_template',
  'world.gameobject_template_addon',
  'world.gameobject_overrides',
];

/** MaNGOS has one for each side. */
function templateColumns(table: Table): Column[] {
  return table.columns.filter(
    (column) =>
      column.type === 'int' &&
      readingsOf(column).some((reading) => reading.kind === 'key' && reading.table === 'FactionTemplate'),
  );
}

export class Creatures {
  readonly #table: Table;
  readonly #columns: readonly Column[];
  /** One row for each creature, with its name in the form that is searched. */
  readonly #names = new Map<RecordIndex, string>();
  readonly #byTemplate = new Map<number, RecordIndex[]>();

  constructor(table: Table) {
    this.#table = table;
    this.#columns = templateColumns(table);
    for (let row = 0; row < table.rowCount; row++) {
      if (this.#rowOf(table.idColumn?.cell.read(row) ?? 0) !== row) continue;
      this.#names.set(row, foldText(rowLabel(table, row, NO_LINKS)));
      for (const template of this.#templatesAt(row)) {
        const rows = this.#byTemplate.get(template) ?? [];
        rows.push(row);
        this.#byTemplate.set(template, rows);
      }
    }
  }

  /** vMaNGOS has a row for each patch, and a key leads to the one that counts. */
  #rowOf(entry: number): RecordIndex | undefined {
    const target = followKey({ kind: 'key', table: CREATURES }, entry, 32, { table: () => this.#table });
    return target.state === 'found' ? target.row : undefined;
  }

  #templatesAt(row: RecordIndex): Set<number> {
    return new Set(this.#columns.map(({ cell }) => cell.read(row)));
  }

  #describe(row: RecordIndex, template = this.#columns[0]?.cell.read(row) ?? 0): Creature {
    const table = this.#table;
    const terms = table.columns.flatMap((column) => {
      const value = column.meaning.reading && cellValue(table, column, row, NO_LINKS);
      if (value?.kind === 'flags') return value.badges.map(({ flag }) => flag);
      return value?.kind === 'enum' ? value.term : [];
    });
    return {
      entry: table.idColumn?.cell.read(row) ?? 0,
      name: rowLabel(table, row, NO_LINKS),
      link: { table: table.name, address: addressOf(table, row) },
      template,
      peacefulFlags: [...new Set(terms.flatMap((term) => (term?.preventsFight ? term.name : [])))],
    };
  }

  /** Undefined unless that creature has that template. */
  withEntry(entry: number, template: number): Creature | undefined {
    const row = this.#rowOf(entry);
    return row !== undefined && this.#templatesAt(row).has(template)
      ? this.#describe(row, template)
      : undefined;
  }

  /** The one with that entry, then whole names, then names that start with the text, then the rest. */
  search(text: string, limit: number): Creature[] {
    const needle = foldText(text.trim());
    const own = /^\d+$/.test(needle) ? this.#rowOf(Number(needle)) : undefined;
    const rank = (name: string): number => Number(name !== needle) + Number(!name.startsWith(needle));
    const named =
      own === undefined && needle ? [...this.#names].filter(([, name]) => name.includes(needle)) : [];
    const rows =
      own === undefined ? named.toSorted(([, a], [, b]) => rank(a) - rank(b)).map(([row]) => row) : [own];
    return rows.slice(0, limit).map((row) => this.#describe(row));
  }

  /** How many have one of these templates. */
  count(templates: readonly number[]): number {
    return new Set(templates.flatMap((template) => this.#byTemplate.get(template) ?? [])).size;
  }

  /** The first of those that have one of these templates. */
  list(templates: readonly number[], limit: number): Creature[] {
    const found = templates.flatMap((template) =>
      (this.#byTemplate.get(template) ?? []).map((row) => ({ row, template })),
    );
    return found.slice(0, limit).map(({ row, template }) => this.#describe(row, template));
  }

  /** The filter that gives them in their table. */
  filter(templates: readonly number[]): string {
    return this.#columns.map(({ name }) => printComparison([name], '=', templates.map(String))).join(' or ');
  }
}

const INDEXES: Derived<Creatures | undefined> = { max: 1 };

/** Undefined unless a creature_template with templates in it is open. */
export function creaturesOf(workspace: Workspace): Promise<Creatures | undefined> {
  return workspace.derive(INDEXES, '', async (reading) => {
    const table = await reading.tableIfReadable(CREATURES);
    return table?.idColumn && templateColumns(table).length > 0 ? new Creatures(table) : undefined;
  });
}

/** The IDs of the templates that a creature or an object has. Undefined without creatures to go by. */
export async function templatesInUse(workspace: Workspace): Promise<Set<number> | undefined> {
  if (!(await creaturesOf(workspace))) return undefined;
  const used = new Set<number>();
  for (const name of [CREATURES, ...OBJECT_TABLES]) {
    const table = await workspace.tableIfReadable(name);
    if (!table) continue;
    for (const { cell } of templateColumns(table)) {
      for (let row = 0; row < table.rowCount; row++) used.add(cell.read(row));
    }
  }
  return used;
}
