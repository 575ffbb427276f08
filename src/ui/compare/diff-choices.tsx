import type { ReactElement } from 'react';
import type { DiffInfo } from '../../worker/api/compare';
import type { DiffViewSpec } from '../../worker/compare/diff-views';
import { formatCount } from '../controls/format';
import { Select } from '../controls/select';
import { setParams } from '../routing/router';
import { CHANGES } from './compare-params';
import { CHANGE_LABELS } from './diff-cell';

/** Narrows a diff to one kind of change, or to the rows in which one column changed. */
export function DiffChoices({ info, spec }: { info: DiffInfo; spec: DiffViewSpec }): ReactElement {
  const columns = info.columns
    .filter(({ changedRows }) => changedRows > 0)
    .map(({ name, changedRows }) => ({ value: name, label: `${name} (${formatCount(changedRows)})` }));
  return (
    <div className="toolbar diff-choices">
      <div className="inline-group" role="group" aria-label="Kind of change">
        {CHANGES.map((change) => (
          <button
            key={change}
            type="button"
            className="button compact"
            aria-pressed={spec.change === change}
            disabled={info.counts[change] === 0 && spec.change !== change}
            onClick={() =>
              setParams({ show: spec.change === change ? undefined : change, changed: undefined }, 'push')
            }
          >
            {CHANGE_LABELS[change]}{' '}
            <strong className={`change-${change}`}>{formatCount(info.counts[change])}</strong>
          </button>
        ))}
      </div>
      {columns.length > 0 && (
        <Select
          label="Changed in"
          value={columns.find(({ value }) => value.toLowerCase() === spec.changedIn?.toLowerCase())?.value}
          options={[{ value: undefined, label: 'any column' }, ...columns]}
          onChange={(changed) => setParams({ changed, show: undefined }, 'push')}
        />
      )}
    </div>
  );
}
