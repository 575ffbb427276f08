import { Ban } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type {
  CellValue,
  ColumnFacts,
  ColumnFilter,
  ColumnInView,
  ColumnProfile,
  ValueCount,
} from '../../worker/contract';
import { badgeText } from '../cells/measure';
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
  readonly opened: ColumnInView;
  readonly terms: ColumnFilter;
  readonly change: (change: Partial<ColumnFilter>) => void;
}

/** A column's share of the filter, while its menu is open. Each change rewrites the filter as it was on opening. */
function useColumnTerms(opened: ColumnInView, initial: ColumnFilter): ColumnTerms {
  const [terms, setTerms] = useState(initial);
  const latest = useRef<ColumnFilter>(undefined);

  async function apply(next: ColumnFilter): Promise<void> {
    const mode = latest.current ? 'replace' : 'push';
    latest.current = next;
    setTerms(next);
    const q = await runJob('Changing the filter', () =>
      worker.call('column.withTerms', { ...opened, terms: next }),
    );
    if (q !== undefined && latest.current === next) setParams({ q }, mode);
  }

  return { opened, terms, change: (change) => void apply({ ...terms, ...change }) };
}

function toggled<Item>(items: readonly Item[], item: Item, isIn: boolean): Item[] {
  return [...items.filter((other) => other !== item), ...(isIn ? [item] : [])];
}

function nameOf(value: CellValue): string | undefined {
  if (value.kind === 'enum') return value.term?.name;
  if (value.kind === 'flags') return (value.summary ?? value.badges).map(badgeText).join(', ') || undefined;
  return 'label' in value && value.label ? value.label : undefined;
}

/** As `=` compares. */
function isSameValue(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

function ValueChoices({
  opened,
  terms,
  change,
  search = '',
}: ColumnTerms & { search?: string }): ReactElement {
  const { data, isPending, failure } = useQuery('column.values', { ...opened, terms, search });
  if (!data) return <p className="muted">{failure?.message ?? 'Counting…'}</p>;
  const hasNoRow = (ticked: string): boolean => !data.some(({ value }) => isSameValue(value.stored, ticked));
  const withoutRows = (search === '' && !isPending ? terms.values.filter(hasNoRow) : []).map(
    (stored): ValueCount => ({ value: { kind: 'text', stored }, count: 0 }),
  );
  if (data.length + withoutRows.length === 0) return <p className="muted">No row has such a value.</p>;
  const { values, meanings = [] } = terms;
  return (
    <ul className="choice-list">
      {[...withoutRows, ...data].map(({ value, count, meaning }) => {
        const { stored } = value;
        const name = nameOf(value);
        const others = values.filter((ticked) => !isSameValue(ticked, stored));
        return (
          <li key={meaning ?? stored}>
            <Checkbox
              checked={others.length < values.length || meanings.includes(meaning ?? '')}
              onChange={(isIn) =>
                change(
                  meaning
                    ? { values: others, meanings: toggled(meanings, meaning, isIn) }
                    : { values: toggled(others, stored, isIn) },
                )
              }
            >
              <span className="truncate" data-tip={meaning}>
                {name ?? (stored || '(empty)')}
              </span>{' '}
              <span className="dim spacer">{name && stored}</span>{' '}
              <span className="muted">{formatCount(count)}</span>
            </Checkbox>
          </li>
        );
      })}
    </ul>
  );
}

function BitChoices({ opened, terms, change }: ColumnTerms): ReactElement {
  const { data: bits, failure } = useQuery('column.bits', { ...opened, terms });
  const { bitsSet, bitsClear } = terms;
  const want = (bit: number, state: 'set' | 'clear' | undefined): void =>
    change({
      bitsSet: toggled(bitsSet, bit, state === 'set'),
      bitsClear: toggled(bitsClear, bit, state === 'clear'),
    });
  if (!bits) return <p className="muted">{failure?.message ?? 'Counting…'}</p>;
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
  readonly column: ColumnFacts;
  readonly profile: ColumnProfile | undefined;
}

function KeyPicker({ column, ...editing }: EditorProps): ReactElement {
  const [text, setText] = useState('');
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
      <ValueChoices search={text} {...editing} />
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
      {bound('min', 'From', profile?.minimum)}
      {bound('max', 'To', profile?.maximum)}
    </div>
  );
}

function Editor(props: EditorProps): ReactElement {
  const { column, terms, change } = props;
  if (column.reading === 'flags' || column.reading === 'mask') return <BitChoices {...props} />;
  if (column.reading === 'enum') return <ValueChoices {...props} />;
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
      <ValueChoices {...props} />
    </>
  );
}

function Profile({ profile, isText }: { profile: ColumnProfile; isText: boolean }): ReactElement {
  const figures = {
    Distinct: formatCount(profile.distinctCount),
    [isText ? 'Empty' : 'Zero']: formatCount(profile.emptyCount),
    Minimum: profile.minimum,
    Maximum: profile.maximum,
    'Most frequent': profile.commonest,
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

function OpenedValues({
  opened,
  column,
  initial,
}: {
  opened: ColumnInView;
  column: ColumnFacts;
  initial: ColumnFilter;
}): ReactElement {
  const editing = useColumnTerms(opened, initial);
  const profile = useQuery('column.profile', opened).data;
  return (
    <>
      <div className="popup-section">
        <Editor column={column} profile={profile} {...editing} />
      </div>
      {profile && <Profile profile={profile} isText={column.type === 'string'} />}
    </>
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
  const [typed] = useState<ColumnInView>({ table, filter, column: column.name });
  const { data, failure, progress } = useQuery('column.terms', typed);
  if (data)
    return <OpenedValues opened={{ ...typed, filter: data.filter }} column={column} initial={data.terms} />;
  return (
    <div className="popup-section">
      {failure ? failure.message : <Busy label="Counting" progress={progress} />}
    </div>
  );
}
