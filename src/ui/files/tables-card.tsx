import { Download, X } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import type { TableSummary } from '../../worker/contract';
import { formatCount, formatSize, joinPresent } from '../../common/wording';
import { IconButton } from '../controls/icon-button';
import { tableHref } from '../routing/route';
import { navigate } from '../routing/router';
import { closeTable } from '../work/close-files';
import { placeOf, saveTable, showCopy } from './copies';

function TableRow({ table }: { table: TableSummary }): ReactElement {
  const { name, active, copies, layout } = table;
  const others = copies.filter(({ id }) => id !== active.id);
  const isWinner = active.id === table.winnerId;

  function openCopy(id: string): void {
    showCopy(table, id);
    navigate(tableHref(name));
  }

  return (
    <tr>
      <th scope="row">
        <a href={tableHref(name)}>{name}</a>
      </th>
      <td className="numeric">
        {active.mayHaveFewerRows && '≤'}
        {active.rowCount === undefined ? active.state : formatCount(active.rowCount)}
      </td>
      <td className="numeric muted">{active.state === 'file' && formatSize(active.size)}</td>
      <td className="muted">
        {joinPresent(' · ', active.format, layout?.buildLabel)}{' '}
        {layout?.isOtherBuild && <span className="tag warning">other build</span>}{' '}
        {layout?.source === 'inferred' && <span className="tag">guessed</span>}
      </td>
      <td className="file-source">
        {placeOf(active)} {!isWinner && <span className="tag warning">shadowed</span>}
        {others.length > 0 && (
          <div className="dim small">
            {isWinner && others.every(({ archive }) => archive) ? 'Shadows' : 'Also in'}{' '}
            {others.map((copy, place) => (
              <Fragment key={copy.id}>
                {place > 0 && ', '}
                <button type="button" className="link-button" onClick={() => openCopy(copy.id)}>
                  {placeOf(copy)}
                </button>
              </Fragment>
            ))}
          </div>
        )}
      </td>
      <td className="numeric">
        <IconButton
          icon={Download}
          label={`Save ${name}`}
          disabled={active.state !== 'file' || layout?.source === 'server'}
          onClick={() => saveTable(name)}
        />
        <IconButton icon={X} label={`Close the table ${name}`} onClick={() => void closeTable(table)} />
      </td>
    </tr>
  );
}

export function TablesCard({ tables }: { tables: readonly TableSummary[] }): ReactElement {
  return (
    <section className="card">
      <table className="list-table file-table">
        <thead>
          <tr>
            <th scope="col">Table</th>
            <th scope="col" className="numeric">
              Rows
            </th>
            <th scope="col" className="numeric">
              Size
            </th>
            <th scope="col">Format and build</th>
            <th scope="col">From</th>
            <th scope="col">
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {tables.map((table) => (
            <TableRow key={table.name} table={table} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
