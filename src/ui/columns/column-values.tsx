import { Ban } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type {
  BitCount,
  CellValue,
  ColumnFacts,
  ColumnFilter,
  ColumnInView,
  ColumnProfile,
  ValueCount,
} from '../../worker/contract';
import { badgeTip } from '../cells/tips';
import { useQuery } from '../work/use-query';
import { worker } from '../client/worker-client';
import { Busy } from '../controls/busy';
import { formatCount } from '../../common/wording';
import { IconButton } from '../controls/icon-button';
import { Checkbox } from '../controls/inputs';
import { runJob } from '../controls/messages';
import { setParams } from '../routing/router';

interface ColumnTerms {
  readonly terms: ColumnFilter;
  readonly change: (change: Partial<ColumnFilter>) => void;
}

/** A column's share of the filter, while its menu is open. Each change rewrites the filter as it was on opening. */
function useColumnTerms(opened: ColumnInView): ColumnTerms | undefined {
  const initial = useQuery('column.terms', opened).data;
  const [edited, setEdited] = useState<ColumnFilter>();
  const latest = useRef<ColumnFilter>(undefined);
  const terms = edited ?? initial;
  if (!terms) return undefined;

  async function apply(next: ColumnFilter): Promise<void> {
    const mode = latest.current ? 'replace' : 'push';
    latest.current = next;
    setEdited(next);
    const q = await runJob('Changing the filter', () =>
      worker.call('column.withTerms', { ...opened, terms: next }),
    );
    if (q !== undefined && latest.current === next) setParams({ q }, mode);
  }

  return { terms, change: (change) => void apply({ ...terms, ...change }) };
}

function toggled<Item>(items: readonly Item[], item: Item, isIn: boolean): Item[] {
  return [...items.filter((other) => other !== item), ...(isIn ? [item] : [])];
}

function nameOf(value: CellValue): string | undefined {
  if (value.kind === 'enum') return value.term?.name;
  return 'label' in value && value.label ? value.label : undefined;
}

function ValueChoices({
  values,
  terms,
  change,
}: ColumnTerms & { values: readonly ValueCount[] }): ReactElement {
  if (values.length === 0) return <p className="muted">No row has such a value.</p>;
  return (
    <ul className="choice-list">
      {values.map(({ value, count }) => {
        const { stored } = value;
        const name = nameOf(value);
        return (
          <li key={`${stored} ${name}`}>
            <Checkbox
              checked={terms.values.includes(stored)}
              onChange={(isIn) => change({ values: toggled(terms.values, stored, isIn) })}
            >
              <span className="truncate">{name ?? (stored || '(empty)')}</span>{' '}
              <span className="dim spacer">{name && stored}</span>{' '}
              <span className="muted">{formatCount(count)}</span>
            </Checkbox>
          </li>
        );
      })}
    </ul>
  );
}

function BitChoices({ bits, terms, change }: ColumnTerms & { bits: readonly BitCount[] }): ReactElement {
  const { bitsSet, bitsClear } = terms;
  const want = (bit: number, state: 'set' | 'clear' | undefined): void =>
    change({
      bitsSet: toggled(bitsSet, bit, state === 'set'),
      bitsClear: toggled(bitsClear, bit, state === 'clear'),
    });
  if (bits.length === 0) return <p className="muted">No row has any bit set.</p>;
  return (
    <ul className="choice-list">
      {bits.map(({ bit, badge, count }) => (
        <li key={bit} className={count === 0 ? 'dim' : undefined}>
          <Checkbox
            checked={bitsSet.includes(bit)}
            onChange={(isSet) => want(bit, isSet ? 'set' : undefined)}
          >
            <span className="truncate" data-tip={badgeTip(badge)}>
              {badge.flag?.name ?? 'Unnamed'}
            </span>{' '}
            <span className="dim spacer">{badge.hex}</span>{' '}
            <span className="muted">{formatCount(count)}</span>
          </Checkbox>
          <IconButton
            icon={Ban}
            label={`Exclude ${badge.hex}`}
            aria-pressed={bitsClear.includes(bit)}
            onClick={() => want(bit, bitsClear.includes(bit) ? undefined : 'clear')}
          />
        </li>
      ))}
    </ul>
  );
}

