import { GitCompareArrows, SearchX } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { MatrixSpec } from '../../../worker/factions/matrices';
import type { MatrixLayout } from '../../../worker/factions/matrix-methods';
import { EmptyState } from '../../controls/empty-state';
import { QueryFallback } from '../../controls/query-fallback';
import { setParams, useRoute } from '../../routing/router';
import { FilePicker } from '../../workspace/file-picker';
import { useTables } from '../../workspace/workspace-store';
import { TEMPLATE_TABLE } from '../faction-links';
import type { PageProps } from '../page-props';
import { ChangesPanel } from '../pair/changes-panel';
import { ReactionPanel } from '../pair/reaction-panel';
import { useFiltered } from '../parts/use-filtered';
import { MatrixCanvas } from './matrix-canvas';
import { MatrixFooter } from './matrix-footer';
import { cellOfPair, specIn } from './matrix-params';
import { MatrixToolbar } from './matrix-toolbar';
import './matrix.css';

function NoCells({ spec }: { spec: MatrixSpec }): ReactElement {
  const isNarrowed = spec.rowFilter !== '' || spec.columnFilter !== '' || spec.hidesNeutral;
  const showAll = (
    <button
      type="button"
      className="button"
      onClick={() => setParams({ rows: undefined, cols: undefined, hide: undefined }, 'push')}
    >
      Show all templates
    </button>
  );
  const cause = spec.showsChanges
    ? 'These templates react as they do in the baseline.'
    : 'One of the axes has no template left.';
  return (
    <EmptyState
      icon={SearchX}
      title={spec.showsChanges ? 'No reaction changed' : 'No cells to show'}
      actions={isNarrowed && showAll}
    >
      {isNarrowed || spec.showsChanges ? cause : `${TEMPLATE_TABLE} has no rows.`}
    </EmptyState>
  );
}

export function MatrixPage({ overview, rules }: PageProps): ReactElement {
  const { params } = useRoute();
  const { a, b } = params;
  const spec = specIn(params, rules);
  const query = useFiltered('factions.matrix', spec);
  const layout = query.data;
  const [painted, setPainted] = useState<MatrixLayout>();
  const cursor = useMemo(() => layout && cellOfPair(layout, a, b), [layout, a, b]);
  const hasCells = layout !== undefined && layout.rows.ids.length * layout.columns.ids.length > 0;
  return (
    <>
      <MatrixToolbar overview={overview} spec={spec} layout={layout} />
      <div className="view-split matrix-split">
        <div className="view">
          {!layout && <QueryFallback query={query} subject="the matrix" />}
          {layout && !hasCells && <NoCells spec={layout.spec} />}
          {hasCells && (
            <MatrixCanvas layout={layout} cursor={cursor} isStale={query.isPending} onPainted={setPainted} />
          )}
        </div>
        {spec.showsChanges && !a && !b ? (
          <ChangesPanel overview={overview} rules={rules} />
        ) : (
          <ReactionPanel spec={spec} layout={layout} cursor={cursor} />
        )}
      </div>
      {layout && <MatrixFooter layout={layout} query={query} mayCount={painted === layout || !hasCells} />}
    </>
  );
}

export function ChangesPage(props: PageProps): ReactElement {
  if (useTables('baseline').some(({ name }) => name === TEMPLATE_TABLE)) return <MatrixPage {...props} />;
  return (
    <EmptyState
      icon={GitCompareArrows}
      title="Open a baseline to see which reactions changed"
      actions={<FilePicker label="Open baseline files" kind="files" side="baseline" />}
    >
      Choose the {TEMPLATE_TABLE}.dbc from before your mod, with its Faction.dbc if reputations changed too.
    </EmptyState>
  );
}
