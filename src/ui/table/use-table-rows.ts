import { useRef } from 'react';
import type { CellValue } from '../../query/cell-value';
import type { ViewInfo } from '../../worker/api/table';
import type { ViewSpec } from '../../worker/workspace/views';
import { useLoad, type Query } from '../client/use-query';
import { worker } from '../client/worker';
import type { GridTarget } from '../grid/data-grid';
import { RowCache } from '../grid/row-cache';
import { addressIn } from '../routing/route';
import { useRouter } from '../routing/router';

export interface TableRows extends ViewInfo {
  readonly rows: RowCache<CellValue>;
  readonly target: GridTarget;
  readonly arrival: number;
}

// A tall screen's worth.
const FIRST_ROWS = 48;

/** The rows of a view, with the place where the grid should stand. */
export function useTableRows(spec: ViewSpec): Query<TableRows> {
  const arrival = useRouter((state) => state.arrival);
  const previous = useRef<TableRows>(undefined);
  const key = JSON.stringify([arrival, spec]);

  return useLoad(key, async (options) => {
    const { route, entry } = useRouter.getState();
    const last = previous.current;
    // A link leads to its row, and a new filter or order to the top. New files leave the grid where it is.
    const isArrival = last?.arrival !== arrival;
    const isSameView = last?.target.key === key;
    const address = isArrival ? addressIn(route.params) : undefined;
    const view = await worker.call('table.view', { spec: isSameView ? last.spec : spec, address }, options);
    const rows = new RowCache<CellValue>(view.length, (window) =>
      worker.call('table.rows', { spec: view.spec, ...window }),
    );
    const column = isArrival ? route.params['column'] : undefined;
    const target = isSameView ? last.target : { key, entry, isArrival, position: view.position, column };

    // The rows that replace those on screen are fetched first, so that the grid never blinks.
    const window = last?.rows.wanted;
    if (window && !isArrival) {
      await rows.want(
        isSameView ? window : { ...window, start: 0, end: Math.max(FIRST_ROWS, window.end - window.start) },
      );
    }
    const loaded = { ...view, rows, target, arrival };
    if (!options.signal?.aborted) previous.current = loaded;
    return loaded;
  });
}
