import { GitMerge } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { countOf, nameSome } from '../../common/wording';
import type { Params, Result } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { Busy } from '../controls/busy';
import { EmptyState, QueryFallback } from '../controls/empty-state';
import { showMessage } from '../controls/messages';
import { NoticeBar } from '../controls/notice-bar';
import { href } from '../routing/route';
import { navigate, setParams, useRoute } from '../routing/router';
import { FilePicker } from '../work/file-picker';
import { bringIn, endReview, useIncoming } from '../work/incoming';
import { usePreferences } from '../work/preferences';
import { useLoad } from '../work/use-query';
import { changeWork, useTables } from '../work/workspace-store';
import { TableCard } from './table-card';
import './merge.css';

type MergeSpec = Params<'merge.plan'>;
type KeyColumns = MergeSpec['keyColumns'];

/** From `CharStartOutfit:RaceID,ClassID,SexID`, with a semicolon between tables. */
function parseKeys(text = ''): KeyColumns {
  const entries = text.split(';').flatMap((part): [string, string[]][] => {
    const [table, columns] = part.split(':');
    return table && columns ? [[table.toLowerCase(), columns.split(',')]] : [];
  });
  return Object.fromEntries(entries);
}

function setKey(keys: KeyColumns, table: string, columns: readonly string[]): void {
  const parts = Object.entries({ ...keys, [table.toLowerCase()]: columns }).flatMap(([name, list]) =>
    list?.length ? `${name}:${list.join(',')}` : [],
  );
  setParams({ by: parts.join(';') }, 'push');
}

async function apply(spec: MergeSpec): Promise<void> {
  const { incoming } = spec;
  const summary = await changeWork('Merging', async ({ drops, edits }, options) => {
    // A second click waits its turn behind the first.
    if (useIncoming.getState().incoming !== incoming || drops.some(({ id }) => id === incoming.id))
      return undefined;
    const { changeset, files } = await worker.call('merge.plan', spec, options);
    return {
      ...(files.length > 0 && { drops: [...drops, { id: incoming.id, side: 'main', files }] }),
      ...(changeset && { edits: [...edits, changeset], undone: [] }),
    };
  });
  if (!summary) return;
  // Against the baseline, both mods show. The list of changes has only the incoming one.
  const isCompared = summary.baseline.tables.length > 0 && !('changes' in incoming);
  navigate(href([isCompared ? 'compare' : 'changes']));
  endReview();
  showMessage({
    severity: 'info',
    text: `${'mod' in incoming ? 'Merged' : 'Applied'} ${incoming.title}. Undo, under Changes, takes it back.`,
  });
}

function Pickers(): ReactElement {
  return (
    <>
      <FilePicker label="Bring in files" kind="files" onPick={(files) => void bringIn(files)} />
      <FilePicker label="Bring in a folder" kind="folder" onPick={(files) => void bringIn(files)} />
    </>
  );
}

function BaselineNotice(): ReactElement | undefined {
  if (useTables('baseline').length > 0) return undefined;
  const pickers = (
    <>
      <FilePicker label="Open baseline files" kind="files" side="baseline" />
      <FilePicker label="Open baseline folder" kind="folder" side="baseline" />
    </>
  );
  return (
    <NoticeBar severity="info" actions={pickers}>
      To merge a mod’s tables, open the stock tables as the baseline: they tell what each mod changed.
    </NoticeBar>
  );
}

