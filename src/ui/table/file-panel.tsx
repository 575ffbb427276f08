import { useId, useState, type ReactElement, type SubmitEvent } from 'react';
import type { TableInfo, TableSummary } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { formatSize } from '../../common/wording';
import { placeOf, saveTable } from '../files/copies';
import { readAsTable } from '../files/read-as-table';
import { href } from '../routing/route';
import { navigate, unlessLeft } from '../routing/router';
import { closeTable } from '../work/close-files';
import { EncodingSelect } from './encoding-select';

function TableChoice({ summary }: { summary: TableSummary }): ReactElement {
  const listId = useId();
  const known = useQuery('workspace.knownTables', {}).data ?? [];
  const [typed, setTyped] = useState('');

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const table = known.find((name) => name.toLowerCase() === typed.trim().toLowerCase()) ?? typed.trim();
    readAsTable(summary, table);
  }

  return (
    <form className="inline-group" onSubmit={onSubmit}>
      <label className="labelled">
        <span className="muted">Read as table</span>
        <input
          className="input"
          list={listId}
          placeholder={summary.name}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <datalist id={listId}>
        {known.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <button type="submit" className="button" disabled={typed.trim() === ''}>
        Apply
      </button>
    </form>
  );
}

/** What a table's file is, and what the user can say about it. */
export function FilePanel({ summary, info }: { summary: TableSummary; info?: TableInfo }): ReactElement {
  const { name, active } = summary;
  const isOfServer = summary.layout?.source === 'server';
  const shadowed = summary.copies.filter((copy) => copy.archive && copy.id !== summary.winnerId).map(placeOf);
  const rows = [
    ['File', active.path],
    ['Size', formatSize(active.size)],
    ...(info?.fileFacts ?? []),
    ['Shadowed copies', shadowed.join(', ')],
  ];

  function close(): void {
    void unlessLeft(closeTable(summary)).then((isClosed) => isClosed && navigate(href([])));
  }

  return (
    <div className="file-panel">
      <dl className="popup-section facts">
        {rows.map(
          ([label, value]) =>
            value && [<dt key={label}>{label}</dt>, <dd key={`${label} value`}>{value}</dd>],
        )}
      </dl>
      {active.state === 'file' && (
        <div className="popup-section">
          <EncodingSelect file={active.id} />
          {!isOfServer && <TableChoice summary={summary} />}
        </div>
      )}
      <div className="popup-section">
        <div className="inline-group">
          <button
            type="button"
            className="button"
            disabled={active.state !== 'file' || isOfServer}
            onClick={() => saveTable(name)}
          >
            Save the file
          </button>
          <button type="button" className="button" onClick={close}>
            Close this table
          </button>
        </div>
      </div>
    </div>
  );
}
