import { FileCog } from 'lucide-react';
import { type ReactElement } from 'react';
import type { CopySummary, LayoutSource, TableInfo, TableSummary } from '../../worker/contract';
import { joinPresent } from '../../common/wording';
import { onDemand } from '../controls/on-demand';
import { PopoverButton } from '../controls/popup-button';
import { Select } from '../controls/inputs';
import { containerOf, placeOf, showCopy } from '../files/copies';
import { SavedCopyTag } from '../storage/saved-copy-tag';

const FilePanel = onDemand(async () => (await import('./file-panel')).FilePanel);

const SOURCES: Readonly<Record<LayoutSource, string>> = {
  builtin: 'Built-in layout',
  dropped: 'Layout from your .dbd',
  wowdbdefs: 'Layout from WoWDBDefs',
  server: 'Server table',
  inferred: 'Guessed layout',
};

function copyLabel(copy: CopySummary, { winnerId }: TableSummary): string {
  const isShadowed = copy.archive !== undefined && copy.id !== winnerId;
  const remarks = joinPresent(', ', copy.state !== 'file' && copy.state, isShadowed && 'shadowed');
  return joinPresent(' ', placeOf(copy), remarks && `(${remarks})`);
}

export function TableHeader({ summary, info }: { summary: TableSummary; info?: TableInfo }): ReactElement {
  const { name, active, copies, layout } = summary;
  const container = containerOf(active);
  return (
    <div className="view-header table-header">
      <h1>{name}</h1>
      {info && (
        <span className={info.source === 'inferred' ? 'tag warning' : 'tag truncate'}>
          {SOURCES[info.source]}
        </span>
      )}
      {active.format && (
        <span className={layout?.isOtherBuild ? 'tag warning' : 'tag truncate'}>
          {joinPresent(' · ', active.format, info?.buildLabel)}
        </span>
      )}
      <SavedCopyTag table={summary} />
      <span className="truncate muted table-about" data-tip={info?.about}>
        {info?.about}
      </span>
      {copies.length > 1 ? (
        <Select
          label="Copy"
          value={active.id}
          options={copies.map((copy) => ({ value: copy.id, label: copyLabel(copy, summary) }))}
          onChange={(id) => showCopy(summary, id)}
        />
      ) : (
        container && <span className="truncate muted small">From {container}</span>
      )}
      <PopoverButton label="File options" face={<FileCog />} isIcon>
        {() => <FilePanel summary={summary} info={info} />}
      </PopoverButton>
    </div>
  );
}
