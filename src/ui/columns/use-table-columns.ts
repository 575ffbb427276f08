import { useCallback, useMemo } from 'react';
import type { CellValue, ColumnInfo, SortTerm, TableInfo } from '../../worker/contract';
import { cellContent, type NumberFormat } from '../cells/cell-content';
import { CELL_PADDING, contentWidth, textWidth } from '../cells/measure';
import { columnTip } from '../cells/tips';
import { useQuery } from '../work/use-query';
import type { CellRenderer } from '../grid/grid-body-row';
import { useGridColumns, type GridColumn, type GridColumns } from '../grid/use-grid-columns';
import { setParams } from '../routing/router';
import { changeTableSettings } from '../work/preferences';
import { useColumnSettings } from './column-settings';
import { printSort } from '../../common/sort-terms';

// The padding, the menu button and the sort arrow.
const HEADER_EXTRAS = 48;
const MAX_WIDTH = 300;
// Room for about three badges, in whatever font the system has.
const MAX_FLAGS_TEXT = 'abcdefghijklmnopqrstuvwxyz'.repeat(3).slice(0, 66);

/** A table's column for the grid, at a width that fits. */
function gridColumnOf(column: ColumnInfo, format: NumberFormat = 'names'): GridColumn {
  const { name, index, widest, isGuess } = column;
  const showsNames = format === 'names' && column.reading !== undefined;
  const plainWidth = textWidth(format === 'hex' ? '0x00000000' : (widest?.stored.slice(0, 20) ?? ''));
  const content = widest && format === 'names' ? contentWidth(widest) : plainWidth;
  const fitted = Math.min(
    content + CELL_PADDING + 2,
    widest?.kind === 'flags' ? textWidth(MAX_FLAGS_TEXT, 'badge') : MAX_WIDTH,
  );
  return {
    name,
    index,
    width: Math.max(fitted, textWidth(name, 'header') + HEADER_EXTRAS),
    isNumeric: column.type !== 'string' && !showsNames,
    isGuess,
    tip: columnTip(column),
  };
}

export interface TableColumns extends GridColumns {
  readonly renderCell: CellRenderer<CellValue>;
  /** The URL's order, under the columns' own names. */
  readonly sort: readonly SortTerm[];
}

const FIRST_SCREEN_COLUMNS = 4;

const RECORD_INDEX: GridColumn = {
  name: '#',
  index: -1,
  width: 76,
  isNumeric: true,
  isGuess: true,
  tip: 'The record index, from 0. The file does not store it: this table has no ID column.',
};

export function setSort(terms: readonly SortTerm[]): void {
  setParams({ sort: printSort(terms) }, 'push');
}

function ownName(columns: readonly ColumnInfo[], name: string): string {
  const isName = (other: string): boolean =>
    [name, `${name}_lang`].some((form) => form.toLowerCase() === other.toLowerCase());
  const own = columns.find((column) => isName(column.name));
  const others = columns.filter(({ formerNames, serverNames = [] }) =>
    [...formerNames, ...serverNames].some(isName),
  );
  return (own ?? (others.length === 1 ? others[0] : undefined))?.name ?? name;
}

/** The columns that the locale setting puts on offer: each text once, or once for each filled slot. */
function offeredColumns(columns: readonly ColumnInfo[], slots: readonly number[] | undefined): ColumnInfo[] {
  if (!slots?.length) return columns.filter(({ role }) => role !== 'slot');
  return columns.filter(({ role, element }, at) =>
    role === 'slot' ? slots.includes(element) : columns[at + 1]?.role !== 'slot',
  );
}

/** The file's order, but for a name that would lie off the screen, as Spell's does at column 136. */
function defaultOrder({ columns, nameColumn, source }: TableInfo): string[] {
  const column = columns.find(({ name }) => name === nameColumn);
  return column && column.index >= FIRST_SCREEN_COLUMNS && source !== 'inferred' ? [column.name] : [];
}

/** A table's columns as the user has set them up, with the sort order of the URL. */
export function useTableColumns(info: TableInfo, sort: readonly SortTerm[]): TableColumns {
  const settings = useColumnSettings(info);
  const { formats, visibility, order, pinned, widths } = settings;
  const slots = useQuery('table.locales', settings.showsAllLocales ? { table: info.name } : undefined).data;
  const idName = info.columns.find((column) => column.isId)?.name;

  const columns = useMemo(() => {
    const stored = offeredColumns(info.columns, slots).map((column) =>
      gridColumnOf(column, formats?.[column.name]),
    );
    return idName === undefined ? [RECORD_INDEX, ...stored] : stored;
  }, [info, slots, formats, idName]);

  const layout = useMemo(() => {
    const masks = info.columns
      .filter(({ role }) => role === 'locale-mask')
      .map(({ name }) => [name, false] as const);
    return {
      visibility: { ...Object.fromEntries(masks), ...visibility },
      order: order ?? defaultOrder(info),
      pinned: pinned ?? [idName ?? RECORD_INDEX.name],
      widths: widths ?? {},
    };
  }, [info, idName, visibility, order, pinned, widths]);

  const terms = useMemo(
    () =>
      sort.map((term) => ({
        ...term,
        column: ownName(info.columns, term.column),
      })),
    [info, sort],
  );
  const sorting = useMemo(
    () => terms.map(({ column, descending }) => ({ id: column, desc: descending })),
    [terms],
  );

  const grid = useGridColumns({
    columns,
    layout,
    onLayoutChange: (change) => changeTableSettings(info.name, change),
    sorting,
    onSortingChange: (next) =>
      setSort(
        next.map(({ id, desc }) => ({
          column: id,
          descending: desc,
          byName: terms.some((term) => term.column === id && term.byName),
        })),
      ),
  });

  const renderCell = useCallback<CellRenderer<CellValue>>(
    (value, { index, name, width }) => {
      const column = info.columns[index];
      const format = formats?.[name] ?? (column?.role === 'locale-mask' ? 'hex' : undefined);
      const isBareZero = value.stored === '0' && (value.kind === 'number' || value.kind === 'flags');
      if (isBareZero && format !== 'hex') return 0;
      return cellContent(value, {
        width: width - CELL_PADDING,
        format: column?.type === 'int' ? format : undefined,
        bits: column?.bits,
      });
    },
    [info, formats],
  );

  return { ...grid, renderCell, sort: terms };
}
