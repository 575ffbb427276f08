import type { ReactElement } from 'react';
import type { RowLink } from '../../query/cell-value';
import { useQuery } from '../client/use-query';
import { Busy } from '../controls/busy';
import { countOf } from '../controls/format';
import { tableHref } from '../routing/route';
import { useTables } from '../workspace/workspace-store';

export function ReferencedBy({ link }: { link: RowLink }): ReactElement {
  const { data, failure, isPending, progress } = useQuery('record.references', link);
  const guessed = useTables().filter(({ layout }) => layout?.source === 'inferred').length;
  const references = isPending ? undefined : data;
  return (
    <div className="record-section references">
      <h3 className="section-title">Referenced by</h3>
      {isPending && <Busy label="Looking" progress={progress} />}
      {failure && <p className="muted">{failure.message}</p>}
      {references?.length === 0 && <p className="muted">No open table points at this row.</p>}
      <ul className="reference-list">
        {references?.map(({ table, column, count, filter }) => (
          <li key={`${table}.${column}`}>
            <a href={tableHref(table, { q: filter })}>
              <span className="truncate">
                {table}.{column}
              </span>{' '}
              <span className="muted">{countOf(count, 'row')}</span>
            </a>
          </li>
        ))}
      </ul>
      {references && guessed > 0 && (
        <p className="dim small">Not searched: {countOf(guessed, 'table')} with no definition.</p>
      )}
    </div>
  );
}
