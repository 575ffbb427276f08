import { CopyPlus, Hash, Plus, Trash2, WandSparkles, type LucideIcon } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { countOf } from '../../common/wording';
import type { ColumnFacts, EditAbility, TableInfo } from '../../worker/contract';
import { PopoverButton } from '../controls/popup-button';
import { ChangeRowsDialog, type Scope } from '../editing/change-rows-dialog';
import { editCounts } from '../editing/edit-mode';
import { HistoryButtons } from '../editing/history';
import { reportStep } from '../editing/run-edit';
import { ImportButtons } from '../import/import-buttons';
import { href, integerParam } from '../routing/route';
import { usePreferences } from '../work/preferences';
import { useQuery } from '../work/use-query';
import { useTableSummary } from '../work/workspace-store';
import { addRows, deleteRows, selectedRows, type EditedGrid, type SelectedRows } from './row-commands';
import type { TableRows } from './use-table-rows';

// The client reads an ID as signed.
const HIGHEST_ID = 2 ** 31 - 1;

function IdRange({ table, onDone }: { table: string; onDone: () => void }): ReactElement {
  const firstId = usePreferences((state) => state.firstId);
  const [text, setText] = useState(String(firstId ?? ''));
  const next = useQuery('edit.nextId', { table, firstId });
  const isRefused = firstId === undefined && text.trim() !== '';

  function change(typed: string): void {
    const id = integerParam(typed);
    setText(typed);
    usePreferences.setState({ firstId: id !== undefined && id > 0 && id <= HIGHEST_ID ? id : undefined });
  }

  return (
    <div className="popup-section id-range">
      <label className="labelled">
        <span className="spacer">My IDs start at</span>
        <input
          className="input"
          inputMode="numeric"
          size={12}
          value={text}
          aria-invalid={isRefused}
          onChange={(event) => change(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && onDone()}
        />
      </label>
      {isRefused && (
        <p role="alert" className="refusal">
          Write a whole number from 1 to {HIGHEST_ID}.
        </p>
      )}
      <p>{next.failure?.message ?? `The next new row of ${table} gets ID ${next.data ?? '…'}.`}</p>
      <p className="muted small">
        It holds for every table, and keeps your rows apart from other mods’. Left empty, a new row’s ID is
        one above the highest.
      </p>
    </div>
  );
}

interface CommandProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly tip: string;
  /** Why this table does not allow it. */
  readonly refusal?: string;
  readonly run: () => Promise<void>;
}

function Command({ icon: Icon, label, tip, refusal, run }: CommandProps): ReactElement {
  const isRunning = useRef(false);
  // A second click must not delete the rows that have moved up into the selection.
  async function runOnce(): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    await run();
    isRunning.current = false;
  }
  return (
    <button
      type="button"
      className="button"
      aria-disabled={refusal !== undefined}
      data-tip={refusal ?? tip}
      onClick={() => (refusal ? reportStep(refusal) : void runOnce())}
    >
      <Icon /> {label}
    </button>
  );
}

function scopesOf(
  info: TableInfo,
  shown: TableRows,
  selected: SelectedRows | undefined,
): [Scope, ...Scope[]] {
  const { spec, count } = shown;
  const label = spec.filter
    ? `The ${countOf(count, 'row')} of the filter ${spec.filter}`
    : `All ${countOf(count, 'row')} of ${info.name}`;
  const filtered = { label, rows: { view: spec } };
  if (!selected) return [filtered];
  const chosen = {
    label: selected.count > 1 ? `The ${countOf(selected.count, 'selected row')}` : 'The selected row',
    rows: selected.rows,
  };
  // One row is selected by any click, so that says little of what is meant.
  return selected.count > 1 ? [chosen, filtered] : [filtered, chosen];
}

interface EditToolbarProps {
  readonly info: TableInfo;
  readonly shown: TableRows | undefined;
  readonly ability: EditAbility;
  /** Undefined until the grid has rows to show. */
  readonly edited: () => EditedGrid | undefined;
}

export function EditToolbar({ info, shown, ability, edited }: EditToolbarProps): ReactElement {
  const [changing, setChanging] = useState<{ selected?: SelectedRows; column: ColumnFacts }>();
  const firstId = usePreferences((state) => state.firstId);
  const edits = useTableSummary(info.name)?.edits;

  async function withSelected(
    run: (grid: EditedGrid, selected: SelectedRows) => Promise<void>,
  ): Promise<void> {
    const grid = edited();
    const selected = grid && (await selectedRows(grid));
    if (grid && selected) await run(grid, selected);
    else reportStep('Select a row first: click it, or several with Shift.');
  }

  async function add(): Promise<void> {
    const grid = edited();
    if (grid) await addRows(grid);
  }

  async function change(): Promise<void> {
    const grid = edited();
    const focused = grid && info.columns[grid.columns[grid.grid.cursor().focus.column]?.index ?? -1];
    const isOffered = (column?: ColumnFacts): boolean => column?.role === 'value' && !column.isId;
    const column = [focused, ...info.columns].find(isOffered) ?? info.columns[0];
    if (grid && column) setChanging({ selected: await selectedRows(grid), column });
  }

  return (
    <div className="toolbar edit-toolbar">
      <HistoryButtons />
      <Command
        icon={Plus}
        label="Add row"
        tip="Add an empty row, with the next free ID"
        refusal={ability.cannotAdd}
        run={add}
      />
      <Command
        icon={CopyPlus}
        label="Clone row"
        tip="Clone each selected row, with the next free ID"
        refusal={ability.cannotAdd}
        run={() => withSelected((grid, { rows }) => addRows(grid, rows))}
      />
      <Command
        icon={Trash2}
        label="Delete rows"
        tip="Delete the selected rows. What points at them is shown first"
        refusal={ability.cannotDelete}
        run={() => withSelected(deleteRows)}
      />
      <Command
        icon={WandSparkles}
        label="Change rows"
        tip="Change all filtered or selected rows at once, with a preview"
        run={change}
      />
      <ImportButtons info={info} />
      {info.columns.some(({ isId }) => isId) && (
        <PopoverButton
          label="New IDs"
          face={
            <>
              <Hash /> {firstId === undefined ? 'New IDs' : `IDs from ${firstId}`}
            </>
          }
        >
          {(close) => <IdRange table={info.name} onDone={close} />}
        </PopoverButton>
      )}
      <span className="edit-summary truncate muted">
        {edits ? (
          <a href={href(['changes', info.name])} data-tip={editCounts(edits)}>
            {editCounts(edits)}
          </a>
        ) : (
          'Type in a cell, or double-click it'
        )}
      </span>
      {changing && shown && (
        <ChangeRowsDialog
          info={info}
          scopes={scopesOf(info, shown, changing.selected)}
          column={changing.column}
          anyRow={shown.rows.at(shown.rows.wanted?.start ?? 0)?.handle}
          onClose={() => setChanging(undefined)}
        />
      )}
    </div>
  );
}
