import { create } from 'zustand';
import { formatCount } from '../../common/wording';
import type { TableSummary } from '../../worker/contract';
import { showMessage, withdrawMessage } from '../controls/messages';

/** One switch for all tables, as one change often spans several. A page always starts with it off. */
export const useEditMode = create<{ readonly isOn: boolean }>(() => ({
  isOn: false,
}));

const EDITABLE_FORMATS: readonly (string | undefined)[] = ['WDBC', 'WDB2'];
const OFFER = 'Editing is off, so nothing was changed.';

export function switchEditing(isOn: boolean): void {
  withdrawMessage(OFFER);
  useEditMode.setState({ isOn });
}

/** What the format alone tells. The worker's `edit.describe` knows the rarer reasons. */
export function readOnlyFormat({ name, active: { format } }: TableSummary): string | undefined {
  if (EDITABLE_FORMATS.includes(format)) return undefined;
  return `${name} is read-only: only WDBC and WDB2 files can be edited, and its format is ${format}.`;
}

export function useIsEditing(table: TableSummary | undefined): boolean {
  return useEditMode(({ isOn }) => isOn) && table !== undefined && readOnlyFormat(table) === undefined;
}

/** The answer to a reader who tries to change something. */
export function offerEditing(table?: TableSummary): void {
  const readOnly = table && readOnlyFormat(table);
  const origin = document.activeElement;
  function run(): void {
    switchEditing(true);
    if (origin instanceof HTMLElement) origin.focus();
  }
  showMessage(
    readOnly
      ? { severity: 'info', text: readOnly }
      : { severity: 'info', text: OFFER, action: { label: 'Switch it on (Ctrl+E)', run } },
  );
}

/** As in `3 changed, 1 added`. */
export function editCounts(edits: NonNullable<TableSummary['edits']>): string {
  const kinds = (['changed', 'added', 'removed'] as const).filter((kind) => edits[kind] > 0);
  return kinds.map((kind) => `${formatCount(edits[kind])} ${kind}`).join(', ') || 'edited';
}
