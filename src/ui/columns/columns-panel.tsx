import { LocateFixed, Pin } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { nameContains } from '../../common/names';
import type { TableInfo } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { Checkbox } from '../controls/inputs';
import { IconButton } from '../controls/icon-button';
import type { TableColumns } from './use-table-columns';
import { changeTableSettings, type TableSettings } from '../work/preferences';
import { hiddenByRule, showAllColumns, useColumnSettings } from './column-settings';
import './columns.css';

interface ColumnsPanelProps {
  readonly info: TableInfo;
  readonly columns: TableColumns;
  readonly onGoTo: (name: string) => void;
}

export function ColumnsPanel({ info, columns: { model }, onGoTo }: ColumnsPanelProps): ReactElement {
  const [search, setSearch] = useState('');
  const { showsAllLocales = false, visibility = {}, hides: rule } = useColumnSettings(info);
  const uniform = useQuery('column.uniform', { table: info.name }).data;
  const all = model.getAllLeafColumns();
  const found = all.filter(({ id }) => nameContains(id, search));

  function onSearchKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !found[0]) return;
    // The rest of this keystroke would press the button that gets the focus back.
    event.preventDefault();
    onGoTo(found[0].id);
  }

  function hideButton(label: string, hides: TableSettings['hides']): ReactElement {
    const names = new Set(hiddenByRule(info, hides, uniform));
    const shown = all.filter((column) => names.has(column.id) && column.getIsVisible());
    const otherTicks = Object.entries(visibility).filter(([name, isShown]) => !isShown || !names.has(name));
    const hide = (): void =>
      changeTableSettings(info.name, {
        hides: rule === 'constant' ? rule : hides,
        visibility: Object.fromEntries(otherTicks),
      });
    return (
      <button type="button" className="button compact" disabled={shown.length === 0} onClick={hide}>
        {label} {uniform && `(${shown.length})`}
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
          {hideButton('Hide empty', 'empty')}
          {hideButton('Hide empty and constant', 'constant')}
          <button type="button" className="button compact" onClick={() => showAllColumns(info.name)}>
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
