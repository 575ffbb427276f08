import type { ReactElement } from 'react';
import type { DiffInfo } from '../../worker/api/compare';
import { Checkbox } from '../controls/checkbox';
import { countOf } from '../controls/format';
import { Select } from '../controls/select';
import { setParams, useRoute } from '../routing/router';
import { diffSpecOf } from './compare-params';
import { IgnoreTextCheckbox } from './text-choice';

const MATCHES = [
  { value: 'id', label: 'ID' },
  { value: 'position', label: 'position' },
  { value: 'content', label: 'content' },
] as const;

export function MatchSelect({ info }: { info: DiffInfo }): ReactElement {
  return (
    <Select
      label="Match rows by"
      value={info.matchedBy}
      options={MATCHES.filter(({ value }) => value !== 'id' || info.hasIds)}
      onChange={(by) => setParams({ match: by === 'id' ? undefined : by, row: undefined }, 'push')}
    />
  );
}

function setIgnored(names: readonly string[]): void {
  setParams({ ignore: names.join(','), row: undefined, changed: undefined }, 'push');
}

/** How rows are matched, and which columns count. */
export function DiffOptions({ info }: { info: DiffInfo }): ReactElement {
  const { ignored = [] } = diffSpecOf(info.spec.table, useRoute().params);
  const changed = new Map(
    info.columns
      .filter(({ changedRows }) => changedRows > 0)
      .map((column) => [column.name, column.changedRows]),
  );
  // In alphabetical order, so that a column stays in its place when it is left out.
  const names = [...new Set([...changed.keys(), ...ignored])].toSorted();
  return (
    <div className="diff-options">
      <div className="popup-section">
        <MatchSelect info={info} />
        {info.hasLocalizedText && <IgnoreTextCheckbox />}
      </div>
      {names.length > 0 && (
        <div className="popup-section" role="group" aria-label="Columns that count">
          <span className="section-title">Columns that count</span>
          {names.map((name) => (
            <Checkbox
              key={name}
              checked={!ignored.includes(name)}
              onChange={(counts) =>
                setIgnored(counts ? ignored.filter((other) => other !== name) : [...ignored, name])
              }
            >
              {name}{' '}
              <span className="muted small">
                {changed.has(name) && countOf(changed.get(name) ?? 0, 'row')}
              </span>
            </Checkbox>
          ))}
        </div>
      )}
    </div>
  );
}
