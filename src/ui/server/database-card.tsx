import { useState, type ReactElement } from 'react';
import { fileNameOf } from '../../common/paths';
import { countOf, formatCount, formatSize, joinPresent } from '../../common/wording';
import { NoticeBar } from '../controls/notice-bar';
import { href } from '../routing/route';
import { useRouter } from '../routing/router';
import { useQuery } from '../work/use-query';
import { useTables } from '../work/workspace-store';
import './server.css';

const SHOWN_AT_ONCE = 100;

/** The open dumps, and the statements of theirs that were not applied. */
export function DatabaseCard(): ReactElement | null {
  const table = useRouter(({ route }) => route.params['statements']);
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const info = useQuery('server.database', { table, limit }).data;
  const tableCount = useTables().filter(({ layout }) => layout?.source === 'server').length;
  if (!info) return null;
  const { core, mixedCores, files, skipped, skippedCount, hasMore } = info;
  const size = formatSize(files.reduce((sum, file) => sum + file.size, 0));
  const privateFiles = files.filter(({ isPrivate }) => isPrivate).map(({ path }) => path);
  return (
    <section className="card" aria-label="Server database">
      <div className="card-header">
        <h2>Server database</h2>
        <span className="muted">
          {joinPresent(
            ' · ',
            core,
            `${countOf(tableCount, 'table')} from ${countOf(files.length, 'file')}`,
            size,
          )}
        </span>
      </div>
      {mixedCores && <NoticeBar severity="warning">{mixedCores}</NoticeBar>}
      {privateFiles.length > 0 && (
        <NoticeBar severity="info">
          Accounts and characters are not stored in this browser. After a reload, drop{' '}
          {privateFiles.length === 1 ? privateFiles[0] : `those ${privateFiles.length} files`} again.
        </NoticeBar>
      )}
      {files.map(
        ({ path, cut }) =>
          cut && (
            <NoticeBar key={path} severity="warning">
              {path}: {cut}
            </NoticeBar>
          ),
      )}
      {skippedCount === 0 ? (
        <p className="card-row muted">Every statement{table && ` on ${table}`} was applied.</p>
      ) : (
        <>
          <NoticeBar
            severity="warning"
            actions={table && <a href={href(['files'])}>Show those of all tables</a>}
          >
            {countOf(skippedCount, 'statement')}
            {table && ` on ${table}`} {skippedCount === 1 ? 'was' : 'were'} not applied, so{' '}
            {table ? 'it' : 'the tables'} may differ from the server’s. Only CREATE TABLE, and INSERT, REPLACE
            and DELETE with literal values, are read. For the server’s true state, dump the live database.
          </NoticeBar>
          <table className="list-table statements" aria-label="Statements not applied">
            <thead>
              <tr>
                <th>File</th>
                <th className="numeric">Line</th>
                <th>Statement</th>
              </tr>
            </thead>
            <tbody>
              {skipped.map(({ path, line, text, reason, count }, at) => (
                <tr key={at}>
                  <td data-tip={path}>{fileNameOf(path)}</td>
                  <td className="numeric">{line}</td>
                  <td>
                    <code>{text}</code>{' '}
                    <span className="muted">
                      {joinPresent(' ', reason, count > 1 && `And ${formatCount(count - 1)} more after it.`)}
                    </span>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      {hasMore && (
        <div className="card-row">
          <button type="button" className="link-button" onClick={() => setLimit(limit * 4)}>
            Show more
          </button>
        </div>
      )}
    </section>
  );
}
