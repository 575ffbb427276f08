import { useEffect, type ReactElement } from 'react';
import type { FileId, Result, TableSummary } from '../../worker/contract';
import { countOf, formatCount, joinPresent } from '../../common/wording';
import { worker } from '../client/worker-client';
import { Checkbox } from '../controls/inputs';
import { NoticeBar } from '../controls/notice-bar';
import { PopoverButton } from '../controls/popup-button';
import { useEditMode } from '../editing/edit-mode';
import { commitChangeset } from '../editing/edit-store';
import { addressParams, tableHref } from '../routing/route';
import { useQuery } from '../work/use-query';
import { chooseForFile, useWorkspace } from '../work/workspace-store';
import './server.css';

const NAMED_IDS = 6;
const SUSPENDED = {
  edits: 'This is your edited file. On the server, its rows win.',
  editing: 'This is the file, as editing is on. On the server, its rows win.',
  baseline: 'This is the file, as it is being compared with a baseline.',
} as const;

function firstIds(ids: readonly number[], count: number, limit = NAMED_IDS): string {
  return ids.slice(0, limit).join(', ') + (count > limit ? ` and ${formatCount(count - limit)} more` : '');
}

function Disagreements({ table, info }: { table: string; info: Result<'server.overlay'> }): ReactElement {
  const { changed, changedCount, addedIds, addedCount } = info;
  return (
    <div className="disagreements" role="region" aria-label="Where client and server disagree">
      {changedCount > 0 && (
        <table className="list-table">
          <thead>
            <tr>
              <th>ID</th>
              <th>Column</th>
              <th>Client</th>
              <th>Server</th>
            </tr>
          </thead>
          <tbody>
            {changed.flatMap(({ id, address, cells }) =>
              cells.map(({ column, client, server }) => (
                <tr key={`${id} ${column}`}>
                  <td>
                    <a href={tableHref(table, { ...addressParams(address), column })}>{id}</a>
                  </td>
                  <td>{column}</td>
                  <td>{client}</td>
                  <td>{server}</td>
                </tr>
              )),
            )}
          </tbody>
        </table>
      )}
      {changedCount > changed.length && (
        <p className="popup-section muted">
          These are the first {changed.length} of {formatCount(changedCount)} rows. Import them, and Changes
          lists all.
        </p>
      )}
      {addedCount > 0 && (
        <p className="popup-section">Only on the server: {firstIds(addedIds, addedCount, addedIds.length)}</p>
      )}
    </div>
  );
}

function hideWhileEditing(file: FileId): void {
  chooseForFile(file, () => ({ hidesServerRows: true }));
  const stop = useEditMode.subscribe(({ isOn }) => {
    if (isOn) return;
    stop();
    chooseForFile(file, () => ({ hidesServerRows: false }));
  });
}

/** Above a client table for which the dump has `_dbc` rows. */
export function ServerRowsNotice({
  summary: { name, active },
}: {
  summary: TableSummary;
}): ReactElement | null {
  const info = useQuery('server.overlay', { table: name }).data;
  const isHidden = useWorkspace(({ choices }) => choices.files[active.id]?.hidesServerRows === true);
  const isEditing = useEditMode(({ isOn }) => isOn);
  const isOnTop =
    info !== undefined && !info.suspendedBy && !isHidden && info.changedCount + info.addedCount > 0;
  // What is edited is the file, so that is what must be on screen.
  useEffect(() => {
    if (isEditing && isOnTop) hideWhileEditing(active.id);
  }, [isEditing, isOnTop, active.id]);
  if (!info) return null;
  const { serverTable, serverRowCount, refusal, changed, changedCount, addedIds, addedCount, suspendedBy } =
    info;
  const reason = suspendedBy ?? (isEditing ? 'editing' : undefined);
  const link = <a href={tableHref(serverTable)}>{serverTable}</a>;
  if (refusal) {
    return (
      <NoticeBar severity="info">
        The rows of {link} are not laid on top of this table: {refusal}.
      </NoticeBar>
    );
  }
  const ids = changed.map(({ id }) => id);
  const findings = joinPresent(
    ' ',
    changedCount > 0 &&
      `Client and server disagree in ${countOf(changedCount, 'row')}: ${firstIds(ids, changedCount)}.`,
    addedCount > 0 && `Only the server has ${countOf(addedCount, 'row')}: ${firstIds(addedIds, addedCount)}.`,
  );
  const actions = findings && (
    <span className="inline-group">
      {!suspendedBy && !isEditing && (
        <Checkbox
          checked={!isHidden}
          onChange={(isOn) => chooseForFile(active.id, () => ({ hidesServerRows: !isOn }))}
        >
          Server’s rows on top
        </Checkbox>
      )}
      <PopoverButton label="List the differences" face="List the differences">
        {() => <Disagreements table={name} info={info} />}
      </PopoverButton>
      <button
        type="button"
        className="button"
        onClick={() =>
          void commitChangeset((options) => worker.call('server.importRows', { table: name }, options))
        }
      >
        Import as edits
      </button>
    </span>
  );
  return (
    <NoticeBar severity={changedCount > 0 && suspendedBy === 'edits' ? 'warning' : 'info'} actions={actions}>
      The server takes {countOf(serverRowCount, 'row')} from {link}. {findings || 'They agree with the file.'}{' '}
      {findings && reason && SUSPENDED[reason]}
    </NoticeBar>
  );
}
