import { ArrowLeftRight, GitMerge, Layers, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Side } from '../../worker/contract';
import { countOf, joinPresent } from '../../common/wording';
import { IconButton } from '../controls/icon-button';
import { MenuButton } from '../controls/popup-button';
import { dropTitle, shortArchivePath } from '../files/copies';
import { MERGE_HREF } from '../work/incoming';
import { FilePicker } from '../work/file-picker';
import { useTables, useWorkspace } from '../work/workspace-store';
import { closeBaseline, compareWithShadowed, swapSides } from '../work/baseline-actions';

function shadowedTitle(below: string): string {
  return below === '*'
    ? 'The copies that each table shadows'
    : `The client before ${shortArchivePath(below)}`;
}

function SideSummary({ side, label }: { side: Side; label: string }): ReactElement {
  const set = useWorkspace((state) => state.summary?.[side]);
  const drops = useWorkspace((state) => state.drops);
  const below = useWorkspace((state) => (side === 'baseline' ? state.choices.baselineBelow : undefined));
  const titles = new Set(drops.filter((drop) => drop.side === side).map(dropTitle));
  const title = below ? shadowedTitle(below) : [...titles].join(', ');
  const count = set?.tables.length ?? 0;
  return (
    <div className="compare-side">
      <div className="truncate">
        <span className="section-title">{label}</span>{' '}
        {count > 0 && (
          <span className="muted small">{joinPresent(' · ', countOf(count, 'table'), set?.buildLabel)}</span>
        )}
      </div>
      <div className={title ? 'truncate' : 'dim'} data-tip={title || undefined}>
        {title || 'None yet'}
      </div>
    </div>
  );
}

function ShadowedMenu(): ReactElement | undefined {
  const tables = useTables();
  const archives = useWorkspace((state) => state.summary?.main.archives) ?? [];
  if (!tables.some(({ copies, winnerId }) => copies.some(({ id, archive }) => archive && id !== winnerId)))
    return undefined;
  const before = archives
    .slice(1)
    .map(({ path }) => path)
    .toReversed();
  const groups = [['*'], before].map((group) =>
    group.map((below) => ({ label: shadowedTitle(below), onSelect: () => compareWithShadowed(below) })),
  );
  return (
    <MenuButton
      label="Use shadowed copies"
      face={
        <>
          <Layers /> Use shadowed copies
        </>
      }
      groups={groups}
    />
  );
}

/** What is compared with what, and every way to change that. */
export function BaselineBar(): ReactElement {
  const isShadowed = useWorkspace((state) => state.choices.baselineBelow !== undefined);
  const hasBaseline = useWorkspace((state) => state.drops.some(({ side }) => side === 'baseline'));
  const hasDrops = useWorkspace((state) => state.drops.length > 0);
  return (
    <div className="toolbar baseline-bar">
      <div className="compare-sides">
        <SideSummary side="main" label="Open files" />
        <span className="dim">against</span>
        <SideSummary side="baseline" label="Baseline" />
      </div>
      <div className="inline-group">
        <FilePicker label="Open baseline files" kind="files" side="baseline" />
        <FilePicker label="Open baseline folder" kind="folder" side="baseline" />
        <ShadowedMenu />
        {(isShadowed || hasBaseline) && (
          <a className="button" href={MERGE_HREF}>
            <GitMerge /> Merge a mod
          </a>
        )}
        <IconButton
          icon={ArrowLeftRight}
          label="Swap the sides"
          disabled={isShadowed || !hasDrops}
          onClick={swapSides}
        />
        <IconButton
          icon={X}
          label="Close the baseline"
          disabled={!isShadowed && !hasBaseline}
          onClick={closeBaseline}
        />
      </div>
    </div>
  );
}
