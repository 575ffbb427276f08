import { useState, type ReactElement } from 'react';
import { nameContains } from '../../common/names';
import { joinPresent } from '../../common/wording';
import type { RecordField } from '../../worker/contract';
import { badgeText } from '../cells/measure';
import { Checkbox } from '../controls/inputs';
import { usePreferences } from '../work/preferences';
import { arrangeFields } from './arrange-fields';
import { constantsOf, Field } from './field';

function searchedText({ column, value, slot }: RecordField): string {
  const names = value.kind === 'flags' ? [...(value.summary ?? []), ...value.badges].map(badgeText) : [];
  const label = 'label' in value ? value.label : value.kind === 'enum' && value.term?.name;
  const { name, wikiName, about, serverNames = [] } = column;
  const texts = [
    name,
    wikiName,
    ...serverNames,
    about,
    slot?.list,
    value.stored,
    label,
    constantsOf(value),
    ...names,
  ];
  return joinPresent('\n', ...texts);
}

interface FieldsProps {
  readonly fields: readonly RecordField[];
  readonly described: ReadonlySet<RecordField>;
}

function Fields({ fields, described }: FieldsProps): ReactElement {
  return (
    <dl>
      {fields.map((field) => (
        <Field key={field.column.name} field={field} showsAbout={described.has(field)} />
      ))}
    </dl>
  );
}

function FilledFields({ fields, described }: FieldsProps): ReactElement[] {
  return arrangeFields(fields).map((block) =>
    'fields' in block ? (
      <Fields key={block.key} fields={block.fields} described={described} />
    ) : (
      <div key={block.key} className="slot-list">
        <h3 className="section-title field-heading">{block.title}</h3>
        <ol aria-label={block.title}>
          {block.slots.map((slot) => (
            <li key={slot.number} data-slot={slot.number}>
              <Fields fields={slot.fields} described={described} />
            </li>
          ))}
        </ol>
      </div>
    ),
  );
}

/** The elements of an array mostly share a description, which is then given once. */
function firstOfEachDescription(fields: readonly RecordField[]): Set<RecordField> {
  const byText = new Map(fields.toReversed().map((field) => [describedAs(field), field]));
  return new Set(byText.values());
}

function describedAs({ column }: RecordField): string {
  return `${column.name.replace(/_\d+$/, '')} ${column.about}`;
}

export function FieldList({ fields }: { fields: readonly RecordField[] }): ReactElement {
  const [search, setSearch] = useState('');
  const hidesEmpty = usePreferences((state) => state.hidesEmptyFields);
  const showsDescriptions = usePreferences((state) => state.showsDescriptions);
  const wanted = search.trim();
  // The word after the locale slots says nothing about a row, so it shows only when searched for.
  const found = fields.filter((field) =>
    wanted === '' ? field.column.role !== 'locale-mask' : nameContains(searchedText(field), wanted),
  );
  const filled = found.filter(({ isEmpty }) => !isEmpty);
  const empty = hidesEmpty ? [] : found.filter(({ isEmpty }) => isEmpty);
  // A search also looks through the descriptions, so it shows them.
  const described = firstOfEachDescription(showsDescriptions || wanted !== '' ? [...filled, ...empty] : []);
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
        <Checkbox
          checked={showsDescriptions}
          onChange={(checked) => usePreferences.setState({ showsDescriptions: checked })}
        >
          Describe
        </Checkbox>
      </div>
      <FilledFields fields={filled} described={described} />
      {empty.length > 0 && (
        <>
          <h3 className="section-title field-heading">Empty ({empty.length})</h3>
          <Fields fields={empty} described={described} />
        </>
      )}
      {filled.length + empty.length === 0 && <p className="record-section muted">No field matches.</p>}
    </div>
  );
}