function Notices({ preview, keys }: { preview: Result<'merge.preview'>; keys: KeyColumns }): ReactElement {
  const { leftOut, notes, borrowed } = preview;
  return (
    <div className="merge-notices">
      {leftOut.map(({ table, reason }) => (
        <NoticeBar
          key={table}
          severity="error"
          actions={
            keys[table.toLowerCase()] && (
              <button type="button" className="button compact" onClick={() => setKey(keys, table, [])}>
                Match its rows as usual
              </button>
            )
          }
        >
          {table} is left out. {reason}
        </NoticeBar>
      ))}
      {notes.map((note) => (
        <NoticeBar key={note} severity="warning">
          {note}
        </NoticeBar>
      ))}
      {borrowed.baseline.length > 0 && (
        <NoticeBar severity="info">
          Not open, so copied from the baseline and then changed: {nameSome(borrowed.baseline)}.
        </NoticeBar>
      )}
      {borrowed.mod.length > 0 && (
        <NoticeBar severity="info">
          Taken whole from the incoming mod, and left open by Undo: {borrowed.mod.join(', ')}.
        </NoticeBar>
      )}
    </div>
  );
}

function Review({ incoming }: Pick<MergeSpec, 'incoming'>): ReactElement {
  const isMod = 'mod' in incoming;
  const { params } = useRoute();
  const keyColumns = parseKeys(isMod ? params['by'] : undefined);
  const settlements = useIncoming((state) => state.settlements);
  const firstId = usePreferences((preferences) => preferences.firstId);
  const [shownCounts, setShownCounts] = useState<Readonly<Record<string, number>>>({});
  const spec = { incoming, keyColumns, settlements, firstId };
  const query = useLoad(JSON.stringify([keyColumns, settlements, firstId, shownCounts]), (options) =>
    worker.call('merge.preview', { ...spec, shownCounts }, options),
  );
  const preview = query.failure ? undefined : query.data;
  // A table keeps its place when a choice of columns ends its conflicts.
  const comesFirst = ({ table, groups }: Result<'merge.preview'>['tables'][number]): number =>
    Number(groups.length > 0 || keyColumns[table.toLowerCase()] !== undefined);
  const tables = preview?.tables.toSorted((a, b) => comesFirst(b) - comesFirst(a));
  const isReady = preview?.hasEffect === true && preview.unsettled === 0 && !query.isPending;

  function status({ unsettled, hasEffect, leftOut }: Result<'merge.preview'>): string {
    if (unsettled > 0) return `${countOf(unsettled, 'conflict')} to settle`;
    if (hasEffect) return leftOut.length > 0 ? `Ready, but for ${countOf(leftOut.length, 'table')}` : 'Ready';
    return leftOut.length > 0 ? 'Nothing can be applied' : 'Nothing would change';
  }

  return (
    <div className="view">
      <div className="toolbar">
        <h1 className="truncate">
          {isMod ? 'Merge' : 'Apply'} {incoming.title}
        </h1>
        <span role="status" className="muted spacer">
          {preview && status(preview)}
        </span>
        {preview && query.isPending && <Busy label="Working" progress={query.progress} />}
        <button type="button" className="button" onClick={endReview}>
          Cancel
        </button>
        <button type="button" className="button primary" disabled={!isReady} onClick={() => void apply(spec)}>
          Apply
        </button>
      </div>
      {isMod && <BaselineNotice />}
      {preview ? (
        <div className="view-body">
          <div className="card-stack">
            <Notices preview={preview} keys={keyColumns} />
            {tables?.map((table) => (
              <TableCard
                key={table.table}
                preview={table}
                keyColumns={isMod ? (keyColumns[table.table.toLowerCase()] ?? []) : undefined}
                onKeyChange={(columns) => setKey(keyColumns, table.table, columns)}
                onShow={(group, count) => setShownCounts({ ...shownCounts, [group]: count })}
              />
            ))}
          </div>
        </div>
      ) : (
        <QueryFallback query={query} subject={incoming.title} />
      )}
    </div>
  );
}

export function MergeView(): ReactElement {
  const incoming = useIncoming((state) => state.incoming);
  if (incoming) return <Review key={incoming.id} incoming={incoming} />;
  return (
    <div className="view">
      <BaselineNotice />
      <EmptyState icon={GitMerge} title="Merge a mod into the open tables" actions={<Pickers />}>
        Bring in its tables, folder, MPQ, zip or change file, or drop it on the right half of this page. You
        see what it adds and what clashes before anything changes.
      </EmptyState>
    </div>
  );
}
