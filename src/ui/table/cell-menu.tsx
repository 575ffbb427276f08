import type { ReactElement } from 'react';
import type { CellTerm, CellValue, FormChoice, TableInfo, ViewSpec } from '../../worker/contract';
import { badgeText } from '../cells/measure';
import { worker } from '../client/worker-client';
import { copy } from '../controls/download-and-copy';
import { runJob } from '../controls/messages';
import { MenuPopup, type MenuItem } from '../controls/popups';
import type { CellMenuRequest } from '../grid/data-grid';
import type { TableColumns } from '../columns/use-table-columns';
import { copyRowItems } from '../record/row-actions';
import { setParams, useRouter, unlessLeft } from '../routing/router';
import { copyRange } from './copy-range';

const BADGES_OFFERED = 4;
const LABEL_LENGTH = 32;

/** Adds a term to the filter of the table on screen. */
async function narrow(term: CellTerm): Promise<void> {
  const filter = useRouter.getState().route.params['q'] ?? '';
  const q = await unlessLeft(
    runJob('Changing the filter', () => worker.call('column.narrowed', { filter, term })),
  );
  if (q !== undefined) setParams({ q }, 'push');
}

function pair(name: string, termOf: (exclude: boolean) => CellTerm): MenuItem[] {
  const short = name.length > LABEL_LENGTH ? `${name.slice(0, LABEL_LENGTH)}…` : name;
  return [
    { label: `Filter to ${short}`, onSelect: () => void narrow(termOf(false)) },
    { label: `Exclude ${short}`, onSelect: () => void narrow(termOf(true)) },
  ];
}

/** The menu items that filter to, or exclude, a cell's badges or the one pointed at, and its value. */
export function narrowingItems(column: string, value: CellValue, anchor: Element): MenuItem[] {
  const bit = anchor.closest<HTMLElement>('[data-bit]')?.dataset['bit'];
  if (value.kind === 'bad-text') return [];
  const badges =
    value.kind === 'flags'
      ? (value.summary ?? value.badges).filter(({ hex }) => bit === undefined || hex === bit)
      : [];
  const isText = value.kind === 'text';
  return [
    ...badges
      .slice(0, BADGES_OFFERED)
      .flatMap((badge) => pair(badgeText(badge), (exclude) => ({ column, exclude, bitsHex: badge.hex }))),
    ...pair(isText ? `“${value.stored}”` : `the value ${value.stored}`, (exclude) => ({
      column,
      exclude,
      value: value.stored,
      isText,
    })),
  ];
}

/** What the browser's own menu would offer for the link that was pointed at. */
export function linkItems(anchor: Element): MenuItem[] {
  const link = anchor.closest('a');
  if (!link) return [];
  const { href } = link;
  return [
    { label: 'Open link in a new tab', onSelect: () => void window.open(href, '_blank', 'noopener') },
    { label: 'Copy link address', onSelect: () => void copy('the link', async () => ({ text: href })) },
  ];
}

interface CellMenuProps {
  readonly request: CellMenuRequest<CellValue>;
  readonly info: TableInfo;
  readonly forms: readonly FormChoice[];
  readonly columns: TableColumns;
  readonly spec: ViewSpec;
  readonly editItems: readonly MenuItem[];
  readonly onClose: () => void;
}

export function CellMenu({
  request,
  info,
  forms,
  columns,
  spec,
  editItems,
  onClose,
}: CellMenuProps): ReactElement {
  const { row, column, range, anchor } = request;
  const value = row.cells.get(column.index);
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
    value ? narrowingItems(column.name, value, anchor) : [],
    linkItems(anchor),
    copying,
    editItems,
    copyRowItems({ table: info.name, address: row.address }, forms),
  ];
  return <MenuPopup label={`${column.name} cell`} anchor={anchor} groups={groups} onClose={onClose} />;
}
