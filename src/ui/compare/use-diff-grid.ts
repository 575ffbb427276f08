import { useMemo, useRef, useState } from 'react';
import type {
  DiffCell,
  DiffColumnInfo,
  DiffInfo,
  DiffViewInfo,
  DiffViewSpec,
  RowAddress,
  SortTerm,
} from '../../worker/contract';
import { CELL_PADDING, textWidth } from '../cells/measure';
import { columnTip } from '../cells/tips';
import { useLoad, type Query } from '../work/use-query';
import { worker } from '../client/worker-client';
import { countOf, joinPresent } from '../../common/wording';
import type { GridTarget } from '../grid/data-grid';
import { RowCache } from '../grid/row-cache';
import {
  useGridColumns,
  type ColumnLayout,
  type GridColumn,
  type GridColumns,
} from '../grid/use-grid-columns';
import { addressIn } from '../routing/route';
import { useRouter } from '../routing/router';
import { HEADER_EXTRAS, useSorting } from '../columns/use-table-columns';
import { diffCellWidth } from './diff-cell';

const MAX_WIDTH = 240;
const MAX_CHANGED_WIDTH = 460;
const TIPS: Readonly<Record<DiffColumnInfo['kind'], string | undefined>> = {
  change: 'What became of the row.',
  position: 'The record index, from 0: in the new file or, for a removed row, in the old one.',
  label: 'What the row is called where a key points at it.',
  stored: undefined,
};
const ONLY_IN = {
  before: 'Only the baseline has this column.',
  after: 'Only the open file has this column.',
} as const;

function gridColumn(column: DiffColumnInfo, index: number): GridColumn {
  const { name, kind, facts, changedRows, onlyIn, samples } = column;
  const content = Math.max(0, ...samples.map(diffCellWidth)) + CELL_PADDING + 2;
  return {
    name,
    index,
    width: Math.max(
      Math.min(content, changedRows > 0 ? MAX_CHANGED_WIDTH : MAX_WIDTH),
      textWidth(name, 'header') + HEADER_EXTRAS,
    ),
    isNumeric: facts ? facts.type !== 'string' && facts.reading === undefined : kind === 'position',
    isGuess: facts?.isGuess ?? true,
    tip: joinPresent(
      '\n',
      facts ? columnTip(facts) : TIPS[kind],
      changedRows > 0 && `Changed in ${countOf(changedRows, 'row')}.`,
      onlyIn && ONLY_IN[onlyIn],
    ),
  };
}

export interface DiffColumns extends GridColumns {
  readonly sort: readonly SortTerm[];
}

/** A diff's columns, with the sort order of the URL. */
export function useDiffColumns(infos: readonly DiffColumnInfo[], sort: readonly SortTerm[]): DiffColumns {
  const [arranged, setArranged] = useState<Partial<ColumnLayout>>({});
  const columns = useMemo(() => infos.map(gridColumn), [infos]);
  const layout = useMemo(
    () => ({
      visibility: {},
      order: [],
      widths: {},
      pinned: infos.slice(0, 2).map(({ name }) => name),
      ...arranged,
    }),
    [infos, arranged],
  );
  const terms = useMemo(
    () =>
      sort.map((term) => ({
        ...term,
        column:
          infos.find(({ name }) => name.toLowerCase() === term.column.toLowerCase())?.name ?? term.column,
      })),
    [infos, sort],
  );
  const grid = useGridColumns({
    columns,
    layout,
    onLayoutChange: (change) => setArranged((last) => ({ ...last, ...change })),
    ...useSorting(terms),
  });
  return { ...grid, sort: terms };
}

export interface DiffRows extends DiffViewInfo {
  readonly spec: DiffViewSpec;
  /** The address that `linked` was found by. */
  readonly address: RowAddress | undefined;
  /** The columns that these rows have, which lag behind while a newer view is pending. */
  readonly columns: DiffInfo['columns'];
  readonly rows: RowCache<DiffCell>;
  readonly target: GridTarget;
}

/** The rows of a diff's view, with the place where the grid should stand. */
export function useDiffRows(spec: DiffViewSpec, { columns }: DiffInfo): Query<DiffRows> {
  const arrival = useRouter((state) => state.arrival);
  const previous = useRef<{ arrival: number; rows: RowCache<DiffCell> }>(undefined);
  const key = JSON.stringify([arrival, spec, columns.map(({ name }) => name)]);

  return useLoad(key, async (options) => {
    const { route, entry } = useRouter.getState();
    const isArrival = previous.current?.arrival !== arrival;
    const address = isArrival ? addressIn(route.params) : undefined;
    const view = await worker.call('compare.view', { spec, address }, options);
    const rows = new RowCache<DiffCell>(view.count, (window) =>
      worker.call('compare.rows', { spec, ...window }),
    );
    // The first screen is fetched before it replaces the last, so that the grid never blinks.
    const window = previous.current?.rows.wanted;
    if (window) await rows.want({ ...window, start: 0, end: window.end - window.start });
    if (!options.signal?.aborted) previous.current = { arrival, rows };
    return {
      ...view,
      spec,
      address,
      columns,
      rows,
      target: { key, entry, isArrival, position: view.position },
    };
  });
}
