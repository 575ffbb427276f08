import { useRef } from 'react';
import type { DiffCell } from '../../query/compare/diff-cells';
import type { DiffInfo, DiffViewInfo } from '../../worker/api/compare';
import type { DiffViewSpec } from '../../worker/compare/diff-views';
import { useLoad, type Query } from '../client/use-query';
import { worker } from '../client/worker';
import type { GridTarget } from '../grid/data-grid';
import { RowCache } from '../grid/row-cache';
import { addressIn } from '../routing/route';
import { useRouter } from '../routing/router';

export interface DiffRows extends DiffViewInfo {
  readonly spec: DiffViewSpec;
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
    return { ...view, spec, columns, rows, target: { key, entry, isArrival, position: view.position } };
  });
}
