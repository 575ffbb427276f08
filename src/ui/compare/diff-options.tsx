import type { ReactElement } from 'react';
import type { DiffInfo, DiffViewSpec, Sides } from '../../worker/contract';
import { countOf, formatCount } from '../../common/wording';
import { Checkbox, Select } from '../controls/inputs';
import { NoticeBar } from '../controls/notice-bar';
import { setParams, useRoute } from '../routing/router';
import { useWorkspace } from '../work/workspace-store';
import { CHANGES, diffSpecOf, ignoresText } from './compare-params';
import { CHANGE_LABELS } from './diff-cell';
import { KeyPicker } from './key-picker';

function setIgnoresText(ignores: boolean): void {
  setParams({ text: ignores ? 'ignore' : undefined, row: undefined, changed: undefined }, 'push');
}

export function IgnoreTextCheckbox(): ReactElement {
  return (
    <Checkbox checked={ignoresText(useRoute().params)} onChange={setIgnoresText}>
      Ignore localized text
    </Checkbox>
  );
}

export function LanguageNotice({
  languages,
}: {
  languages: Sides<number> | undefined;
}): ReactElement | undefined {
  const names = useWorkspace((state) => state.summary?.localeNames) ?? [];
  const { params } = useRoute();
  if (!languages || ignoresText(params)) return undefined;
  const action = (
    <button type="button" className="button compact" onClick={() => setIgnoresText(true)}>
      Leave the text out
    </button>
  );
  return (
    <NoticeBar severity="info" actions={action}>
      The baseline is in {names[languages.before]} and the open files are in {names[languages.after]}, so
      every translated text counts as a change.
    </NoticeBar>
  );
}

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

const MATCHES = [
  { value: 'id', label: 'ID' },
  { value: 'position', label: 'position' },
  { value: 'content', label: 'content' },
] as const;

export function KeyColumns({ info }: { info: DiffInfo }): ReactElement {
  return (
    <KeyPicker
      columns={info.columns.flatMap(({ name, onlyIn }) => (onlyIn ? [] : name))}
      chosen={info.spec.keyColumns ?? []}
      onChange={(names) =>
        setParams({ by: names.join(','), match: undefined, row: undefined, id: undefined }, 'push')
      }
    />
  );
}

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
        {!info.spec.before && !info.spec.keyColumns && <MatchSelect info={info} />}
        {!info.spec.before && <KeyColumns info={info} />}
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
