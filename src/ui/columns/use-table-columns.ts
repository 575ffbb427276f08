import { useCallback, useMemo } from 'react';
import type { CellValue, ColumnIndex, ColumnInfo, SortTerm, TableInfo } from '../../worker/contract';
import { cellContent, type NumberFormat } from '../cells/cell-content';
import { CELL_PADDING, contentWidth, fitsIn, textWidth } from '../cells/measure';
import { columnTip } from '../cells/tips';
import { useQuery } from '../work/use-query';
import type { CellRenderer } from '../grid/grid-body-row';
import {
  useGridColumns,
  type ColumnLayout,
  type GridColumn,
  type GridColumns,
  type GridColumnsOptions,
} from '../grid/use-grid-columns';
import { setParams } from '../routing/router';
import { changeTableSettings, type TableSettings } from '../work/preferences';
import { forOffered, hiddenByRule, useColumnSettings } from './column-settings';
import { printSort } from '../../common/sort-terms';

// The padding, the menu button and the sort arrow.
export const HEADER_EXTRAS = 48;
const MAX_WIDTH = 300;
// Room for about three badges, in whatever font the system has.
const MAX_FLAGS_TEXT = 'abcdefghijklmnopqrstuvwxyz'.repeat(3).slice(0, 66);

function formatOf(
  { name, type, role }: ColumnInfo,
  formats: TableSettings['formats'],
): NumberFormat | undefined {
  return type === 'int' ? (formats?.[name] ?? (role === 'locale-mask' ? 'hex' : undefined)) : undefined;
}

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
  readonly hexColumns: readonly ColumnIndex[];
  /** Locale masks, which start hidden, are not counted. */
  readonly hiddenCount: number;
}

const FIRST_SCREEN_COLUMNS = 4;
const BARE_ZERO = { content: 0, fits: true } as const;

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

/** Ties a grid's headers to the order in the URL. */
export function useSorting(
  terms: readonly SortTerm[],
): Pick<GridColumnsOptions, 'sorting' | 'onSortingChange'> {
  const sorting = useMemo(
    () => terms.map(({ column, descending }) => ({ id: column, desc: descending })),
    [terms],
  );
  const byName = (id: string): boolean => terms.some((term) => term.column === id && term.byName);
  return {
    sorting,
    onSortingChange: (next) =>
      setSort(next.map(({ id, desc }) => ({ column: id, descending: desc, byName: byName(id) }))),
  };
}

/** The order that a plain click on a header would give. */
export function sortAfterClick({ model, sort }: TableColumns, column: string): SortTerm[] {
  const next = model.getColumn(column)?.getNextSortingOrder();
  const byName = sort.some((term) => term.column === column && term.byName);
  return next ? [{ column, descending: next === 'desc', byName }] : [];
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
  const { formats, visibility, hides, order, pinned, widths } = settings;
  const uniform = useQuery('column.uniform', hides && { table: info.name }).data;
  const slots = useQuery('table.locales', settings.showsAllLocales ? { table: info.name } : undefined).data;
  const idName = info.columns.find((column) => column.isId)?.name;

  const offered = useMemo(() => offeredColumns(info.columns, slots), [info, slots]);
  const columns = useMemo(() => {
    const stored = offered.map((column) => gridColumnOf(column, formats?.[column.name]));
    return idName === undefined ? [RECORD_INDEX, ...stored] : stored;
  }, [offered, formats, idName]);

  const layout = useMemo(() => {
    const masks = info.columns.filter(({ role }) => role === 'locale-mask').map(({ name }) => name);
    const hidden = [...masks, ...hiddenByRule(info, hides, uniform)].map((name) => [name, false] as const);
    const own = {
      visibility: { ...Object.fromEntries(hidden), ...visibility },
      order: order ?? defaultOrder(info),
      pinned: pinned ?? [idName ?? RECORD_INDEX.name],
      widths: widths ?? {},
    };
    return forOffered(own, info.columns, offered);
  }, [info, offered, idName, hides, uniform, visibility, order, pinned, widths]);

  // Only the user's own ticks are stored, as the rest follows from the file.
  function changeLayout(change: Partial<ColumnLayout>): void {
    const ticks = Object.entries(change.visibility ?? {}).filter(
      ([name, is]) => is !== layout.visibility[name],
    );
    changeTableSettings(info.name, {
      ...change,
      visibility: { ...visibility, ...Object.fromEntries(ticks) },
    });
  }

  const terms = useMemo(
    () =>
      sort.map((term) => ({
        ...term,
        column: ownName(info.columns, term.column),
      })),
    [info, sort],
  );

  const grid = useGridColumns({
    columns,
    layout,
    onLayoutChange: changeLayout,
    ...useSorting(terms),
  });

  const renderCell = useCallback<CellRenderer<CellValue>>(
    (value, { index, width }) => {
      const column = info.columns[index];
      const format = column && formatOf(column, formats);
      const isBareZero =
        value.stored === '0' && (value.kind === 'number' || (value.kind === 'flags' && !value.isAll));
      if (isBareZero && format !== 'hex') return BARE_ZERO;
      const room = width - CELL_PADDING;
      return {
        content: cellContent(value, { width: room, format, bits: column?.bits }),
        fits: (format ?? 'names') === 'names' && fitsIn(value, room),
      };
    },
    [info, formats],
  );

  const hexColumns = offered
    .filter((column) => formatOf(column, formats) === 'hex')
    .map(({ index }) => index);
  const hidden = offered.filter(
    ({ name, role }) => role !== 'locale-mask' && layout.visibility[name] === false,
  );
  return { ...grid, renderCell, sort: terms, hexColumns, hiddenCount: hidden.length };
}
