import type { ReactElement } from 'react';
import { countOf, formatCount } from '../../common/wording';
import type { DiffRecord, DiffViewSpec, TableSummary } from '../../worker/contract';
import { worker, type CallOptions } from '../client/worker-client';
import { CHANGE_LABELS, diffCellContent } from '../compare/diff-cell';
import { Busy } from '../controls/busy';
import { editCounts } from '../editing/edit-mode';
import { discardEdits } from '../editing/edit-store';
import { href, rowHref } from '../routing/route';
import { useLoad } from '../work/use-query';
import { RevertCell, RevertRow, TableActions } from './revert';

// A table's own page has the rest.
const LISTED_ROWS = 10;
const LISTED_CELLS = 12;

async function firstChanges(table: string, options: CallOptions): Promise<DiffRecord[]> {
  const spec: DiffViewSpec = { diff: { table, before: 'original' }, filter: '', sort: [] };
  const rows = await worker.call('compare.rows', { spec, start: 0, end: LISTED_ROWS, columns: [] }, options);
  const records = await Promise.all(
    rows.map(({ address }) => worker.call('compare.record', { spec: spec.diff, address }, options)),
  );
  return records.filter((record) => record !== null);
}

function ChangedRow({ table, record }: { table: string; record: DiffRecord }): ReactElement {
  const { change, label, id, records, link } = record;
  const cells = change === 'changed' ? record.cells : [];
  const name = (
    <>
      {label}{' '}
      <span className="dim">{id === undefined ? `row ${records.after ?? records.before}` : `ID ${id}`}</span>
    </>
  );
  return (
    <li className="card-row changed-row">
      <div>{link ? <a href={rowHref(link)}>{name}</a> : name}</div>
      <div>
        {change !== 'changed' && <span className={`change-${change}`}>{CHANGE_LABELS[change]}</span>}
        {cells.slice(0, LISTED_CELLS).map(({ name: column, cell }) => (
          <div key={column} className="changed-cell">
            <span className="muted">{column}</span>
            <span className="old-new">{diffCellContent(cell)}</span>
            {cells.length > 1 && <RevertCell table={table} record={record} column={column} />}
          </div>
        ))}
        {cells.length > LISTED_CELLS && (
          <a href={href(['changes', table])}>{countOf(cells.length - LISTED_CELLS, 'more cell')}</a>
        )}
      </div>
      <RevertRow table={table} record={record} />
    </li>
  );
}

export function TableCard({ table }: { table: TableSummary }): ReactElement | undefined {
  const { name, edits, active } = table;
  const listed = useLoad(edits?.failure ? undefined : name, (options) => firstChanges(name, options));
  if (!edits) return undefined;
  const total = edits.added + edits.removed + edits.changed;
  return (
    <section className="card change-panel" aria-label={name}>
      <div className="card-header">
        <h2>
          <a href={href(['changes', name])}>{name}</a>
        </h2>
        <span className="muted spacer">{editCounts(edits)}</span>
        {edits.failure ? (
          <button type="button" className="button compact" onClick={() => void discardEdits([active.id])}>
            Discard these edits for good
          </button>
        ) : (
          <TableActions table={table} />
        )}
      </div>
      {(edits.failure ?? listed.failure) && (
        <p role="alert" className="card-row">
          {edits.failure ?? listed.failure?.message}
        </p>
      )}
      {listed.isPending && !listed.data && (
        <div className="card-row">
          <Busy label="Comparing" progress={listed.progress} />
        </div>
      )}
      <ul>
        {listed.data?.map((record) => (
          <ChangedRow key={record.handle} table={name} record={record} />
        ))}
      </ul>
      {total > LISTED_ROWS && (
        <div className="card-row">
          <a href={href(['changes', name])}>Show all {formatCount(total)} rows</a>
        </div>
      )}
    </section>
  );
}
