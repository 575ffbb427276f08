import { useState, type ReactElement } from 'react';
import type { ColumnFacts } from '../../query/column-info';
import type { ColumnProfile } from '../../query/profile';
import type { ColumnInView } from '../../worker/api/column';
import { useQuery } from '../client/use-query';
import { Busy } from '../controls/busy';
import { formatCount } from '../controls/format';
import { useColumnTerms, type ColumnTerms } from './use-column-terms';
import { BitChoices, ValueChoices } from './value-choices';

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
