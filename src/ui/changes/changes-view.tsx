import { GitMerge, PencilLine, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../../common/wording';
import type { DiffSpec, TableSummary } from '../../worker/contract';
import { ChangePanel } from '../compare/change-panel';
import { diffSpecOf, FACTION_CHANGES_HREF } from '../compare/compare-params';
import { DiffBody } from '../compare/diff-body';
import { useComparing } from '../compare/use-comparing';
import { EmptyState } from '../controls/empty-state';
import { NoticeBar } from '../controls/notice-bar';
import { HistoryButtons } from '../editing/history';
import { BlankTextNotice } from '../import/blank-text-notice';
import { MergeView } from '../merge/merge-view';
import { IntroducedNotice, ModButtons } from '../mod/mod-buttons';
import { addressIn, href, tableHref } from '../routing/route';
import { usePath, useRoute } from '../routing/router';
import { MERGE_HREF } from '../work/incoming';
import { MissingTable } from '../work/missing-table';
import { useTables, useTableSummary, useWorkspace } from '../work/workspace-store';
import { RevertCell, RevertRow, TableActions } from './revert';
import { TableCard } from './table-card';
import '../compare/compare.css';
import './changes.css';

const OF_EDITS = { before: 'original' } as const;

function AllChanges(): ReactElement {
  const edited = useTables().filter(({ edits }) => edits);
  const editedFiles = useWorkspace(({ summary }) => summary?.editedFiles) ?? [];
  const hidden = editedFiles.filter((file) => !edited.some(({ active }) => active.id === file));
  // Carrying edits over leaves them in the earlier copy too, which is no cause for alarm.
  const areSuperseded = hidden.every((file) => edited.some(({ fileIds }) => fileIds.includes(file)));
  return (
    <div className="view">
      <div className="toolbar">
        <h1>Changes</h1>
        <span role="status" className="muted spacer">
          {edited.length > 0 && `${countOf(edited.length, 'table')} edited`}
        </span>
        <HistoryButtons />
        <a className="button" href={MERGE_HREF}>
          <GitMerge /> Merge a mod
        </a>
        <ModButtons spec={OF_EDITS} disabled={edited.length === 0} />
      </div>
      {edited.length > 0 && <IntroducedNotice spec={OF_EDITS} />}
      {hidden.length > 0 && (
        <NoticeBar severity={areSuperseded ? 'info' : 'warning'}>
          {areSuperseded
            ? `These are the edits of the copies that are shown. ${countOf(hidden.length, 'other copy keeps its', 'other copies keep their')} own.`
            : `Not listed: the edits of ${countOf(hidden.length, 'file')} whose table is closed, or shows another copy.`}{' '}
          <a href={href(['files'])}>See the files</a>
        </NoticeBar>
      )}
      {edited.length > 0 ? (
        <div className="view-body">
          <div className="card-stack">
            <BlankTextNotice before="original" />
            {edited.map((table) => (
              <TableCard key={table.active.id} table={table} />
            ))}
          </div>
        </div>
      ) : (
        <EmptyState icon={PencilLine} title="Nothing is changed">
          Switch on Edit above a table. What you change is listed here, old beside new, to revert or download.
        </EmptyState>
      )}
    </div>
  );
}

function TableHeader({ table }: { table: TableSummary }): ReactElement {
  const { name, edits } = table;
  return (
    <div className="view-header">
      <a href={href(['changes'])}>All changes</a>
      <span className="dim">/</span>
      <h1 className="spacer">{name}</h1>
      <HistoryButtons />
      <a className="button compact" href={tableHref(name)}>
        Whole table
      </a>
      {edits && name === 'FactionTemplate' && (
        <a className="button compact" href={FACTION_CHANGES_HREF}>
          <Swords /> Changed reactions
        </a>
      )}
      {edits && <TableActions table={table} />}
    </div>
  );
}

function TableChanges({ table }: { table: TableSummary }): ReactElement {
  const { name } = table;
  const { params } = useRoute();
  const spec: DiffSpec = { ...diffSpecOf(name, params), before: 'original' };
  const { data: info, fallback } = useComparing('compare.describe', spec, name);
  const address = addressIn(params);
  return (
    <div className="view-split">
      <div className="view">
        <TableHeader table={table} />
        {info ? <DiffBody info={info} /> : fallback}
      </div>
      {info && address && (
        <ChangePanel
          spec={info.spec}
          address={address}
          renderRowAction={(record) => <RevertRow table={name} record={record} />}
          renderCellAction={(record, column) => <RevertCell table={name} record={record} column={column} />}
        />
      )}
    </div>
  );
}

function OneTable({ name }: { name: string }): ReactElement {
  const table = useTableSummary(name);
  if (!table) return <MissingTable name={name} />;
  if (table.edits) return <TableChanges key={table.active.id} table={table} />;
  return (
    <div className="view">
      <TableHeader table={table} />
      <EmptyState icon={PencilLine} title={`${table.name} is as it was dropped`} />
    </div>
  );
}

export function ChangesView(): ReactElement {
  const [, name] = usePath();
  if (name === 'merge') return <MergeView />;
  return name === undefined ? <AllChanges /> : <OneTable name={name} />;
}
