import type { CellValue } from '../../query/cell-value';
import type { CellTerm } from '../../query/filter/column-terms';
import { badgeText } from '../cells/measure';
import { worker } from '../client/worker';
import { runJob } from '../controls/messages';
import type { MenuItem } from '../controls/popups';
import { setParams, useRouter } from '../routing/router';

const BADGES_OFFERED = 4;
const LABEL_LENGTH = 32;

/** Adds a term to the filter of the table on screen. */
export async function narrow(term: CellTerm): Promise<void> {
  const filter = useRouter.getState().route.params['q'] ?? '';
  const q = await runJob('Changing the filter', () => worker.call('column.narrowed', { filter, term }));
  if (q !== undefined) setParams({ q }, 'push');
}

function pair(name: string, termOf: (exclude: boolean) => CellTerm): MenuItem[] {
  const short = name.length > LABEL_LENGTH ? `${name.slice(0, LABEL_LENGTH)}…` : name;
  return [
    { label: `Filter to ${short}`, onSelect: () => void narrow(termOf(false)) },
    { label: `Exclude ${short}`, onSelect: () => void narrow(termOf(true)) },
  ];
}

/** The menu items that filter to, or exclude, a cell's badges and its value. `bit` is the badge pointed at. */
export function narrowingItems(column: string, value: CellValue, bit: string | undefined): MenuItem[] {
  if (value.kind === 'bad-text') return [];
  const badges =
    value.kind === 'flags' ? value.badges.filter(({ hex }) => bit === undefined || hex === bit) : [];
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
