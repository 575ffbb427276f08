import { useId, useState, type ReactElement } from 'react';
import { countOf, formatCount, joinPresent } from '../../common/wording';
import type {
  ChosenRows,
  ColumnFacts,
  EditAction,
  EditPreview,
  Failure,
  RowHandle,
  TableInfo,
} from '../../worker/contract';
import { DialogActions, DialogPopup } from '../controls/popups';
import { useQuery } from '../work/use-query';
import { AssignmentBuilder, partsFor, printParts } from './assignment-builder';
import { CellSample, Notes } from './cell-sample';
import { reportStep, runEdit } from './run-edit';

/** Rows that the dialog can be applied to. */
export interface Scope {
  readonly label: string;
  readonly rows: ChosenRows;
}

function Preview({ preview }: { preview: EditPreview }): ReactElement {
  const { rowCount, changedRows, changedCells, sample, notes } = preview;
  return (
    <>
      <p>
        <strong>{countOf(changedRows, 'row')}</strong> will change
        {changedRows < rowCount && `; ${formatCount(rowCount - changedRows)} would stay the same`}.
        {changedCells > sample.length && <span className="muted"> The first {sample.length} cells:</span>}
      </p>
      <Notes notes={notes} />
      <CellSample sample={sample} />
    </>
  );
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

interface ChangeRowsDialogProps {
  readonly info: TableInfo;
  /** The first is chosen at the start. */
  readonly scopes: readonly [Scope, ...Scope[]];
  /** The column that the builder starts with. */
  readonly column: ColumnFacts;
  readonly anyRow: RowHandle | undefined;
  readonly onClose: () => void;
}

export function ChangeRowsDialog({
  info,
  scopes,
  column,
  anyRow,
  onClose,
}: ChangeRowsDialogProps): ReactElement {
  const id = useId();
  const [chosen, setChosen] = useState(0);
  // The text is what was typed or kept, and then what the builder holds.
  const [kept, setKept] = useState('');
  const [parts, setParts] = useState(partsFor(column));
  const [refused, setRefused] = useState<{ text: string; failure: Failure }>();
  const [isApplying, setApplying] = useState(false);
  const built = printParts(parts);
  const text = built ? joinPresent(' ', kept.trimEnd(), built) : kept;
  const isBlank = text.trim() === '';
  const { rows } = scopes[chosen] ?? scopes[0];
  const action: EditAction = { kind: 'assign', table: info.name, rows, assignments: text };
  const preview = useQuery('edit.preview', isBlank ? undefined : { action });
  const failure = preview.failure ?? (refused?.text === text ? refused.failure : undefined);
  const fix = failure?.mistake?.fix;

  function setText(typed: string): void {
    setKept(typed);
    setParts({ ...parts, value: '' });
  }

  async function apply(): Promise<void> {
    if (isBlank || isApplying) return;
    setApplying(true);
    const outcome = await runEdit(action);
    setApplying(false);
    if (outcome.state === 'refused') setRefused({ text, failure: outcome.failure });
    if (outcome.state !== 'done' && outcome.state !== 'unchanged') return;
    reportStep(`Changed ${countOf(outcome.plan.changedRows, 'row')} of ${info.name}.`);
    onClose();
  }

  return (
    <DialogPopup title="Change rows" onClose={onClose}>
      <form
        className="change-rows"
        onSubmit={(event) => {
          event.preventDefault();
          void apply();
        }}
      >
        <div className="popup-section" role="radiogroup" aria-label="Which rows">
          {scopes.map(({ label }, at) => (
            <label key={label} className="checkbox">
              <input type="radio" name={id} checked={at === chosen} onChange={() => setChosen(at)} />
              {label}
            </label>
          ))}
        </div>
        <div className="popup-section">
          <AssignmentBuilder info={info} row={anyRow} parts={parts} onChange={setParts} />
          <div className="assignments">
            <label htmlFor={id} className="muted">
              Assignments
            </label>
            <input
              ref={takeFocus}
              id={id}
              className="input mono"
              autoComplete="off"
              spellCheck={false}
              placeholder="Choose above, or type: Cost*=1.5 Flags|=0x400"
              value={text}
              aria-invalid={failure !== undefined}
              aria-describedby={`${id}-outcome`}
              onChange={(event) => setText(event.target.value)}
            />
            <button type="button" className="button" disabled={!built} onClick={() => setText(text)}>
              And another
            </button>
          </div>
        </div>
        <div id={`${id}-outcome`} className="popup-section change-outcome">
          {isBlank && (
            <p className="muted">Choose a column and a value, and the rows that would change show here.</p>
          )}
          {failure && (
            <p role="alert" className="refusal">
              {failure.message}{' '}
              {fix && (
                <button type="button" className="link-button" onClick={() => setText(fix.filter)}>
                  {fix.label}
                </button>
              )}
            </p>
          )}
          {!failure && preview.data && <Preview preview={preview.data} />}
        </div>
        <DialogActions
          busy={preview.isPending && { label: 'Counting', progress: preview.progress }}
          onCancel={onClose}
        >
          <button
            type="submit"
            className="button primary"
            disabled={isBlank || isApplying || preview.failure !== undefined}
          >
            Apply
          </button>
        </DialogActions>
      </form>
    </DialogPopup>
  );
}
