import { ArrowUpDown, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Direction, MatrixLayout, MatrixSpec } from '../../../worker/contract';
import { useQuery } from '../../work/use-query';
import { countOf } from '../../../common/wording';
import { IconButton } from '../../controls/icon-button';
import type { RouteParams } from '../../routing/route';
import { setParams, useRoute } from '../../routing/router';
import { factionsHref } from '../faction-links';
import type { Cell } from '../matrix/camera';
import { jumpTo, swapPair } from '../matrix/matrix-params';
import { lineText } from '../matrix/matrix-text';
import { ReactionBadge } from '../parts/reaction-badge';
import { NumberReadings } from '../parts/number-readings';
import { TemplatePicker } from '../parts/template-picker';
import { DirectionCard, StepTable } from './direction-card';
import './pair.css';

interface ReactionPanelProps {
  readonly spec: MatrixSpec;
  readonly layout: MatrixLayout | undefined;
  readonly cursor: Cell | undefined;
}

function conclusionOf([forth, back]: readonly [Direction, Direction]): string {
  const attackers = [forth, back].filter(({ reaction }) => reaction === 'hostile');
  if (attackers.length === 2) return 'They fight, and either may start it.';
  return attackers[0]
    ? `They can fight: only template ${attackers[0].from.key} starts it.`
    : 'They do not fight.';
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

export function ReactionPanel({ spec, layout, cursor }: ReactionPanelProps): ReactElement {
  const { a, b } = useRoute().params;
  const {
    data: pair,
    failure,
    isPending,
  } = useQuery(
    'factions.pair',
    (a ?? b) ? { a, b, rules: spec.rules, showsChanges: spec.showsChanges } : undefined,
  );
  const unknown = pair && !isPending ? [!pair.a && a, !pair.b && b].find(Boolean) : undefined;
  const directions = failure ? undefined : pair?.directions;
  const clear = (): void => setParams({ a: undefined, b: undefined }, 'push');
  return (
    <section className="side-panel faction-panel" aria-label="Reaction">
      <h2 className="visually-hidden">Reaction</h2>
      <div className="panel-section pair-pickers">
        <TemplatePicker
          label="Who reacts"
          placeholder="Who reacts: name or ID"
          value={pair?.a}
          onPick={({ key }) => jumpTo({ a: key })}
        />
        <IconButton
          icon={X}
          label={spec.showsChanges ? 'Back to the summary' : 'Clear the pair'}
          disabled={!pair}
          onClick={clear}
        />
        <TemplatePicker
          label="Toward whom"
          placeholder="Toward whom: name or ID"
          value={pair?.b}
          onPick={({ key }) => jumpTo({ b: key })}
        />
        <IconButton icon={ArrowUpDown} label="Swap the two" disabled={!pair} onClick={swapPair} />
      </div>
      <div className="panel-scroll">
        {failure && <p className="panel-section">{failure.message}</p>}
        {unknown && <p className="panel-section">No template has the ID {unknown}.</p>}
        {unknown && <NumberReadings text={unknown} />}
        {(!a || !b) && !unknown && <Introduction />}
        {layout?.spec.byFaction && cursor && <CellShares layout={layout} cursor={cursor} />}
        {directions && (
          <>
            <div className="directions">
              <DirectionCard direction={directions[0]} label="Row toward column" />
              <DirectionCard direction={directions[1]} label="Column toward row" />
            </div>
            <p className="panel-section">
              <strong>{conclusionOf(directions)}</strong>
              {layout && !cursor && (
                <span className="muted small">This pair is not among the rows and columns shown.</span>
              )}
            </p>
            <StepTable directions={directions} />
          </>
        )}
      </div>
    </section>
  );
}
