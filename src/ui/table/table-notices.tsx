import type { ReactElement } from 'react';
import type { TableInfo, TableSummary } from '../../worker/contract';
import { useLoad, useQuery } from '../work/use-query';
import { untilQuiet, worker } from '../client/worker-client';
import { NoticeBar } from '../controls/notice-bar';
import { onDemand } from '../controls/on-demand';
import { CopyNotices } from '../files/copy-notices';
import { DownloadDefinitionsButton } from '../files/download-definitions';
import { SuggestedTable } from '../files/read-as-table';
import { href, tableHref } from '../routing/route';
import { useHasServerRows, useWorkspace } from '../work/workspace-store';
import { EncodingSelect, useEncoding } from './encoding-select';

interface TableNoticesProps {
  readonly summary: TableSummary;
  readonly info: TableInfo;
  /** The pass over all rows waits until the first of them are on screen. */
  readonly hasRows: boolean;
}

const ServerRowsNotice = onDemand(
  async () => (await import('../server/server-rows-notice')).ServerRowsNotice,
);

const LONGEST_WAIT_MS = 1000;

export function TableNotices({ summary, info, hasRows }: TableNoticesProps): ReactElement {
  const { active } = summary;
  const faults =
    useLoad(hasRows ? info.name : undefined, async (options) => {
      await untilQuiet(LONGEST_WAIT_MS, options.signal);
      return worker.call('problems.inTable', { table: info.name }, options);
    }).data ?? [];
  const hasServerRows = useHasServerRows(summary.name);
  const encoding = useEncoding(active.id);
  const chosenSlot = useWorkspace((state) => state.choices.localeSlot);
  const localeNames = useWorkspace((state) => state.summary?.localeNames) ?? [];
  const filled = useQuery('workspace.filledLocale', hasRows ? {} : undefined).data;
  const ownLocale = localeNames[info.localeSlot ?? -1];
  const isOtherLocale = chosenSlot === undefined && !!filled && !!ownLocale && ownLocale !== filled;
  const filledSlots = useQuery('table.locales', isOtherLocale ? { table: info.name } : undefined).data ?? [];
  const lastLayoutNotice =
    info.source === 'inferred' ? info.notices.findLast(({ kind }) => kind === 'layout') : undefined;

  return (
    <div className="table-notices">
      <CopyNotices summary={summary} />
      <SuggestedTable summary={summary} />
      {hasServerRows && <ServerRowsNotice summary={summary} />}
      {info.notices.map((notice) => (
        <NoticeBar
          key={notice.message}
          severity={notice.severity}
          actions={
            notice.kind === 'not-applied' ? (
              <a href={href(['files'], { statements: info.name })}>List them</a>
            ) : (
              notice === lastLayoutNotice && <DownloadDefinitionsButton />
            )
          }
        >
          {notice.message}
        </NoticeBar>
      ))}
      {faults.map(({ kind, severity, message, filter }) => (
        <NoticeBar
          key={kind}
          severity={severity}
          actions={kind === 'invalid-text' && <EncodingSelect file={active.id} />}
        >
          {message} <a href={tableHref(info.name, { q: filter })}>Show the rows</a>
        </NoticeBar>
      ))}
      {encoding !== 'utf-8' && !faults.some(({ kind }) => kind === 'invalid-text') && (
        <NoticeBar severity="info" actions={<EncodingSelect file={active.id} />}>
          This file’s text is read as {encoding}, as you chose.
        </NoticeBar>
      )}
      {filledSlots.length > 0 && (
        <NoticeBar severity="info">
          Most of this file’s text is in {ownLocale}, not {filled}, so it is shown and exported in {ownLocale}{' '}
          until you choose a Locale.
        </NoticeBar>
      )}
      {chosenSlot !== undefined && info.localeSlot !== undefined && chosenSlot !== info.localeSlot && (
        <NoticeBar severity="info">
          This file has no {localeNames[chosenSlot]} text, so it shows {localeNames[info.localeSlot]} (slot{' '}
          {info.localeSlot}).
        </NoticeBar>
      )}
    </div>
  );
}
