import { create } from 'zustand';
import type { NumberFormat } from '../cells/cell-content';
import type { ColumnLayout } from '../grid/use-grid-columns';

type Theme = 'system' | 'light' | 'dark';

/** How the user has set up one table's columns. What is left out has its default. */
export interface TableSettings extends Partial<ColumnLayout> {
  readonly formats?: Readonly<Record<string, NumberFormat>>;
  readonly showsAllLocales?: boolean;
  /** A rule, not a list: another file of the table may fill other columns. `constant` hides the empty too. */
  readonly hides?: 'empty' | 'constant';
}

export interface Preferences {
  readonly theme: Theme;
  readonly showsTableList: boolean;
  readonly showsRecord: boolean;
  readonly hidesEmptyFields: boolean;
  /** The server core whose rules the faction views follow, where a link names none. */
  readonly factionRules?: string;
  readonly showsDescriptions: boolean;
  /** Where the IDs of the user's new rows start. Undefined for above each table's highest. */
  readonly firstId?: number;
  /** By table name in lower case. */
  readonly tables: Readonly<Record<string, TableSettings>>;
}

// Below this width, as at 200% zoom, the table list starts collapsed.
const ROOM_FOR_LIST = 900;

export const usePreferences = create<Preferences>(() => ({
  theme: 'system',
  showsTableList: window.innerWidth >= ROOM_FOR_LIST,
  showsRecord: true,
  hidesEmptyFields: false,
  showsDescriptions: false,
  tables: {},
}));

const NO_SETTINGS: TableSettings = {};

export function useTableSettings(table: string): TableSettings {
  return usePreferences(({ tables }) => tables[table.toLowerCase()] ?? NO_SETTINGS);
}

/** Undefined puts the table's defaults back. */
export function changeTableSettings(table: string, change: TableSettings | undefined): void {
  const key = table.toLowerCase();
  usePreferences.setState(({ tables }) => ({
    tables: { ...tables, [key]: change ? { ...tables[key], ...change } : NO_SETTINGS },
  }));
}
