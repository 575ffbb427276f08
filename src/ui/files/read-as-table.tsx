import type { ReactElement } from 'react';
import type { TableSummary } from '../../worker/contract';
import { NoticeBar } from '../controls/notice-bar';
import { tableHref } from '../routing/route';
import { navigate } from '../routing/router';
import { choose } from '../work/workspace-store';

/** The file stays on show, even where that table has a stronger copy. */
export function readAsTable({ active: { id } }: TableSummary, table: string): void {
  choose(({ files, shown }) => ({
    files: { ...files, [id]: { ...files[id], table, retyped: undefined } },
    shown: { ...shown, [table.toLowerCase()]: id },
  }));
  navigate(tableHref(table), 'replace');
}

export function SuggestedTable({ summary }: { summary: TableSummary }): ReactElement | undefined {
  const table = summary.layout?.suggestedTable;
  if (table === undefined) return undefined;
  const accept = (
    <button type="button" className="button compact" onClick={() => readAsTable(summary, table)}>
      Read as {table}
    </button>
  );
  return (
    <NoticeBar severity="info" actions={accept}>
      This file’s name and size suggest that it is {table}.
    </NoticeBar>
  );
}