interface EditorProps extends ColumnTerms {
  readonly opened: ColumnInView;
  readonly column: ColumnFacts;
  readonly profile: ColumnProfile;
}

function KeyPicker({ opened, column, ...editing }: EditorProps): ReactElement {
  const [text, setText] = useState('');
  const values = useQuery('column.values', { ...opened, text }).data;
  return (
    <>
      <input
        type="search"
        className="input"
        aria-label="Find a value"
        placeholder={`Find ${column.target ?? 'a value'} by name or number`}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {values && <ValueChoices values={values} {...editing} />}
    </>
  );
}

function NumberRange({ profile, terms, change }: EditorProps): ReactElement {
  const bound = (name: 'min' | 'max', label: string, placeholder: string | undefined): ReactElement => (
    <label className="labelled">
      <span className="muted">{label}</span>
      <input
        className="input"
        inputMode="decimal"
        placeholder={placeholder}
        value={terms[name] ?? ''}
        onChange={({ target }) => change({ [name]: target.value.trim() || undefined })}
      />
    </label>
  );
  return (
    <div className="number-range">
      {bound('min', 'From', profile.minimum)}
      {bound('max', 'To', profile.maximum)}
    </div>
  );
}

function Editor(props: EditorProps): ReactElement {
  const { column, profile, terms, change } = props;
  if (column.reading === 'flags' || column.reading === 'mask')
    return <BitChoices bits={profile.bits} {...props} />;
  if (column.reading === 'enum') return <ValueChoices values={profile.enumValues} {...props} />;
  if (column.reading === 'key') return <KeyPicker {...props} />;
  if (column.reading === 'varies')
    return (
      <>
        <NumberRange {...props} />
        <KeyPicker {...props} />
      </>
    );
  return (
    <>
      {column.type === 'string' ? (
        <input
          className="input"
          aria-label="Contains"
          placeholder="Contains"
          value={terms.contains ?? ''}
          onChange={({ target }) => change({ contains: target.value || undefined })}
        />
      ) : (
        <NumberRange {...props} />
      )}
      <h3 className="section-title">Most frequent</h3>
      <ValueChoices values={profile.frequent} {...props} />
    </>
  );
}

function Profile({ profile, isText }: { profile: ColumnProfile; isText: boolean }): ReactElement {
  const [commonest] = profile.frequent;
  const figures = {
    Distinct: formatCount(profile.distinctCount),
    [isText ? 'Empty' : 'Zero']: formatCount(profile.emptyCount),
    Minimum: profile.minimum,
    Maximum: profile.maximum,
    'Most frequent': isText ? undefined : commonest?.value.stored,
  };
  return (
    <dl className="popup-section column-profile">
      {Object.entries(figures).map(
        ([label, figure]) =>
          figure !== undefined && (
            <div key={label}>
              <dt className="dim small">{label}</dt>
              <dd>{figure}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** The controls that edit a column's share of the filter, and its profile over the rows that the rest leaves. */
export function ColumnValues({
  table,
  column,
  filter,
}: {
  table: string;
  column: ColumnFacts;
  filter: string;
}): ReactElement {
  const [opened] = useState<ColumnInView>({ table, filter, column: column.name });
  const { data: profile, failure, progress } = useQuery('column.profile', opened);
  const editing = useColumnTerms(opened);
  if (!profile || !editing) {
    return (
      <div className="popup-section">
        {failure ? failure.message : <Busy label="Counting" progress={progress} />}
      </div>
    );
  }
  return (
    <>
      <div className="popup-section">
        <Editor opened={opened} column={column} profile={profile} {...editing} />
      </div>
      <Profile profile={profile} isText={column.type === 'string'} />
    </>
  );
}
