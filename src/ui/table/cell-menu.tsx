import type { ReactElement } from 'react';
import type { CellValue } from '../../query/cell-value';
import type { TableInfo } from '../../worker/api/table';
import type { ViewSpec } from '../../worker/workspace/views';
import { MenuPopup, type MenuItem } from '../controls/popups';
import { narrowingItems } from '../filter/narrowing';
import type { CellMenuRequest } from '../grid/data-grid';
import type { GridColumn } from '../grid/use-grid-columns';
import { copyRowItems } from '../record/row-actions';
import { copyRange } from './copy-range';

interface CellMenuProps {
  readonly request: CellMenuRequest<CellValue>;
  readonly info: TableInfo;
  readonly columns: readonly GridColumn[];
  readonly spec: ViewSpec;
  readonly onClose: () => void;
}

export function CellMenu({ request, info, columns, spec, onClose }: CellMenuProps): ReactElement {
  const { row, column, range, anchor } = request;
  const value = row.cells.get(column.index);
  const pointedBit = anchor.closest<HTMLElement>('[data-bit]')?.dataset['bit'];
  const copying: MenuItem[] = [
    { label: 'Copy', onSelect: () => copyRange(spec, columns, range) },
    {
      label: 'Copy with headers',
      onSelect: () => copyRange(spec, columns, range, { withHeader: true, names: false }),
    },
    {
      label: 'Copy with names',
      onSelect: () => copyRange(spec, columns, range, { withHeader: false, names: true }),
    },
  ];
  const groups = [
    value ? narrowingItems(column.name, value, pointedBit) : [],
    copying,
    copyRowItems({ table: info.name, address: row.address }),
  ];
  return <MenuPopup label={`${column.name} cell`} anchor={anchor} groups={groups} onClose={onClose} />;
}
