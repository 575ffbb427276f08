import { GitCompareArrows, SearchX } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { countOf, joinPresent } from '../../../common/wording';
import type { Before, MatrixLayout, MatrixSpec } from '../../../worker/contract';
import { useLoad, useQuery, type Query } from '../../work/use-query';
import { worker } from '../../client/worker-client';
import { Busy } from '../../controls/busy';
import { EmptyState, QueryFallback } from '../../controls/empty-state';
import { setParams, useRoute } from '../../routing/router';
import { FilePicker } from '../../work/file-picker';
import { BEFORE_NAMES, useBefore } from '../before';
import { TEMPLATE_TABLE, type PageProps } from '../faction-links';
import { ChangesPanel } from '../pair/changes-panel';
import { ReactionPanel } from '../pair/reaction-panel';
import { useCheckedFilter, useFiltered } from '../parts/template-filter';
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

/** No cell shows a change of reputation, so an empty matrix must not pass for no change. */
function NoChangedCells(props: {
  rules: string;
  before: Before;
  actions: ReactNode;
}): ReactElement | undefined {
  const { rules, before, actions } = props;
  const { data, isPending } = useQuery('factions.changes', { rules, before });
  if (!data || isPending) return undefined;
  const { standings, templates } = data;
  const sameByRule = `By rule, these templates react as they do in ${BEFORE_NAMES[before]}.`;
  const counts = [
    standings.length > 0 && `New characters start otherwise with ${countOf(standings.length, 'faction')}.`,
    templates.added.length > 0 && `Added: ${countOf(templates.added.length, 'template')}.`,
    templates.removed.length > 0 && `Removed: ${countOf(templates.removed.length, 'template')}.`,
  ];
  return (
    <EmptyState
      icon={SearchX}
      title={standings.length > 0 ? 'Reputation changed, but no cell did' : 'No reaction changed'}
      actions={actions}
    >
      {joinPresent(' ', sameByRule, ...counts)}
    </EmptyState>
  );
}

function NoCells({ spec }: { spec: MatrixSpec }): ReactElement {
  const isNarrowed =
    spec.rowFilter !== '' || spec.columnFilter !== '' || spec.hidesNeutral || spec.keepsToUsed;
  const showAll = isNarrowed && (
    <button
      type="button"
      className="button"
      onClick={() =>
        setParams({ rows: undefined, cols: undefined, hide: undefined, only: undefined }, 'push')
      }
    >
      Show all templates
    </button>
  );
  if (spec.changesFrom)
    return <NoChangedCells rules={spec.rules} before={spec.changesFrom} actions={showAll} />;
  return (
    <EmptyState icon={SearchX} title="No cells to show" actions={showAll}>
      {isNarrowed ? 'One of the axes has no template left.' : `${TEMPLATE_TABLE} has no rows.`}
    </EmptyState>
  );
}

export function MatrixPage({ overview, rules, before }: PageProps & { before?: Before }): ReactElement {
  const { params } = useRoute();
  const { a, b } = params;
  const [rows, cols] = [useCheckedFilter(params['rows'] ?? ''), useCheckedFilter(params['cols'] ?? '')];
  const filters = { rows: rows.written, cols: cols.written };
  const spec = specIn({ ...params, rows: rows.good, cols: cols.good }, rules, before);
  const query = useFiltered('matrix.layout', spec);
  const layout = query.data;
  const [painted, setPainted] = useState<MatrixLayout>();
  const cursor = useMemo(() => layout && cellOfPair(layout, a, b), [layout, a, b]);
  const hasCells = layout !== undefined && layout.rows.ids.length * layout.columns.ids.length > 0;
  return (
    <>
      <MatrixToolbar overview={overview} spec={spec} filters={filters} layout={layout} />
      <div className="view-split matrix-split">
        <div className="view">
          {!layout && <QueryFallback query={query} subject="the matrix" />}
          {layout && !hasCells && <NoCells spec={layout.spec} />}
          {hasCells && (
            <MatrixCanvas layout={layout} cursor={cursor} isStale={query.isPending} onPainted={setPainted} />
          )}
        </div>
        {before && !a && !b ? (
          <ChangesPanel overview={overview} rules={rules} before={before} />
        ) : (
          <ReactionPanel overview={overview} spec={spec} filters={filters} layout={layout} cursor={cursor} />
        )}
      </div>
      {layout && <MatrixFooter layout={layout} query={query} mayCount={painted === layout || !hasCells} />}
    </>
  );
}

export function ChangesPage(props: PageProps): ReactElement {
  const { chosen } = useBefore();
  if (chosen) return <MatrixPage {...props} before={chosen} />;
  return (
    <EmptyState
      icon={GitCompareArrows}
      title="Open a baseline to see which reactions changed"
      actions={<FilePicker label="Open baseline files" kind="files" side="baseline" />}
    >
      Choose the {TEMPLATE_TABLE}.dbc from before your mod, with its Faction.dbc if reputations changed too.
      Edits that you make here show without one.
    </EmptyState>
  );
}
