import { LocateFixed, Pin } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import type { TableInfo } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { Checkbox } from '../controls/inputs';
import { IconButton } from '../controls/icon-button';
import type { TableColumns } from './use-table-columns';
import { changeTableSettings, useTableSettings } from '../work/preferences';
import './columns.css';

interface ColumnsPanelProps {
  readonly info: TableInfo;
  readonly columns: TableColumns;
  readonly onGoTo: (name: string) => void;
}

export function ColumnsPanel({ info, columns: { model }, onGoTo }: ColumnsPanelProps): ReactElement {
  const [search, setSearch] = useState('');
  const { showsAllLocales = false } = useTableSettings(info.name);
  const uniform = useQuery('column.uniform', { table: info.name }).data;
  const all = model.getAllLeafColumns();
  const found = all.filter(({ id }) => id.toLowerCase().includes(search.trim().toLowerCase()));

  function onSearchKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !found[0]) return;
    // The rest of this keystroke would press the button that gets the focus back.
    event.preventDefault();
    onGoTo(found[0].id);
  }

  function hideButton(label: string, indexes: readonly number[] | undefined): ReactElement {
    const names = new Set(
      indexes
        ?.flatMap((index) => info.columns.at(index) ?? [])
        .filter(({ isId }) => !isId)
        .map(({ name }) => name),
    );
    const shown = all.filter((column) => names.has(column.id) && column.getIsVisible());
    const hide = (): void =>
      model.setColumnVisibility((visibility) => ({
        ...visibility,
        ...Object.fromEntries(shown.map(({ id }) => [id, false])),
      }));
    return (
      <button type="button" className="button compact" disabled={shown.length === 0} onClick={hide}>
        {label} {indexes && `(${shown.length})`}
      </button>
    );
  }

  return (
    <div className="column-menu">
      <div className="popup-section">
        <input
          type="search"
          className="input"
          aria-label="Find a column"
          placeholder="Find a column; Enter jumps to it"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          onKeyDown={onSearchKey}
        />
        <div className="inline-group">
          {hideButton('Hide empty', uniform?.empty)}
          {hideButton('Hide empty and constant', uniform && [...uniform.empty, ...uniform.constant])}
          <button
            type="button"
            className="button compact"
            onClick={() => changeTableSettings(info.name, { visibility: undefined })}
          >
            Show all
          </button>
          <button type="button" className="button compact" onClick={() => model.setColumnOrder([])}>
            File order
          </button>
          <button
            type="button"
            className="button compact"
            data-tip="Order, widths, pins and formats too"
            onClick={() => changeTableSettings(info.name, undefined)}
          >
            Reset
          </button>
        </div>
        {info.localeSlot !== undefined && (
          <Checkbox
            checked={showsAllLocales}
            onChange={(checked) => changeTableSettings(info.name, { showsAllLocales: checked })}
          >
            Show every language that is filled
          </Checkbox>
        )}
      </div>
      <div className="popup-section">
        <ul className="choice-list tall">
          {found.map((column) => (
            <li key={column.id}>
              <Checkbox
                checked={column.getIsVisible()}
                onChange={(checked) => column.toggleVisibility(checked)}
              >
                <span className="truncate">{column.id}</span>
              </Checkbox>
              <IconButton
                icon={Pin}
                label={`Pin ${column.id}`}
                aria-pressed={column.getIsPinned() !== false}
                onClick={() => column.pin(column.getIsPinned() ? false : 'start')}
              />
              <IconButton
                icon={LocateFixed}
                label={`Jump to ${column.id}`}
                onClick={() => onGoTo(column.id)}
              />
            </li>
          ))}
        </ul>
        {found.length === 0 && <p className="muted">No column has that in its name.</p>}
      </div>
    </div>
  );
}
