import { GitCompareArrows } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../controls/empty-state';
import { usePath } from '../routing/router';
import { browseFor } from '../work/file-picker';
import { useTables } from '../work/workspace-store';
import { BaselineBar } from './baseline-bar';
import { DiffView } from './diff-view';
import { Overview } from './overview';
import './compare.css';

function Comparison(): ReactElement {
  const [, table] = usePath();
  const hasOpen = useTables().length > 0;
  const hasBaseline = useTables('baseline').length > 0;
  if (hasOpen && hasBaseline) return table === undefined ? <Overview /> : <DiffView name={table} />;

  const side = hasBaseline ? 'main' : 'baseline';
  const actions = (
    <>
      <button type="button" className="button primary" onClick={() => browseFor('files', side)}>
        Choose files
      </button>
      <button type="button" className="button" onClick={() => browseFor('folder', side)}>
        Choose a folder
      </button>
    </>
  );
  return hasBaseline ? (
    <EmptyState icon={GitCompareArrows} title="Now open the changed files" actions={actions}>
      The baseline is ready. Drop the mod’s {table ?? 'tables'} or its patch on the left half of this page.
    </EmptyState>
  ) : (
    <EmptyState icon={GitCompareArrows} title="Open a baseline to compare with" actions={actions}>
      The baseline is the “before”: stock {table ?? 'tables'}, a client’s Data folder, or an older version of
      your mod, loose or in a zip or MPQ. Drop it on the right half of this page.
    </EmptyState>
  );
}

export function CompareView(): ReactElement {
  return (
    <div className="view">
      <BaselineBar />
      <Comparison />
    </div>
  );
}
