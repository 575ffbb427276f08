import { Fragment, type ReactElement } from 'react';
import type { RowLink } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import { useQuery } from '../work/use-query';

const FIELDS_SHOWN = 9;
const VALUE_WIDTH = 240;

/** A glance at the row that a key points at. */
export function RowPreview({ link }: { link: RowLink }): ReactElement {
  const record = useQuery('record.read', link).data;
  const filled =
    record?.fields.filter(({ isEmpty, column }) => !isEmpty && !column.isId && column.role === 'value') ?? [];
  // Text says the most about a row, wherever it stands.
  const fields = filled.toSorted(
    (a, b) => Number(b.column.type === 'string') - Number(a.column.type === 'string'),
  );
  return (
    <>
      <b>{record?.label}</b>{' '}
      <span className="muted">
        {link.table} {'id' in link.address ? `ID ${link.address.id}` : `record index ${link.address.row}`}
      </span>
      <dl>
        {fields.slice(0, FIELDS_SHOWN).map(({ column, value }) => (
          <Fragment key={column.name}>
            <dt className="muted">{column.name}</dt>
            <dd className="truncate">{cellContent(value, { width: VALUE_WIDTH })}</dd>
          </Fragment>
        ))}
      </dl>
      {fields.length > FIELDS_SHOWN && (
        <span className="dim">and {fields.length - FIELDS_SHOWN} more fields</span>
      )}
    </>
  );
}
