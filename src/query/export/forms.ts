import type { Links, Table } from '../table';
import { azerothCoreScript, serverTable } from './azerothcore';
import { spreadsheetCsv, wowToolsCsv } from './csv';
import { jsonArray } from './json';
import { mysqlColumnLimit, mysqlScript } from './mysql';
import { MAX_SQLITE_COLUMNS, sqliteScript } from './sqlite';
import { COMMA_FORM_NAME, wdbxCsv } from './wdbx';

export type ExportForm =
  | 'csv'
  | 'csv-names'
  | 'json'
  | 'csv-wowtools'
  | 'csv-wdbx'
  | 'csv-wdbx-comma'
  | 'sql-mysql'
  | 'sql-sqlite'
  | 'sql-azerothcore';

/** An item of the Export menu. Plain data, so it can leave the worker. */
export interface FormChoice {
  readonly id: ExportForm;
  readonly name: string;
}

interface FormDefinition {
  readonly name: string;
  /** What follows the table's name in the file's name. */
  readonly ending: string;
  /** Goes before the ending of a single download, so that forms with one ending get different names. */
  readonly tag?: string;
  readonly mediaType: string;
  /** The file's text, in about one piece a row. `note` is told what the form could not hold. */
  readonly write: (
    table: Table,
    rows: Uint32Array,
    links: Links,
    note: (text: string) => void,
  ) => Iterable<string>;
  /** Why a table cannot take this form; undefined when it can. */
  readonly whyNot?: (table: Table) => string | undefined;
}

const CSV = 'text/csv;charset=utf-8';
const SQL = 'application/sql';

function tooManyColumns({ columns: { length } }: Table, limit: number): string | undefined {
  if (length === 0) return 'it has no columns';
  return length > limit ? `it has ${length} columns, and the database has room for ${limit}` : undefined;
}

/** In menu order. */
export const FORMS: Readonly<Record<ExportForm, FormDefinition>> = {
  csv: { name: 'CSV', ending: '.csv', mediaType: CSV, write: (table, rows) => spreadsheetCsv(table, rows) },
  'csv-names': {
    name: 'CSV with names',
    tag: '.names',
    ending: '.csv',
    mediaType: CSV,
    write: spreadsheetCsv,
  },
  json: { name: 'JSON', ending: '.json', mediaType: 'application/json', write: jsonArray },
  'csv-wowtools': {
    name: 'CSV for wow.tools',
    tag: '.wowtools',
    ending: '.csv',
    mediaType: CSV,
    write: wowToolsCsv,
  },
  'csv-wdbx': {
    name: 'CSV for WDBX Editor',
    tag: '.wdbx',
    ending: '.csv',
    mediaType: CSV,
    write: (table, rows, _, note) => wdbxCsv(table, rows, '.', note),
  },
  'csv-wdbx-comma': {
    name: COMMA_FORM_NAME,
    tag: '.wdbx-comma',
    ending: '.csv',
    mediaType: CSV,
    write: (table, rows, _, note) => wdbxCsv(table, rows, ',', note),
  },
  'sql-mysql': {
    name: 'SQL for MySQL',
    ending: '.mysql.sql',
    mediaType: SQL,
    write: mysqlScript,
    whyNot: (table) => tooManyColumns(table, mysqlColumnLimit(table)),
  },
  'sql-sqlite': {
    name: 'SQL for SQLite',
    ending: '.sqlite.sql',
    mediaType: SQL,
    write: sqliteScript,
    whyNot: (table) => tooManyColumns(table, MAX_SQLITE_COLUMNS),
  },
  'sql-azerothcore': {
    name: 'SQL for AzerothCore',
    ending: '.azerothcore.sql',
    mediaType: SQL,
    write: azerothCoreScript,
    whyNot: (table) =>
      serverTable(table) ? undefined : 'it is not one of the built-in 3.3.5a tables that AzerothCore has',
  },
};

/** The forms that a table can take; without a table, all of them. */
export function offeredForms(table?: Table): FormChoice[] {
  return Object.entries(FORMS)
    .filter(([, form]) => !table || form.whyNot?.(table) === undefined)
    .map(([id, { name }]) => ({ id: id as ExportForm, name }));
}

/** A sentence that says why the table cannot take the form; undefined when it can. */
export function refusalOf(table: Table, form: ExportForm): string | undefined {
  const { name, whyNot } = FORMS[form];
  const reason = whyNot?.(table);
  return reason && `${table.name} cannot be exported as ${name}: ${reason}.`;
}
