import { ArrowUpDown, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MatrixLayout, MatrixSpec, Overview } from '../../../worker/contract';
import { useQuery } from '../../work/use-query';
import { countOf } from '../../../common/wording';
import { IconButton } from '../../controls/icon-button';
import { onDemand } from '../../controls/on-demand';
import { useIsEditing } from '../../editing/edit-mode';
import { EditSwitch } from '../../editing/edit-switch';
import type { RouteParams } from '../../routing/route';
import { setParams, useRoute } from '../../routing/router';
import { TemplateCreatures, useHasCreatures } from '../../server/creatures';
import { useTableSummary } from '../../work/workspace-store';
import { useBefore } from '../before';
import { factionsHref, TEMPLATE_TABLE } from '../faction-links';
import type { Cell } from '../matrix/camera';
import { jumpHref, jumpTo, swapPair, unhiding, type AxisFilters } from '../matrix/matrix-params';
import { lineText } from '../matrix/matrix-text';
import { ReactionBadge } from '../parts/reaction-badge';
import { NumberReadings } from '../parts/number-readings';
import { TemplatePicker } from '../parts/template-picker';
import { ChangedReactions } from './changed-reactions';
import { DirectionCard, StepTable } from './direction-card';
import './pair.css';

const PairEditor = onDemand(async () => (await import('./pair-editor')).PairEditor);

interface ReactionPanelProps {
  readonly overview: Overview;
  readonly spec: MatrixSpec;
  readonly filters: AxisFilters;
  readonly layout: MatrixLayout | undefined;
  readonly cursor: Cell | undefined;
}

/** What lies behind a cell of two factions. */
function CellShares({ layout, cursor }: { layout: MatrixLayout; cursor: Cell }): ReactElement {
  const { data: shares = [] } = useQuery('matrix.cellShares', { spec: layout.spec, ...cursor });
  return (
    <div className="panel-section">
      <p>
        {lineText(layout, layout.rows, cursor.row)} toward {lineText(layout, layout.columns, cursor.column)}
        {shares.length > 1 ? ' is mixed: its templates disagree.' : ':'}
      </p>
      {shares.map(({ reaction, count, a, b }) => (
        <div key={reaction} className="inline-group">
          <ReactionBadge reaction={reaction} /> {countOf(count, 'pair')}
          {count > 1 ? ', such as' : ':'}
          <button type="button" className="link-button" onClick={() => setParams({ a: a.key, b: b.key })}>
            template {a.key} toward {b.key}
          </button>
        </div>
      ))}
    </div>
  );
}

const QUESTIONS: readonly {
  readonly text: string;
  readonly page: readonly string[];
  readonly params?: RouteParams;
}[] = [
  { text: 'Which template do I need?', page: ['finder'] },
  { text: 'Why is it neutral to my character?', page: ['player'] },
  { text: 'Where do the server cores disagree?', page: [], params: { highlight: 'cores' } },
  { text: 'Which relations go one way only?', page: [], params: { highlight: 'one-way' } },
  { text: 'Who is still hostile after my mod?', page: [], params: { mode: 'changes' } },
];

function Introduction(): ReactElement {
  return (
    <>
      <div className="panel-section muted">
        <h3>Why do these two fight?</h3>
        <p>Choose a cell, or name two templates above, to see each step of the rule in both directions.</p>
        <p>
          Scroll to zoom and drag to pan. In the matrix, the arrow keys choose a cell, <kbd>+</kbd> and{' '}
          <kbd>-</kbd> zoom, and <kbd>0</kbd> shows all of it.
        </p>
      </div>
      <div className="panel-section">
        <h3 className="section-title">Other questions</h3>
        {QUESTIONS.map(({ text, page, params }) => (
          <a key={text} href={factionsHref(page, params)}>
            {text}
          </a>
        ))}
      </div>
    </>
  );
}

export function ReactionPanel({ overview, spec, filters, layout, cursor }: ReactionPanelProps): ReactElement {
  const { a, b, ca, cb } = useRoute().params;
  const hasCreatures = useHasCreatures();
  const table = useTableSummary(TEMPLATE_TABLE);
  const isEditing = useIsEditing(table);
  const { choices } = useBefore();
  const before = spec.changesFrom ?? choices.find((choice) => choice === 'original');
  const {
    data: pair,
    failure,
    isPending,
  } = useQuery('factions.pair', (a ?? b) ? { a, b, rules: spec.rules, before } : undefined);
  const unknown = pair && !isPending ? [!pair.a && a, !pair.b && b].find(Boolean) : undefined;
  const directions = failure ? undefined : pair?.directions;
  const clear = (): void => setParams({ a: undefined, b: undefined }, 'push');
  return (
    <section className="side-panel faction-panel" aria-label="Reaction">
      <h2 className="visually-hidden">Reaction</h2>
      <div className="panel-section pair-pickers">
        <TemplatePicker
          label="Who reacts"
          placeholder={hasCreatures ? 'Who reacts: creature, faction or ID' : 'Who reacts: name or ID'}
          value={pair?.a}
          onPick={({ key }, creature) => jumpTo({ a: key, ca: creature })}
        />
        <IconButton
          icon={X}
          label={spec.changesFrom ? 'Back to the summary' : 'Clear the pair'}
          disabled={!pair}
          onClick={clear}
        />
        <TemplatePicker
          label="Toward whom"
          placeholder="Toward whom: name or ID"
          value={pair?.b}
          onPick={({ key }, creature) => jumpTo({ b: key, cb: creature })}
        />
        <IconButton icon={ArrowUpDown} label="Swap the two" disabled={!pair} onClick={swapPair} />
        {table && directions && <EditSwitch table={table} />}
      </div>
      <div className="panel-scroll">
        {failure && <p className="panel-section">{failure.message}</p>}
        {unknown && <p className="panel-section">No template has the ID {unknown}.</p>}
        {unknown && <NumberReadings text={unknown} />}
        {hasCreatures && (pair?.a ?? pair?.b) && (
          <div className="panel-section">
            {pair?.a && <TemplateCreatures template={pair.a} entry={ca} />}
            {pair?.b && (a !== b || cb) && <TemplateCreatures template={pair.b} entry={cb} />}
          </div>
        )}
        {(!a || !b) && !unknown && <Introduction />}
        {layout?.spec.byFaction && cursor && <CellShares layout={layout} cursor={cursor} />}
        {directions && (
          <>
            <div className="directions">
              <DirectionCard
                direction={directions[0]}
                label="Row toward column"
                rules={overview.rules}
                comparedWith={before}
              />
              <DirectionCard
                direction={directions[1]}
                label="Column toward row"
                rules={overview.rules}
                comparedWith={before}
              />
            </div>
            <p className="panel-section">
              <strong>{pair?.conclusion}</strong>
              {layout && !cursor && (
                <span className="muted small">
                  This pair is not among the rows and columns shown.{' '}
                  <a href={jumpHref({ ...unhiding(layout, filters, pair ?? {}), mode: undefined })}>
                    Show it in the matrix
                  </a>
                </span>
              )}
            </p>
            {before === 'original' && <ChangedReactions directions={directions} />}
            <StepTable directions={directions} />
          </>
        )}
      </div>
      {isEditing && directions && <PairEditor a={directions[0].from} b={directions[0].to} />}
    </section>
  );
}
