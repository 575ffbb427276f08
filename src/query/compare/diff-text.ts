import type { Badge } from '../cell-value';
import { cellWriter } from '../export/cells';
import { LINE_NOTATION, rowLineWriter } from '../export/row-lines';
import { diffCell, diffRowLabel, onlySide, ownRow, type LinkedDiff } from './diff-cells';
import { changeOf, isChangedIn, rowOn, type Change, type DiffColumn, type DiffIndex } from './diff-tables';

export interface DiffLine {
  readonly change?: Change;
  readonly text: string;
}

function signed(sign: string, badges: readonly Badge[]): string[] {
  return badges.map(({ flag, hex }) => sign + (flag?.name ?? hex));
}

/** Gives `Flags: 8 -> 12 (+Horde)` for a row in which the column changed. */
function changeWriter(diff: LinkedDiff, pair: DiffColumn): (index: DiffIndex) => string {
  const writers = (['before', 'after'] as const).map((side) => {
    const column = pair[side];
    const write = column && cellWriter(diff.tables[side], column, LINE_NOTATION);
    return (index: DiffIndex): string => write?.(rowOn(diff, side, index) ?? 0) ?? '';
  });
  return (index) => {
    const cell = diffCell(diff, pair, index);
    const bits = cell.kind === 'bits' ? [...signed('+', cell.gained), ...signed('-', cell.lost)] : [];
    const values = writers.map((write) => write(index)).join(' -> ');
    return `${pair.column.name}: ${values}${bits.length > 0 ? ` (${bits.join(', ')})` : ''}`;
  };
}

/** A diff for people to read: whole rows where they come or go, and otherwise the cells that changed. */
export function* diffLines(diff: LinkedDiff): Generator<DiffLine> {
  for (const pair of diff.columns) {
    const side = pair.column.role === 'value' ? onlySide(pair) : undefined;
    if (side === 'before') yield { change: 'removed', text: `- column ${pair.column.name}` };
    if (side === 'after') yield { change: 'added', text: `+ column ${pair.column.name}` };
  }
  const { before, after } = diff.tables;
  const [removedLine, addedLine] = [rowLineWriter(before), rowLineWriter(after)];
  const changed = diff.columns
    .filter(({ changedRows }) => changedRows > 0)
    .map((pair) => ({ pair, write: changeWriter(diff, pair) }));

  for (let index = 0; index < diff.rows.after.length; index++) {
    const [change, row] = [changeOf(diff, index), ownRow(diff, index)];
    if (change === 'added') yield { change, text: `+ ${addedLine(row)}` };
    else if (change === 'removed') yield { change, text: `- ${removedLine(row)}` };
    else {
      const address = after.idColumn ? `${after.idColumn.name}=${after.idColumn.cell.read(row)}` : `#=${row}`;
      const label = diffRowLabel(diff, index);
      yield { change, text: `~ ${address}${label && ` ${LINE_NOTATION.text(label)}`}` };
      for (const { pair, write } of changed) {
        if (isChangedIn(diff, pair, index)) yield { text: `    ${write(index)}` };
      }
    }
  }
}
