import { recordWords, wordPosition } from '../record-words';
import type { Table } from '../table';
import type { PairTest, Sides } from './compare-cells';
import type { ColumnPair } from './pair-columns';
import { haveSameBytes } from './same-bytes';

interface Counted {
  readonly place: number;
  readonly differs: PairTest;
}

/**
 * Tells whether a matched row changed, and adds 1 to `counts` for each column that did. Where records are
 * plain words it looks at those first, which spares nearly all calls to the cells' readers.
 */
export function changeCounter(
  tables: Sides<Table>,
  pairs: readonly ColumnPair[],
  counts: Uint32Array,
): PairTest {
  const [oldRecords, newRecords] = [recordWords(tables.before), recordWords(tables.after)];
  const [oldStrings, newStrings] = [tables.before.text.bytes, tables.after.text.bytes];
  const sharesStrings = haveSameBytes(oldStrings, newStrings);
  // Offset 0 is the empty string in both, unless a block lacks its leading zero.
  const canSiftText = sharesStrings || (!oldStrings[0] && !newStrings[0]);

  const sifted: (Counted & Sides<number> & { readonly isOffset: boolean })[] = [];
  const unsifted: Counted[] = [];
  for (const [place, { before, after, comparison }] of pairs.entries()) {
    if (!before || !after || !comparison) continue;
    const isText = after.type === 'string';
    const canSift = oldRecords && newRecords && before.type === after.type && (!isText || canSiftText);
    const [oldAt, newAt] = canSift
      ? [wordPosition(tables.before, before), wordPosition(tables.after, after)]
      : [];
    const { differs } = comparison;
    if (oldAt === undefined || newAt === undefined) unsifted.push({ place, differs });
    else sifted.push({ place, differs, before: oldAt, after: newAt, isOffset: isText && !sharesStrings });
  }

  const { words: oldWords = new Int32Array(), stride: oldStride = 0 } = oldRecords ?? {};
  const { words: newWords = new Int32Array(), stride: newStride = 0 } = newRecords ?? {};
  return (before, after) => {
    let isChanged = false;
    const count = ({ place, differs }: Counted): void => {
      if (!differs(before, after)) return;
      counts[place] = (counts[place] ?? 0) + 1;
      isChanged = true;
    };
    const [oldStart, newStart] = [before * oldStride, after * newStride];
    for (const column of sifted) {
      const word = oldWords[oldStart + column.before];
      if (word !== newWords[newStart + column.after] || (column.isOffset && word !== 0)) count(column);
    }
    for (const column of unsifted) count(column);
    return isChanged;
  };
}
