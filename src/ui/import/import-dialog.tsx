import { useState, type ReactElement } from 'react';
import { countOf, formatCount, joinPresent } from '../../common/wording';
import type { Answer, ImportOptions, ImportPlan, RowList } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { Checkbox, Select } from '../controls/inputs';
import { DialogPopup } from '../controls/popups';
import { CellSample, Notes } from '../editing/cell-sample';
import { useImporting, type Importing } from '../work/importing';
import { usePreferences } from '../work/preferences';
import { PlanActions, usePlanned } from './planned';

function close(): void {
  useImporting.setState({ current: undefined });
}

function countsOf({ added, changedRows, absent }: ImportPlan, { removesAbsentRows }: ImportOptions): string {
  return joinPresent(
    ', ',
    changedRows > 0 && `${countOf(changedRows, 'row')} changed`,
    added.count > 0 && `${countOf(added.count, 'row')} added`,
    removesAbsentRows && absent.count > 0 && `${countOf(absent.count, 'row')} removed`,
  );
}

function Rows({ label, rows: { count, sample } }: { label: string; rows: RowList }): ReactElement | false {
  return (
    count > 0 && (
      <p>
        <strong>{label}:</strong> {sample.join(' · ')}
        {count > sample.length && (
          <span className="muted"> and {formatCount(count - sample.length)} more</span>
        )}
      </p>
    )
  );
}

function Answers({
  answers,
  onAnswer,
}: {
  answers: readonly Answer[];
  onAnswer: (answer: Answer) => void;
}): ReactElement {
  return (
    <div className="import-choices">
      {answers.map((answer) => (
        <button key={answer.label} type="button" className="button" onClick={() => onAnswer(answer)}>
          {answer.label}
        </button>
      ))}
    </div>
  );
}

interface ChoicesProps {
  readonly plan: ImportPlan;
  readonly options: ImportOptions;
  readonly choose: (options: ImportOptions) => void;
}

function Choices({ plan, options, choose }: ChoicesProps): ReactElement | false {
  const { absent, cannotRemove, language } = plan;
  const mayRemove = absent.count > 0 && !cannotRemove;
  const hasLosses = plan.hasLosses || options.takesLosses === true;
  return (
    (mayRemove || hasLosses || language !== undefined) && (
      <div className="popup-section">
        {language && (
          <Select
            label="Language of its text"
            value={options.localeSlot ?? language.slot}
            options={language.slots.map((label, value) => ({ label, value }))}
            onChange={(localeSlot) => choose({ localeSlot })}
          />
        )}
        {hasLosses && (
          <Checkbox
            checked={options.takesLosses ?? false}
            onChange={(takesLosses) => choose({ takesLosses })}
          >
            Also take values that differ only by lost digits, line breaks or letters
          </Checkbox>
        )}
        {mayRemove && (
          <Checkbox
            checked={options.removesAbsentRows ?? false}
            onChange={(removesAbsentRows) => choose({ removesAbsentRows })}
          >
            Remove the {countOf(absent.count, 'row')} that the file lacks
          </Checkbox>
        )}
      </div>
    )
  );
}

export function ImportDialog({ table, file }: Importing): ReactElement {
  const [answers, setAnswers] = useState<readonly Answer[]>([]);
  const [chosen, setChosen] = useState<ImportOptions>({});
  const firstId = usePreferences((state) => state.firstId);
  const options: ImportOptions = answers.reduce((all, answer) => Object.assign(all, answer.options), {
    firstId,
    ...chosen,
  });
  const planned = usePlanned(JSON.stringify(options), (call) =>
    worker.call('import.preview', { table, file, options }, call),
  );
  const { plan, question } = planned.data ?? {};
  const answer = (given: Answer): void =>
    setAnswers([...answers.filter(({ label }) => label !== given.label), given]);
  const counts = plan ? countsOf(plan, options) : '';
  const problem = planned.failure?.message ?? (planned.isPending ? undefined : question?.message);

  return (
    <DialogPopup title={`Import ${file.path} into ${table}`} onClose={close}>
      <div className="popup-section import-outcome" aria-busy={planned.isPending}>
        {answers.length > 0 && (
          <p className="muted">
            {answers.map(({ label }) => label).join('. ')}.{' '}
            <button type="button" className="link-button" onClick={() => setAnswers([])}>
              Choose again
            </button>
          </p>
        )}
        {problem && (
          <p role="alert" className="refusal">
            {problem}
          </p>
        )}
        {problem && question && <Answers answers={question.answers} onAnswer={answer} />}
        {plan && (
          <>
            <p role="status">
              The file has {countOf(plan.lineCount, 'row')}:{' '}
              <strong>{counts || 'nothing would change'}</strong>.
              {plan.changedCells > plan.sample.length && (
                <span className="muted">
                  {' '}
                  The first {plan.sample.length} of {countOf(plan.changedCells, 'cell')} are shown.
                </span>
              )}
            </p>
            <Notes notes={plan.notes} />
            {plan.doubt && <Answers answers={plan.doubt.answers} onAnswer={answer} />}
            <Rows label="Added" rows={plan.added} />
            {options.removesAbsentRows && <Rows label="Removed" rows={plan.absent} />}
            <CellSample sample={plan.sample} />
          </>
        )}
      </div>
      {plan && <Choices plan={plan} options={options} choose={(more) => setChosen({ ...chosen, ...more })} />}
      <PlanActions
        planned={planned}
        changeset={plan?.changeset}
        report={`Imported ${file.path} into ${table}: ${counts}.`}
        onClose={close}
      />
    </DialogPopup>
  );
}
