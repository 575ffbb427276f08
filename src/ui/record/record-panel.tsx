import { Copy, X } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import type { RowLink } from '../../query/cell-value';
import type { RecordInfo } from '../../worker/api/record';
import { useQuery } from '../client/use-query';
import { IconButton } from '../controls/icon-button';
import { MenuButton } from '../controls/popup-button';
import { addressParams } from '../routing/route';
import { setParams } from '../routing/router';
import { FieldList } from './field-list';
import { RecordExtras } from './record-extras';
import { ReferencedBy } from './referenced-by';
import { copyRowItems } from './row-actions';
import './record.css';

const RecordBytes = lazy(async () => ({ default: (await import('./record-bytes')).RecordBytes }));

function RecordSections({ link, record }: { link: RowLink; record: RecordInfo }): ReactElement {
  const [showsBytes, setShowsBytes] = useState(false);
  return (
    <div className="record-sections">
      <RecordExtras table={link.table} record={record} />
      <FieldList fields={record.fields} />
      <ReferencedBy link={link} />
      <details className="record-section" onToggle={(event) => setShowsBytes(event.currentTarget.open)}>
        <summary className="section-title">Bytes ({record.bytes.length})</summary>
        <Suspense>{showsBytes && <RecordBytes bytes={record.bytes} spans={record.spans} />}</Suspense>
      </details>
    </div>
  );
}

export function RecordPanel({ link }: { link: RowLink }): ReactElement {
  const { data: record, failure } = useQuery('record.read', link);
  const { table, address } = link;
  const asked = 'id' in address ? `ID ${address.id}` : `record index ${address.row}`;
  return (
    <section className="side-panel" aria-label="Record">
      <div className="record-header">
        <div className="record-title">
          <h2>{record?.label || `${table} ${record?.id ?? ''}`}</h2>
          {record && (
            <p className="muted small">
              {record.id === undefined ? table : `${table} ID ${record.id}`} · record index {record.record}
            </p>
          )}
        </div>
        {record && <MenuButton label="Copy row" face={<Copy />} isIcon groups={[copyRowItems(link)]} />}
        <IconButton icon={X} label="Close" onClick={() => setParams(addressParams(undefined))} />
      </div>
      {record && <RecordSections link={link} record={record} />}
      {record === null && (
        <p className="record-section muted">
          {table} has no row with {asked}.
        </p>
      )}
      {failure && <p className="record-section muted">{failure.message}</p>}
    </section>
  );
}
