import type { ReactElement, ReactNode } from 'react';
import { hexOf } from '../../common/wording';
import type { Badge, CellValue, Change, DiffCell } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import { badgeText, contentWidth, fittingBadges, textWidth } from '../cells/measure';
import { badgeTip } from '../cells/tips';

/** Two texts as what they share at both ends, and what lies between in each. */
export interface ChangedSpans {
  readonly start: string;
  readonly oldPart: string;
  readonly newPart: string;
  readonly end: string;
}

const WORDS_AND_GAPS = /[\p{L}\p{N}]+|[^]/gu;

/** By whole words: letters that two different words happen to share would only distract. */
export function changedSpans(before: string, after: string): ChangedSpans {
  const oldWords = before.match(WORDS_AND_GAPS) ?? [];
  const newWords = after.match(WORDS_AND_GAPS) ?? [];
  const shorter = Math.min(oldWords.length, newWords.length);
  let [head, tail] = [0, 0];
  while (head < shorter && oldWords[head] === newWords[head]) head++;
  while (head + tail < shorter && oldWords.at(-1 - tail) === newWords.at(-1 - tail)) tail++;
  return {
    start: oldWords.slice(0, head).join(''),
    oldPart: oldWords.slice(head, oldWords.length - tail).join(''),
    newPart: newWords.slice(head, newWords.length - tail).join(''),
    end: oldWords.slice(oldWords.length - tail).join(''),
  };
}

type Of<Kind extends DiffCell['kind']> = DiffCell & { kind: Kind };

export const CHANGE_LABELS: Readonly<Record<Change, string>> = {
  added: 'Added',
  removed: 'Removed',
  changed: 'Changed',
};

const ARROW_WIDTH = 38;
const MEASURED_CHARACTERS = 60;
// What a grid cell keeps of the text before the first difference.
const LEAD_CHARACTERS = 12;

/** Gained first, each named with its sign, so that it is measured as it is shown. */
function signedBadges({
  gained,
  lost,
}: Of<'bits'>): (Badge & { readonly tip: string; readonly Tag: 'ins' | 'del' })[] {
  const signed = (
    badges: readonly Badge[],
    sign: string,
    Tag: 'ins' | 'del',
  ): ReturnType<typeof signedBadges> =>
    badges.map((badge) => ({
      hex: badge.hex,
      flag: { bit: 0, name: sign + badgeText(badge) },
      tip: badgeTip(badge),
      Tag,
    }));
  return [...signed(gained, '+', 'ins'), ...signed(lost, '−', 'del')];
}

function bits(cell: Of<'bits'>, width: number | undefined): ReactNode {
  const badges = signedBadges(cell);
  const count = width === undefined ? badges.length : fittingBadges(badges, width);
  const rest = badges.slice(count);
  const values = `${hexOf(cell.before.stored, 64)} → ${hexOf(cell.after.stored, 64)}`;
  return (
    <>
      {badges.slice(0, count).map(({ Tag, tip, ...badge }) => (
        <Tag key={badge.hex} className="badge" data-tip={`${tip}\n${values}`}>
          {badgeText(badge)}
        </Tag>
      ))}
      {rest.length > 0 && (
        <span className="badge unnamed" data-tip={rest.map(badgeText).join('\n')}>
          {rest.length} more
        </span>
      )}
    </>
  );
}

/** Marks where two texts part. In a grid a long common start is cut, or the change would be out of sight. */
function texts(before: string, after: string, isInGrid: boolean): ReactNode[] {
  const { start, oldPart, newPart, end } = changedSpans(before, after);
  const lead = isInGrid && start.length > 3 * LEAD_CHARACTERS ? `…${start.slice(-LEAD_CHARACTERS)}` : start;
  function marked(part: string): ReactNode {
    if (!start && !end) return part || <i>empty</i>;
    return (
      <>
        {lead}
        {part && <mark>{part}</mark>}
        {end}
      </>
    );
  }
  return [marked(oldPart), marked(newPart)];
}

function oldAndNew({ before, after }: Of<'changed'>, width: number | undefined): ReactElement {
  const half = width === undefined ? undefined : (width - ARROW_WIDTH) / 2;
  const [oldContent, newContent] =
    before.kind === 'text' && after.kind === 'text'
      ? texts(before.stored, after.stored, width !== undefined)
      : [before, after].map((value) => cellContent(value, { width: half }));
  return (
    <span className="old-and-new">
      <del>{oldContent}</del> <span className="dim">→</span> <ins>{newContent}</ins>
    </span>
  );
}

/** `width` is given in a grid, where a cell is one line. */
export function diffCellContent(cell: DiffCell, width?: number): ReactNode {
  switch (cell.kind) {
    case 'change':
      return <span className={`change-${cell.change}`}>{CHANGE_LABELS[cell.change]}</span>;
    case 'plain':
      return cell.value && cellContent(cell.value, { width });
    case 'bits':
      return bits(cell, width);
    case 'changed':
      return oldAndNew(cell, width);
  }
}

function sideWidth(value: CellValue): number {
  if (value.kind !== 'text') return contentWidth(value);
  // The changed words are bold.
  return textWidth(value.stored.slice(0, MEASURED_CHARACTERS) || 'empty', 'header');
}

/** The width that shows a cell whole. */
export function diffCellWidth(cell: DiffCell): number {
  switch (cell.kind) {
    case 'change':
      return textWidth(CHANGE_LABELS.removed, 'header');
    case 'plain':
      return cell.value ? contentWidth(cell.value) : 0;
    case 'bits':
      return contentWidth({ kind: 'flags', stored: '', badges: signedBadges(cell), isAll: false });
    case 'changed':
      return sideWidth(cell.before) + ARROW_WIDTH + sideWidth(cell.after);
  }
}
