import { createContext, use, useState, type Context, type ReactElement } from 'react';
import { hexOf, joinPresent } from '../../common/wording';
import type { Badge, CellValue, ColumnIndex, RecordField } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import { columnTip, otherNamesText, termDetails } from '../cells/tips';

interface FieldEdits {
  readonly changed: readonly ColumnIndex[];
  /** While editing, what stands in for a field's value. */
  readonly editorOf?: (field: RecordField) => ReactElement;
}

export const FieldEditing: Context<FieldEdits> = createContext<FieldEdits>({ changed: [] });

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

/** The value as server code writes it. A mask's rows say enough by their names. */
export function constantsOf(value: CellValue): string {
  if (value.kind === 'enum') return value.term?.constant ?? '';
  if (value.kind === 'key' || value.kind === 'broken-key') return value.constant ?? '';
  if (value.kind !== 'flags' || value.isAll) return '';
  return joinPresent(' | ', ...value.badges.map(({ flag, link }) => !link && flag?.constant));
}

function FieldValue({ field }: { field: RecordField }): ReactElement {
  const { column, value, isEmpty, allBits } = field;
  const stored = column.role === 'locale-mask' ? hexOf(value.stored, column.bits) : undefined;
  const constants = isEmpty ? '' : constantsOf(value);
  return (
    <>
      <dd className="field-value">
        {stored ?? (value.stored === '' ? <span className="zero">empty</span> : cellContent(value))}
        {value.kind === 'key' && <span className="dim small">in {value.link.table}</span>}
        {value.kind === 'color' && <span className="dim">{value.stored}</span>}
        {value.kind === 'broken-key' && value.cause === 'table-closed' && (
          <span className="dim small">Drop {value.table}.dbc or .db2 to follow it</span>
        )}
        {constants && <code className="field-constant">{constants}</code>}
      </dd>
      {allBits && (
        <dd className="field-more">
          <StoredBits field={field} />
        </dd>
      )}
    </>
  );
}

/** One field of a record, wherever in the panel it stands. It goes inside a `dl`. */
export function Field({ field, showsAbout }: { field: RecordField; showsAbout: boolean }): ReactElement {
  const { column, isEmpty } = field;
  const { changed, editorOf } = use(FieldEditing);
  const about = joinPresent('\n', column.about, otherNamesText(column));
  return (
    <div
      data-field={column.name}
      className={joinPresent(' ', 'field', isEmpty && 'empty', changed.includes(column.index) && 'changed')}
    >
      <dt data-tip={columnTip(column)}>{column.name}</dt>
      {editorOf && column.role !== 'position' ? editorOf(field) : <FieldValue field={field} />}
      {showsAbout && about && <dd className="field-more field-about">{about}</dd>}
    </div>
  );
}
