import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { isSameData } from '../../common/collections';
import type { TableInfo, TableSummary } from '../../worker/contract';
import { useLoad, type Query } from '../work/use-query';
import { untilQuiet, worker } from '../client/worker-client';
import { Cancelled, QueryFallback } from '../controls/empty-state';
import { onDemand } from '../controls/on-demand';
import type { RecordExtras } from '../record/record-panel';
import { addressIn } from '../routing/route';
import { useRoute } from '../routing/router';
import { MissingTable } from '../work/missing-table';
import { usePreferences } from '../work/preferences';
import { useTableSummary } from '../work/workspace-store';
import { TableBody } from './table-body';
import { TableHeader } from './table-header';
import { UnreadableCopy } from './unreadable-copy';
import { specIn, useTableRows } from './use-table-rows';
import '../record/record.css';
import './table.css';

const RecordPanel = onDemand(async () => (await import('../record/record-panel')).RecordPanel);

/** Most edits leave the description as it was. It then stays the same object, and the columns are not laid out again. */
function useTableInfo(table: string): Query<TableInfo> {
  const last = useRef<TableInfo>(undefined);
  return useLoad(table, async (options) => {
    const info = await worker.call('table.describe', { table }, options);
    if (!last.current || !isSameData(info, last.current)) last.current = info;
    return last.current;
  });
}

// Fewer are sorted and searched within a frame or two anyway.
const ROWS_WORTH_PREPARING = 10_000;
const LONGEST_WAIT_MS = 5000;

/** Once the table is on screen, the idle worker gets ready for its first sort and search. */
function usePreparedTable({ name: table, active }: TableSummary): void {
  const isLarge = (active.rowCount ?? 0) >= ROWS_WORTH_PREPARING;
  useEffect(() => {
    if (!isLarge) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    untilQuiet(LONGEST_WAIT_MS, signal)
      .then(() => worker.call('table.prepare', { table }, { signal, isBackground: true }))
      // A failure is reported by the sort or the search.
      .catch(() => undefined);
    return () => controller.abort();
  }, [table, isLarge]);
}

interface OpenTableProps {
  readonly summary: TableSummary;
  readonly extras: RecordExtras;
  readonly onCancel: () => void;
}

function OpenTable({ summary, extras, onCancel }: OpenTableProps): ReactElement {
  const { name } = summary;
  const { params } = useRoute();
  const { q, sort, id, row } = params;
  const spec = useMemo(() => specIn(name, { q, sort }), [name, q, sort]);
  const info = useTableInfo(name);
  const view = useTableRows(name);
  usePreparedTable(summary);
  const link = useMemo(() => {
    const address = addressIn({ id, row });
    return address && { table: name, address };
  }, [name, id, row]);
  const showsRecord = usePreferences((state) => state.showsRecord);
  const table = info.failure ? undefined : info.data;

  return (
    <div className="view-split">
      <div className="view">
        <TableHeader summary={summary} info={table} />
        {table ? (
          <TableBody summary={summary} info={table} spec={spec} view={view} />
        ) : (
          <QueryFallback query={info} subject={name} onCancel={onCancel} />
        )}
      </div>
      {table && link && showsRecord && <RecordPanel link={link} extras={extras} />}
    </div>
  );
}

export function TableView({ name, extras }: { name: string; extras: RecordExtras }): ReactElement {
  const summary = useTableSummary(name);
  const [cancelled, setCancelled] = useState<string>();
  if (cancelled !== undefined && cancelled !== name) setCancelled(undefined);
  if (!summary) return <MissingTable name={name} />;
  if (summary.active.state === 'file' && cancelled !== name)
    return (
      <OpenTable
        key={summary.active.id}
        summary={summary}
        extras={extras}
        onCancel={() => setCancelled(name)}
      />
    );
  return (
    <div className="view">
      <TableHeader summary={summary} />
      {cancelled === name ? (
        <Cancelled title="Reading was cancelled" again="Read again" onAgain={() => setCancelled(undefined)} />
      ) : (
        <UnreadableCopy name={summary.name} copy={summary.active} />
      )}
    </div>
  );
}
