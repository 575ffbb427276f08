import { Copy, X } from 'lucide-react';
import {
  createElement,
  memo,
  useEffect,
  useRef,
  useState,
  type ComponentType,
  type ReactElement,
  type RefObject,
} from 'react';
import { FLIGHTS, layerOf, WAYPOINTS } from '../../common/map-layers';
import { countOf } from '../../common/wording';
import type { Changeset, RecordInfo, RowHandle, RowLink } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import { worker } from '../client/worker-client';
import { Busy } from '../controls/busy';
import { IconButton } from '../controls/icon-button';
import { onDemand } from '../controls/on-demand';
import { MenuButton } from '../controls/popup-button';
import { useIsEditing } from '../editing/edit-mode';
import { Icon } from '../pictures/icon';
import { addressParams, href, tableHref } from '../routing/route';
import { setParams, usePath, useRouter } from '../routing/router';
import { useLoad, useQuery, type Query } from '../work/use-query';
import { useTables, useTableSummary, useWorkspace } from '../work/workspace-store';
import { FieldEditing } from './field';
import { FieldList } from './field-list';
import { copyRowItems } from './row-actions';

/** The record at the URL's address. When an edit renumbers, moves or deletes that row, the URL follows it. */
function useRecord(link: RowLink): Query<RecordInfo | null> {
  const shown = useRef<{ key: string; row: RowHandle; edits: readonly Changeset[] }>(undefined);
  const key = JSON.stringify(link);
  return useLoad(key, async (options) => {
    const { table } = link;
    const { edits } = useWorkspace.getState();
    const last = shown.current;
    const follows = last?.key === key && last.edits !== edits;
    const address = follows
      ? await worker.call('edit.locate', { table, row: last.row }, options)
      : link.address;
    const record = address && (await worker.call('record.read', { table, address }, options));
    if (options.signal?.aborted) return record;
    shown.current = record
      ? { key: JSON.stringify({ table, address }), row: record.handle, edits }
      : undefined;
    if (follows) setParams(addressParams(address ?? undefined));
    return record;
  });
}

export interface RecordExtraProps {
  readonly record: RecordInfo;
}

/** What a table's records show above their fields, by table name. The shell's registry lists them. */
export type RecordExtras = ReadonlyMap<string, ComponentType<RecordExtraProps>>;

interface RecordPanelProps {
  readonly link: RowLink;
  readonly extras: RecordExtras;
}

function ReferencedBy({ link }: { link: RowLink }): ReactElement {
  const { data, failure, isPending, progress } = useQuery('record.references', link);
  const guessed = useTables().filter(({ layout }) => layout?.source === 'inferred').length;
  const references = isPending ? undefined : data;
  return (
    <div className="record-section references">
      <h3 className="section-title">Referenced by</h3>
      {isPending && <Busy label="Looking" progress={progress} />}
      {failure && <p className="muted">{failure.message}</p>}
      {references?.length === 0 && <p className="muted">No open table points at this row.</p>}
      <ul className="reference-list">
        {references?.map(({ table, column, count, filter }) => (
          <li key={`${table}.${column}`}>
            <a href={tableHref(table, { q: filter })}>
              <span className="truncate">
                {table}.{column}
              </span>{' '}
              <span className="muted">{countOf(count, 'row')}</span>
            </a>
          </li>
        ))}
      </ul>
      {references && guessed > 0 && (
        <p className="dim small">Not searched: {countOf(guessed, 'table')} with no definition.</p>
      )}
    </div>
  );
}

const EditableFields = onDemand(async () => (await import('./editable-fields')).EditableFields);
const RecordBytes = onDemand(async () => (await import('./record-bytes')).RecordBytes);

// More than fit on a screen, so the sections after them need a way in.
const MANY_FIELDS = 16;

