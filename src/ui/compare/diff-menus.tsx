import type { ReactElement } from 'react';
import type { DiffCell, DiffViewSpec } from '../../worker/contract';
import { countOf } from '../../common/wording';
import { columnKind } from '../cells/tips';
import { ColumnActions } from '../columns/column-menu';
import { MenuPopup, PopoverPopup, type MenuItem } from '../controls/popups';
import { Checkbox } from '../controls/inputs';
import type { CellMenuRequest } from '../grid/data-grid';
import { setParams } from '../routing/router';
import { linkItems, narrowingItems } from '../table/cell-menu';
import type { DiffColumns, DiffRows } from './use-diff-grid';

function keepChangedIn(column: string | undefined): void {
  setParams({ changed: column, show: undefined }, 'push');
}

interface DiffColumnMenuProps {
  readonly name: string;
  readonly anchor: Element;
  readonly shown: DiffRows;
  readonly columns: DiffColumns;
  readonly onGoTo: (name: string) => void;
  readonly onClose: () => void;
}

export function DiffColumnMenu({
  name,
  anchor,
  shown,
  columns,
  onGoTo,
  onClose,
}: DiffColumnMenuProps): ReactElement {
  const { facts, changedRows = 0 } = shown.columns.find((column) => column.name === name) ?? {};
  const hasNames = ['key', 'enum', 'varies'].includes(facts?.reading ?? '');
  return (
    <PopoverPopup label={`${name} column`} anchor={anchor} onClose={onClose}>
      <div className="column-menu">
        <div className="popup-section">
          <h2>
            {name} <span className="dim small column-kind">{facts && columnKind(facts)}</span>
          </h2>
          {facts?.about && <p className="muted small">{facts.about}</p>}
          <ColumnActions name={name} hasNames={hasNames} columns={columns} onGoTo={onGoTo} onDone={onClose} />
          {changedRows > 0 && (
            <Checkbox
              checked={shown.spec.changedIn?.toLowerCase() === name.toLowerCase()}
              onChange={(checked) => keepChangedIn(checked ? name : undefined)}
            >
              Only the {countOf(changedRows, 'row')} in which it changed
            </Checkbox>
          )}
        </div>
      </div>
    </PopoverPopup>
  );
}

/** A row passes if either side does, so a changed value can be excluded only while the filter looks at one. */
function valueItems(
  column: string,
  cell: DiffCell,
  anchor: Element,
  { filterSide }: DiffViewSpec,
): MenuItem[] {
  if (cell.kind === 'change') return [];
  if (cell.kind === 'plain') return cell.value ? narrowingItems(column, cell.value, anchor) : [];
  if (filterSide) return narrowingItems(column, cell[filterSide], anchor);
  const items = [cell.after, cell.before].flatMap((value) => narrowingItems(column, value, anchor));
  return [...new Map(items.map((item) => [item.label, item])).values()].filter(({ label }) =>
    label.startsWith('Filter'),
  );
}

interface DiffCellMenuProps {
  readonly request: CellMenuRequest<DiffCell>;
  readonly shown: DiffRows;
  readonly onCopy: () => void;
  readonly onClose: () => void;
}

export function DiffCellMenu({ request, shown, onCopy, onClose }: DiffCellMenuProps): ReactElement {
  const { row, column, anchor } = request;
  const cell = row.cells.get(column.index);
  const { facts, changedRows = 0 } = shown.columns[column.index] ?? {};
  const sameChange = cell?.kind === 'change' && {
    label: `Only ${cell.change} rows`,
    onSelect: () => setParams({ show: cell.change, changed: undefined }, 'push'),
  };
  const sameColumn = changedRows > 0 && {
    label: `Only rows in which ${column.name} changed`,
    onSelect: () => keepChangedIn(column.name),
  };
  const groups = [
    cell && facts ? valueItems(facts.name, cell, anchor, shown.spec) : [],
    [sameChange, sameColumn].flatMap((item) => item || []),
    linkItems(anchor),
    [{ label: 'Copy', onSelect: onCopy }],
  ];
  return <MenuPopup label={`${column.name} cell`} anchor={anchor} groups={groups} onClose={onClose} />;
}
