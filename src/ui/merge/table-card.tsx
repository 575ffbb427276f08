import { useState, type ReactElement, type ReactNode } from 'react';
import { countOf, formatCount, joinPresent, shorten } from '../../common/wording';
import type { CellValue, Result } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import { KeyPicker } from '../compare/key-picker';
import { NoticeBar } from '../controls/notice-bar';
import { useIncoming } from '../work/incoming';

type TablePreview = Result<'merge.preview'>['tables'][number];
type Group = TablePreview['groups'][number];
type Settlement = Group['choices'][number];
type ShownRow = Omit<TablePreview['sample'][number], 'kind'>;

const CHOICES = { ours: 'Keep open', theirs: 'Take incoming', renumber: 'Keep both' } as const;
const SIDES = { base: 'Was', ours: 'Open', theirs: 'Incoming' } as const;
const SAMPLE_KINDS = { add: 'added', remove: 'removed', change: 'changed' } as const;
const KINDS = {
  cell: { noun: 'cell', text: 'changed differently on both sides' },
  added: { noun: 'row', text: 'added on both sides, with other values' },
  removed: { noun: 'row', text: 'removed by the incoming side, but changed in the open table' },
  missing: { noun: 'row', text: 'changed by the incoming side, but not in the open table' },
} as const;
const MORE_CONFLICTS = 100;

function settle(changes: Readonly<Record<string, Settlement | undefined>>): void {
  useIncoming.setState(({ settlements }) => ({ settlements: { ...settlements, ...changes } }));
}

interface ChoicesProps extends Pick<Group, 'choices' | 'settlement'> {
  readonly label: string;
  readonly onChoose: (settlement: Settlement) => void;
}

function Choices({ label, choices, settlement, onChoose }: ChoicesProps): ReactElement {
  return (
    <div className="inline-group" role="group" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          className="button compact"
          aria-pressed={choice === settlement}
          data-tip={
            choice === 'renumber'
              ? 'The incoming row gets a free ID, and incoming keys follow it.'
              : undefined
          }
          onClick={() => onChoose(choice)}
        >
          {CHOICES[choice]}
        </button>
      ))}
    </div>
  );
}

function valueContent(value: CellValue | undefined): ReactNode {
  if (!value) return <span className="dim">no row</span>;
  if (value.kind !== 'text') return cellContent(value);
  return value.stored === '' ? <span className="dim">empty</span> : shorten(value.stored);
}

/** One row's cells in three ways, beside `children`. */
function RowLines({ shown, children }: { shown: ShownRow; children: ReactNode }): ReactElement {
  const cells: ShownRow['cells'] = shown.cells.length > 0 ? shown.cells : [{ column: '' }];
  return (
    <tbody>
      {cells.map(({ column, base, ours, theirs }, at) => (
        <tr key={column}>
          {at === 0 && (
            <th scope="rowgroup" rowSpan={cells.length}>
              {shown.row} <span className="muted">{shown.label}</span>
            </th>
          )}
          <td>{column}</td>
          <td>{column && valueContent(base)}</td>
          <td>{column && valueContent(ours)}</td>
          <td>{column && valueContent(theirs)}</td>
          {at === 0 && <td rowSpan={cells.length}>{children}</td>}
        </tr>
      ))}
    </tbody>
  );
}

function ThreeWayTable({ last, children }: { last: string; children: ReactNode }): ReactElement {
  return (
    <table className="list-table three-ways">
      <thead>
        <tr>
          {['Row', 'Column', ...Object.values(SIDES), last].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      {children}
    </table>
  );
}

function Conflicts({ group, onShow }: { group: Group } & Pick<TableCardProps, 'onShow'>): ReactElement {
  const { id, kind, count, shown } = group;
  const title = `${countOf(count, KINDS[kind].noun)} ${KINDS[kind].text}`;
  const settleAll = (settlement: Settlement): void =>
    settle({ ...Object.fromEntries(shown.map((conflict) => [conflict.id, undefined])), [id]: settlement });
  return (
    <>
      <div className="card-row">
        <strong>{title}</strong>
        <span className="spacer">
          {group.unsettled > 0 && (
            <span className="tag warning">{formatCount(group.unsettled)} to settle</span>
          )}
        </span>
        {count > 1 && (
          <>
            <span className="muted">For all:</span>
            <Choices {...group} label={`All ${title}`} onChoose={settleAll} />
          </>
        )}
      </div>
      <ThreeWayTable last="Settle">
        {shown.map((conflict) => (
          <RowLines key={conflict.id} shown={conflict}>
            <Choices
              {...conflict}
              label={joinPresent(' ', conflict.row, kind === 'cell' && conflict.cells[0]?.column)}
              onChoose={(settlement) => settle({ [conflict.id]: settlement })}
            />
            {conflict.newId !== undefined && (
              <div className="muted small">Incoming becomes ID {conflict.newId}</div>
            )}
          </RowLines>
        ))}
      </ThreeWayTable>
      {shown.length < count && (
        <div className="card-row">
          <button
            type="button"
            className="link-button"
            onClick={() => onShow(id, shown.length + MORE_CONFLICTS)}
          >
            Show more of the other {formatCount(count - shown.length)}
          </button>
        </div>
      )}
    </>
  );
}

interface TableCardProps {
  readonly preview: TablePreview;
  /** Undefined for a change file, which has chosen its keys. */
  readonly keyColumns: readonly string[] | undefined;
  readonly onKeyChange: (columns: readonly string[]) => void;
  readonly onShow: (group: string, count: number) => void;
}

export function TableCard({ preview, keyColumns, onKeyChange, onShow }: TableCardProps): ReactElement {
  const { table, counts, notes, groups, sample, columns } = preview;
  const [isOpen, setOpen] = useState(false);
  const summary = joinPresent(
    ', ',
    counts.added > 0 && `${countOf(counts.added, 'row')} added`,
    counts.removed > 0 && `${countOf(counts.removed, 'row')} removed`,
    counts.changed > 0 && `${countOf(counts.changed, 'cell')} changed`,
    counts.already > 0 && `${formatCount(counts.already)} already so`,
  );
  return (
    <section className="card" aria-label={table}>
      <div className="card-header">
        <h2>{table}</h2>
        <span className="muted spacer">{summary}</span>
        {(keyColumns !== undefined || sample.length > 0) && (
          <button
            type="button"
            className="button compact"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            Details
          </button>
        )}
      </div>
      {keyColumns && (isOpen || groups.length + keyColumns.length > 0) && (
        <div className="card-row">
          <KeyPicker columns={columns} chosen={keyColumns} onChange={onKeyChange} />
          <span className="muted small">
            For a mod that renumbers this table. The open table’s IDs then stay.
          </span>
        </div>
      )}
      {notes.map((note) => (
        <NoticeBar key={note} severity="warning">
          {note}
        </NoticeBar>
      ))}
      {groups.map((group) => (
        <Conflicts key={group.id} group={group} onShow={onShow} />
      ))}
      {isOpen && sample.length > 0 && (
        <>
          <div className="card-row">
            <strong>The first changes that clash with nothing</strong>
          </div>
          <ThreeWayTable last="Change">
            {sample.map((row) => (
              <RowLines key={row.row} shown={row}>
                {SAMPLE_KINDS[row.kind]}
              </RowLines>
            ))}
          </ThreeWayTable>
        </>
      )}
    </section>
  );
}
