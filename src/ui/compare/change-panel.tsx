import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { DiffCell, DiffRecord, DiffSpec, RowAddress } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { hexOf, joinPresent } from '../../common/wording';
import { IconButton } from '../controls/icon-button';
import { addressParams, rowHref } from '../routing/route';
import { setParams } from '../routing/router';
import { CHANGE_LABELS, diffCellContent } from './diff-cell';
import '../record/record.css';

// Longer texts take the panel's whole width.
const LONG_TEXT = 48;

function placeOf({ id, records: { before, after } }: DiffRecord): string {
  const indexes = [...new Set([before, after])].filter((index) => index !== undefined);
  return joinPresent(' · ', id !== undefined && `ID ${id}`, `record index ${indexes.join(' → ')}`);
}

function isLongText(cell: DiffCell): boolean {
  return cell.kind === 'changed' && cell.before.stored.length + cell.after.stored.length > LONG_TEXT;
}

interface ChangePanelProps {
  readonly spec: DiffSpec;
  readonly address: RowAddress;
  readonly renderRowAction?: (record: DiffRecord) => ReactNode;
  readonly renderCellAction?: (record: DiffRecord, column: string) => ReactNode;
}

function ChangeList({
  record,
  renderCellAction,
}: { record: DiffRecord } & Pick<ChangePanelProps, 'renderCellAction'>): ReactElement {
  return (
    <div className="record-sections">
      <dl>
        {record.cells.map(({ name, cell }) => (
          <div key={name} className="field">
            <dt>{name}</dt>
            <dd className={isLongText(cell) ? 'field-value field-more' : 'field-value'}>
              {diffCellContent(cell)}
            </dd>
            {renderCellAction && <dd className="cell-action">{renderCellAction(record, name)}</dd>}
            {cell.kind === 'bits' && (
              <dd className="field-more field-about">
                {hexOf(cell.before.stored, 64)} → {hexOf(cell.after.stored, 64)}
              </dd>
            )}
          </div>
        ))}
      </dl>
      {record.link && (
        <p className="record-section">
          <a href={rowHref(record.link)}>Show this row in its table</a>
        </p>
      )}
    </div>
  );
}

/** One row's differences, whole, however long they are. */
export function ChangePanel({
  spec,
  address,
  renderRowAction,
  renderCellAction,
}: ChangePanelProps): ReactElement {
  const { data: record, failure } = useQuery('compare.record', { spec, address });
  return (
    <section className="side-panel change-panel" aria-label="Record">
      <div className="record-header">
        <div className="record-title">
          <h2>{record?.label || spec.table}</h2>
          {record && (
            <p className="muted small">
              <span className={`change-${record.change}`}>{CHANGE_LABELS[record.change]}</span> ·{' '}
              {placeOf(record)}
            </p>
          )}
        </div>
        {record && renderRowAction?.(record)}
        <IconButton icon={X} label="Close" onClick={() => setParams(addressParams(undefined))} />
      </div>
      {record ? (
        <ChangeList record={record} renderCellAction={renderCellAction} />
      ) : (
        <p className="record-section muted">
          {record === null ? 'This row is not among the differences.' : failure?.message}
        </p>
      )}
    </section>
  );
}
