import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { compareWithShadowed } from '../work/baseline-actions';
import { countOf } from '../../common/wording';
import { IconButton } from '../controls/icon-button';
import { Checkbox, Select } from '../controls/inputs';
import { href } from '../routing/route';
import { navigate } from '../routing/router';
import { choose, useWorkspace } from '../work/workspace-store';

function compareBelow(archive: string): void {
  compareWithShadowed(archive);
  navigate(href(['compare']));
}

/** The load order of the open MPQs, which a launcher may have changed and the user can too. */
export function ArchivesCard(): ReactElement | undefined {
  const set = useWorkspace((state) => state.summary?.main);
  const isReordered = useWorkspace((state) => state.choices.archiveOrder !== undefined);
  if (!set || set.archives.length === 0) return undefined;
  const { archives, tables, localeFolders, localeFolder, onTop } = set;
  const hasLooseFiles = tables.some(
    ({ copies }) =>
      copies.some(({ archive, kind }) => !archive && !kind) && copies.some(({ archive }) => archive),
  );
  const order = archives.map(({ path }) => path);
  const move = (from: number, to: number): void =>
    choose(() => ({ archiveOrder: order.toSpliced(from, 1).toSpliced(to, 0, order[from] ?? '') }));

  const rows = archives.map(({ path, ignoredByStockClient }, rank) => {
    const held = tables.flatMap(({ copies, winnerId }) =>
      copies.filter(({ archive }) => archive === path).map(({ id }) => id === winnerId),
    );
    const wins = held.filter(Boolean).length;
    return (
      <li key={path} className="card-row">
        <span className="truncate">{path}</span>
        {ignoredByStockClient && <span className="tag warning">a stock client ignores this name</span>}
        <span className="muted spacer">
          gives {countOf(wins, 'table')}
          {held.length > wins && `, ${held.length - wins} shadowed`}
        </span>
        {hasLooseFiles && (
          <Checkbox
            checked={onTop.includes(path)}
            onChange={(isOnTop) => choose(() => ({ looseBelow: isOnTop ? path : order[rank + 1] }))}
          >
            On top of earlier loose files
          </Checkbox>
        )}
        {(rank > 0 || onTop.includes(path)) && (
          <button type="button" className="button compact" onClick={() => compareBelow(path)}>
            Compare with the client before it
          </button>
        )}
        <IconButton
          icon={ArrowUp}
          label={`Raise ${path}`}
          disabled={rank === archives.length - 1}
          onClick={() => move(rank, rank + 1)}
        />
        <IconButton
          icon={ArrowDown}
          label={`Lower ${path}`}
          disabled={rank === 0}
          onClick={() => move(rank, rank - 1)}
        />
      </li>
    );
  });

  return (
    <section className="card">
      <div className="card-header">
        <h2>Load order</h2>
        <span className="muted spacer">
          Each table comes whole from the highest archive that has it. Loose files beat those that are not on
          top.
        </span>
        {localeFolders.length > 1 && (
          <Select
            label="Language folder"
            value={localeFolder}
            options={localeFolders.map((folder) => ({ value: folder, label: folder }))}
            onChange={(folder) => choose(() => ({ localeFolder: folder }))}
          />
        )}
        {isReordered && (
          <button
            type="button"
            className="button compact"
            onClick={() => choose(() => ({ archiveOrder: undefined }))}
          >
            Use the client’s order
          </button>
        )}
      </div>
      <ol aria-label="Load order">{rows.toReversed()}</ol>
    </section>
  );
}
