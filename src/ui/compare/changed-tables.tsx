import type { ReactElement } from 'react';
import type { TableVerdict } from '../../worker/compare/overview';
import { countOf, formatCount, joinPresent } from '../controls/format';
import { useRoute } from '../routing/router';
import { compareHref } from './compare-params';

export type ChangedTable = TableVerdict & { readonly status: 'changed' };

const COUNTS = [
  ['added', 'Rows added'],
  ['removed', 'Removed'],
  ['changed', 'Changed'],
  ['same', 'Same'],
] as const;
const COLUMNS_NAMED = 4;

function columnsOf({ changedColumns, unmatchedColumns }: ChangedTable): string {
  const rest = changedColumns.length - COLUMNS_NAMED;
  return joinPresent(
    ' · ',
    changedColumns.slice(0, COLUMNS_NAMED).join(', ') + (rest > 0 ? ` +${rest}` : ''),
    unmatchedColumns > 0 && `${countOf(unmatchedColumns, 'column')} on one side only`,
  );
}

export function ChangedTables({ tables }: { tables: readonly ChangedTable[] }): ReactElement {
  const { params } = useRoute();
  return (
    <section className="card">
      <table className="list-table changed-tables" aria-label="Changed tables">
        <thead>
          <tr>
            <th scope="col">Changed table</th>
            {COUNTS.map(([key, heading]) => (
              <th key={key} scope="col" className="numeric">
                {heading}
              </th>
            ))}
            <th scope="col">Changed columns</th>
          </tr>
        </thead>
        <tbody>
          {tables.map((table) => (
            <tr key={table.name}>
              <th scope="row">
                <a href={compareHref(table.name, params)}>{table.name}</a>{' '}
                {table.isGuessed && <span className="tag">guessed</span>}
              </th>
              {COUNTS.map(([key]) => (
                <td key={key} className={table.counts[key] > 0 ? `numeric change-${key}` : 'numeric zero'}>
                  {formatCount(table.counts[key])}
                </td>
              ))}
              <td className="muted small">{columnsOf(table)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
