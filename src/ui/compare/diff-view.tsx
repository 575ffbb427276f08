import { FileQuestion, Swords } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { TableSummary } from '../../worker/contract';
import { EmptyState } from '../controls/empty-state';
import { addressIn, tableHref } from '../routing/route';
import { useRoute } from '../routing/router';
import { UnreadableCopy } from '../table/unreadable-copy';
import { MissingTable } from '../work/missing-table';
import { useTables, useTableSummary } from '../work/workspace-store';
import { ChangePanel } from './change-panel';
import { compareHref, diffSpecOf, FACTION_CHANGES_HREF } from './compare-params';
import { DiffBody } from './diff-body';
import { useComparing } from './use-comparing';

function DiffHeader({ name, children }: { name: string; children?: ReactNode }): ReactElement {
  const { params } = useRoute();
  return (
    <div className="view-header">
      <a href={compareHref(undefined, params)}>All changes</a>
      <span className="dim">/</span>
      <h1>{name}</h1>
      {children}
    </div>
  );
}

function TableDiff({ name }: { name: string }): ReactElement {
  const { params } = useRoute();
  const { data: info, busy, fallback } = useComparing('compare.describe', diffSpecOf(name, params), name);
  const address = addressIn(params);
  return (
    <div className="view-split">
      <div className="view">
        <DiffHeader name={name}>
          {info && busy}
          <span className="spacer" />
          <a className="button compact" href={tableHref(name)}>
            Whole table
          </a>
          {name.toLowerCase() === 'factiontemplate' && (
            <a className="button compact" href={FACTION_CHANGES_HREF}>
              <Swords /> Changed reactions
            </a>
          )}
        </DiffHeader>
        {info ? <DiffBody info={info} /> : fallback}
      </div>
      {info && address && <ChangePanel spec={info.spec} address={address} />}
    </div>
  );
}

function CannotCompare({
  name,
  open,
  old,
}: {
  name: string;
  open?: TableSummary;
  old?: TableSummary;
}): ReactElement {
  if (!open) return <MissingTable name={name} />;
  if (old)
    return <UnreadableCopy name={name} copy={open.active.state === 'file' ? old.active : open.active} />;
  return (
    <EmptyState
      icon={FileQuestion}
      title={`The baseline has no ${name}`}
      actions={<a href={tableHref(name)}>Show the open table</a>}
    >
      Drop the baseline’s {name} file on the right half of this page, and this view goes on from here.
    </EmptyState>
  );
}

export function DiffView({ name: asked }: { name: string }): ReactElement {
  const open = useTableSummary(asked);
  const old = useTables('baseline').find((table) => table.name.toLowerCase() === asked.toLowerCase());
  const name = (open ?? old)?.name ?? asked;
  if (open?.active.state === 'file' && old?.active.state === 'file') {
    return <TableDiff key={open.active.id + old.active.id} name={name} />;
  }
  return (
    <>
      <DiffHeader name={name} />
      <CannotCompare name={name} open={open} old={old} />
    </>
  );
}
