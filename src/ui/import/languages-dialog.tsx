import { useId, useState, type ReactElement } from 'react';
import { formatCount } from '../../common/wording';
import type { DroppedFile, LanguagePlan, TakePlan } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { Checkbox, Select } from '../controls/inputs';
import { DialogPopup } from '../controls/popups';
import { pickedFiles, withDistinctPaths } from '../work/dropped-files';
import { BlankTextNotice, countTexts } from './blank-text-notice';
import { PlanActions, usePlanned } from './planned';
import { Notes } from '../editing/cell-sample';

const JOBS = [
  { job: 'fill', label: 'Copy the shown text to the empty slots' },
  { job: 'take', label: 'Take a language from other files, by ID' },
] as const;

function Outcome({ plan }: { plan: LanguagePlan }): ReactElement {
  return (
    <>
      <p role="status">
        {plan.changeset ? `${countTexts(plan)} will be copied.` : 'There is nothing to copy.'}
      </p>
      {plan.tables.length > 1 && (
        <p className="muted">
          {plan.tables.map(({ table, texts }) => `${table} ${formatCount(texts)}`).join(' · ')}
        </p>
      )}
      <Notes notes={plan.notes} />
    </>
  );
}

export function LanguagesDialog({ table, onClose }: { table: string; onClose: () => void }): ReactElement {
  const id = useId();
  const [job, setJob] = useState<(typeof JOBS)[number]['job']>('fill');
  const [isForAll, setForAll] = useState(false);
  const [picked, setPicked] = useState<{ files: readonly DroppedFile[]; serial: number }>({
    files: [],
    serial: 0,
  });
  const [copy, setCopy] = useState<{ from?: number; to?: number; replaces: boolean }>({ replaces: false });
  const scope = { table: isForAll ? undefined : table };
  const isReady = job === 'fill' || picked.files.length > 0;
  const planned = usePlanned<LanguagePlan & Partial<TakePlan>>(
    isReady ? JSON.stringify([job, scope, copy, picked.serial]) : undefined,
    (call) =>
      job === 'fill'
        ? worker.call('languages.fill', scope, call)
        : worker.call('languages.take', { ...scope, ...copy, files: picked.files }, call),
  );
  const plan = planned.data;
  const languages = job === 'take' && plan?.languages?.map((label, value) => ({ label, value }));

  function pick(files: FileList | null): void {
    setPicked({ files: withDistinctPaths(pickedFiles(files ?? []).files), serial: picked.serial + 1 });
    setCopy({ replaces: copy.replaces });
  }

  return (
    <DialogPopup title={`Languages of ${isForAll ? 'all tables' : table}`} onClose={onClose}>
      <div className="popup-section">
        <BlankTextNotice before="original" />
        {JOBS.map((each) => (
          <label key={each.job} className="checkbox">
            <input type="radio" name={id} checked={each.job === job} onChange={() => setJob(each.job)} />
            {each.label}
          </label>
        ))}
        <label className="labelled" style={{ display: job === 'take' ? undefined : 'none' }}>
          Tables, a zip or an MPQ in that language
          <input type="file" multiple onChange={(event) => pick(event.target.files)} />
        </label>
        {languages && (
          <div className="import-choices">
            <Select
              label="Take"
              value={copy.from ?? plan?.from}
              options={languages}
              onChange={(from) => setCopy({ ...copy, from })}
            />
            <Select
              label="Put it in"
              value={copy.to ?? plan?.to}
              options={languages}
              onChange={(to) => setCopy({ ...copy, to })}
            />
            <Checkbox checked={copy.replaces} onChange={(replaces) => setCopy({ ...copy, replaces })}>
              Replace text that is there
            </Checkbox>
          </div>
        )}
        <Checkbox checked={isForAll} onChange={setForAll}>
          For all open tables
        </Checkbox>
      </div>
      <div className="popup-section import-outcome" aria-busy={planned.isPending}>
        {planned.failure && (
          <p role="alert" className="refusal">
            {planned.failure.message}
          </p>
        )}
        {plan && !planned.isPending && <Outcome plan={plan} />}
      </div>
      <PlanActions
        planned={planned}
        changeset={plan?.changeset}
        report={plan ? `Copied ${countTexts(plan)}.` : ''}
        onClose={onClose}
      />
    </DialogPopup>
  );
}