/** Marks the field that a link names in `field`, and keeps it in view while the sections above it arrive. */
function useLinkedField(sections: RefObject<HTMLElement | null>, { handle }: RecordInfo): void {
  const name = useRouter((state) => state.route.params['field']);
  const arrival = useRouter((state) => state.arrival);
  useEffect(() => {
    const panel = sections.current;
    if (!name || !panel) return undefined;
    let field: HTMLElement | null = null;
    function show(): void {
      field = panel?.querySelector(`[data-field="${CSS.escape(name ?? '')}" i]`) ?? null;
      field?.setAttribute('aria-current', 'true');
      field?.setAttribute('tabindex', '-1');
      field?.scrollIntoView({ block: 'center' });
      field?.focus();
    }
    const observer = new MutationObserver(show);
    const controller = new AbortController();
    observer.observe(panel, { childList: true, subtree: true });
    for (const type of ['wheel', 'pointerdown', 'keydown', 'input'])
      window.addEventListener(type, () => observer.disconnect(), {
        capture: true,
        signal: controller.signal,
      });
    show();
    return () => {
      observer.disconnect();
      controller.abort();
      field?.removeAttribute('aria-current');
    };
  }, [sections, name, arrival, handle]);
}

// The view around it renders for each key in the filter, and a spell has hundreds of fields.
const RecordSections = memo(function RecordSections({
  link,
  extras,
  record,
}: RecordPanelProps & RecordExtraProps): ReactElement {
  const [showsBytes, setShowsBytes] = useState(false);
  const sections = useRef<HTMLDivElement>(null);
  const isEditing = useIsEditing(useTableSummary(link.table));
  const extra = extras.get(link.table);
  const onMap =
    link.table === FLIGHTS
      ? { plot: WAYPOINTS, filter: `PathID=${record.id}` }
      : layerOf(link.table) && { table: link.table, ...addressParams(link.address) };
  const isOnMap = usePath()[0] === 'map';
  useLinkedField(sections, record);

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
          {extra && (
            <button type="button" className="link-button" onClick={() => jumpTo('.field-tools')}>
              Fields
            </button>
          )}
          <button type="button" className="link-button" onClick={() => jumpTo('.references')}>
            What points here
          </button>
          <button type="button" className="link-button" onClick={() => jumpTo('details.record-section')}>
            Raw record
          </button>
        </div>
      )}
      {onMap && !isOnMap && (
        <p className="record-section">
          <a href={href(['map'], onMap)}>Show on map</a>
        </p>
      )}
      {extra && createElement(extra, { record })}
      {isEditing ? (
        <EditableFields key={record.handle} table={link.table} record={record} />
      ) : (
        <FieldEditing value={{ changed: record.changedColumns }}>
          <FieldList fields={record.fields} />
        </FieldEditing>
      )}
      <ReferencedBy link={link} />
      <details className="record-section" onToggle={(event) => setShowsBytes(event.currentTarget.open)}>
        <summary className="section-title">Bytes ({record.bytes.length})</summary>
        {showsBytes && <RecordBytes bytes={record.bytes} spans={record.spans} />}
      </details>
    </div>
  );
});

function close(): void {
  setParams(addressParams(undefined));
  // The button goes away with the panel, and would take the focus with it.
  document.querySelector<HTMLElement>('[role=grid]')?.focus();
}

export function RecordPanel({ link, extras }: RecordPanelProps): ReactElement {
  const { data: record, failure } = useRecord(link);
  const { table, address } = link;
  const asked = 'id' in address ? `ID ${address.id}` : `record index ${address.row}`;
  return (
    <section className="side-panel" aria-label="Record">
      <div className="record-header">
        {record && <Icon of={link} size={36} />}
        <div className="record-title">
          <h2>{cellContent({ kind: 'text', stored: record?.label || `${table} ${record?.id ?? ''}` })}</h2>
          {record && (
            <p className="muted small">
              {record.id === undefined ? table : `${table} ID ${record.id}`} · record index {record.record}
              {record.isAdded && ' · added'}
            </p>
          )}
        </div>
        {record && (
          <MenuButton
            label="Copy row"
            face={<Copy />}
            isIcon
            groups={[copyRowItems(link, record.exportForms)]}
          />
        )}
        <IconButton icon={X} label="Close" onClick={close} />
      </div>
      {record && <RecordSections link={link} extras={extras} record={record} />}
      {record === null && (
        <p className="record-section muted">
          {table} has no row with {asked}.
        </p>
      )}
      {failure && <p className="record-section muted">{failure.message}</p>}
    </section>
  );
}
