import { GitCompareArrows, SearchX } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { MatrixLayout, MatrixSpec } from '../../../worker/contract';
import { useLoad, type Query } from '../../work/use-query';
import { worker } from '../../client/worker-client';
import { Busy } from '../../controls/busy';
import { EmptyState, QueryFallback } from '../../controls/empty-state';
import { setParams, useRoute } from '../../routing/router';
import { FilePicker } from '../../work/file-picker';
import { useTables } from '../../work/workspace-store';
import { TEMPLATE_TABLE, type PageProps } from '../faction-links';
import { ChangesPanel } from '../pair/changes-panel';
import { ReactionPanel } from '../pair/reaction-panel';
import { useFiltered } from '../parts/template-filter';
import { MatrixCanvas } from './matrix-canvas';
import { cellOfPair, specIn } from './matrix-params';
import { legendOf, summaryOf } from './matrix-text';
import { MatrixToolbar } from './matrix-toolbar';
import { colourOf, css, inkOn, letterOf, usePalette } from './palette';
import './matrix.css';

interface MatrixFooterProps {
  readonly layout: MatrixLayout;
  readonly query: Query<unknown>;
  /** Counting visits every cell, so it waits for the picture. */
  readonly mayCount: boolean;
}

function MatrixFooter({ layout, query, mayCount }: MatrixFooterProps): ReactElement {
  const palette = usePalette();
  const counting = useLoad(mayCount ? JSON.stringify(layout.spec) : undefined, (options) =>
    worker.call('matrix.counts', layout.spec, options),
  );
  const counts = counting.isPending ? undefined : counting.data;
  return (
    <div className="view-footer">
      <span role="status">{summaryOf(layout, counts)}</span>
      {query.isPending && <Busy label="Working" progress={query.progress} />}
      <span className="spacer" />
      <ul className="matrix-legend" aria-label="Legend">
        {legendOf(layout, counts).map(({ kind, text }) => {
          const colour = colourOf(palette, kind);
          const corner = css(colourOf(palette, { ...kind, reaction: kind.before ?? kind.reaction }));
          const background = `linear-gradient(135deg, ${corner} 22%, ${css(colour)} 22%)`;
          return (
            <li key={text}>
              <span
                aria-hidden
                data-letter={letterOf(kind)}
                style={{ background, color: css(inkOn(colour)) }}
              />
              {text}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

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
  const query = useFiltered('matrix.layout', spec);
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
