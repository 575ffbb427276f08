import { Copy, X } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { RowLink } from '../../query/cell-value';
import type { RecordInfo } from '../../worker/api/record';
import { useQuery } from '../client/use-query';
import { IconButton } from '../controls/icon-button';
import { onDemand } from '../controls/on-demand';
import { MenuButton } from '../controls/popup-button';
import { addressParams } from '../routing/route';
import { setParams } from '../routing/router';
import { FieldList } from './field-list';
import { RecordExtras } from './record-extras';
import { ReferencedBy } from './referenced-by';
import { copyRowItems } from './row-actions';
import './record.css';

const RecordBytes = onDemand(async () => (await import('./record-bytes')).RecordBytes);

// More than fit on a screen, so the sections after them need a way in.
const MANY_FIELDS = 16;

function RecordSections({ link, record }: { link: RowLink; record: RecordInfo }): ReactElement {
  const [showsBytes, setShowsBytes] = useState(false);
  const sections = useRef<HTMLDivElement>(null);

  function jumpTo(selector: string): void {
    const section = sections.current?.querySelector<HTMLElement>(selector);
    if (section instanceof HTMLDetailsElement) section.open = true;
    section?.scrollIntoView({ block: 'start' });
  }

  return (
    <div className="record-sections" ref={sections}>
      {record.fields.length > MANY_FIELDS && (
        <div className="record-jumps small">
          <span className="muted">Jump to</span>
          <button type="button" className="link-button" onClick={() => jumpTo('.references')}>
            What points here
          </button>
          <button type="button" className="link-button" onClick={() => jumpTo('details.record-section')}>
            Raw record
          </button>
        </div>
      )}
      <RecordExtras table={link.table} record={record} />
      <FieldList fields={record.fields} />
      <ReferencedBy link={link} />
      <details className="record-section" onToggle={(event) => setShowsBytes(event.currentTarget.open)}>
        <summary className="section-title">Bytes ({record.bytes.length})</summary>
        {showsBytes && <RecordBytes bytes={record.bytes} spans={record.spans} />}
      </details>
    </div>
  );
}

function close(): void {
  setParams(addressParams(undefined));
  // The button goes away with the panel, and would take the focus with it.
  document.querySelector<HTMLElement>('[role=grid]')?.focus();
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
        <IconButton icon={X} label="Close" onClick={close} />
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
