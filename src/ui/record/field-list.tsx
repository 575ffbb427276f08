import { useState, type ReactElement } from 'react';
import type { Badge, RecordField } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import { badgeText } from '../cells/measure';
import { columnTip, hexOf, termDetails } from '../cells/tips';
import { Checkbox } from '../controls/inputs';
import { joinPresent } from '../../common/wording';
import { usePreferences } from '../work/preferences';

function searchedText({ column, value }: RecordField): string {
  const names = value.kind === 'flags' ? value.badges.map(badgeText) : [];
  const label = 'label' in value ? value.label : value.kind === 'enum' && value.term?.name;
  return joinPresent(
    '\n',
    column.name,
    column.wikiName,
    column.about,
    value.stored,
    label,
    ...names,
  ).toLowerCase();
}

function BitList({ all, set }: { all: readonly Badge[]; set: readonly Badge[] }): ReactElement {
  return (
    <ul className="bit-list">
      {all.map(({ hex, flag }) => {
        const isSet = set.some((badge) => badge.hex === hex);
        return (
          <li key={hex} className={isSet ? undefined : 'dim'}>
            <span role="img" aria-label={isSet ? 'set' : 'clear'}>
              {isSet ? '■' : '□'}
            </span>
            <code>{hex}</code>
            <span>
              {flag?.name}
              {flag && <span className="field-about">{termDetails(flag)}</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function StoredBits({ field: { column, value, allBits = [] } }: { field: RecordField }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="field-bits" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="muted small">
        {value.stored !== '0' && `${value.stored} = ${hexOf(value.stored, column.bits)} · `}bit by bit
      </summary>
      {isOpen && value.kind === 'flags' && <BitList all={allBits} set={value.badges} />}
    </details>
  );
}

function Field({ field, showsAbout }: { field: RecordField; showsAbout: boolean }): ReactElement {
  const { column, value, isEmpty, allBits } = field;
  const about = joinPresent(' ', column.about, column.wikiName && `wowdev.wiki: ${column.wikiName}`);
  const stored = column.role === 'locale-mask' ? hexOf(value.stored, column.bits) : undefined;
  return (
    <div className={isEmpty ? 'field empty' : 'field'}>
      <dt data-tip={columnTip(column)}>{column.name}</dt>
      <dd className="field-value">
        {stored ?? (value.stored === '' ? <span className="zero">empty</span> : cellContent(value))}
        {value.kind === 'key' && <span className="dim small">in {value.link.table}</span>}
        {value.kind === 'color' && <span className="dim">{value.stored}</span>}
        {value.kind === 'broken-key' && value.cause === 'table-closed' && (
          <span className="dim small">Drop {value.table}.dbc or .db2 to follow it</span>
        )}
      </dd>
      {allBits && (
        <dd className="field-more">
          <StoredBits field={field} />
        </dd>
      )}
      {showsAbout && about && <dd className="field-more field-about">{about}</dd>}
    </div>
  );
}

export function FieldList({ fields }: { fields: readonly RecordField[] }): ReactElement {
  const [search, setSearch] = useState('');
  const hidesEmpty = usePreferences((state) => state.hidesEmptyFields);
  const wanted = search.trim().toLowerCase();
  const found = fields.filter((field) => {
    // The word after the locale slots says nothing about a row, so it shows only when searched for.
    if (wanted === '' && field.column.role === 'locale-mask') return false;
    return !(hidesEmpty && field.isEmpty) && (wanted === '' || searchedText(field).includes(wanted));
  });
  return (
    <div>
      <div className="field-tools">
        <input
          type="search"
          className="input"
          aria-label="Find a field"
          placeholder="Find a field"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Checkbox
          checked={hidesEmpty}
          onChange={(hidesEmptyFields) => usePreferences.setState({ hidesEmptyFields })}
        >
          Hide empty
        </Checkbox>
      </div>
      <dl>
        {found.map((field, at) => (
          <Field
            key={field.column.name}
            field={field}
            showsAbout={field.column.about !== found[at - 1]?.column.about || field.column.element === 0}
          />
        ))}
      </dl>
      {found.length === 0 && <p className="record-section muted">No field matches.</p>}
    </div>
  );
}
