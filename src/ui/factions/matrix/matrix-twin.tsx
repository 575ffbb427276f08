import type { ReactElement } from 'react';
import type { MatrixLayout } from '../../../worker/contract';
import type { Cell } from './camera';
import { cellText, kindText, lineText, useSurroundings } from './matrix-text';

const REACH = 3;
const CORNER: Cell = { row: 0, column: 0 };

/** For screen readers: the cells about the cursor as a table, and the chosen one announced. */
export function MatrixTwin({
  layout,
  cursor,
}: {
  layout: MatrixLayout;
  cursor: Cell | undefined;
}): ReactElement {
  const { rows = [], columns = [], kindAt } = useSurroundings(layout, cursor ?? CORNER, REACH) ?? {};
  const chosen = cursor && kindAt?.(cursor);
  return (
    <div className="visually-hidden">
      <p aria-live="polite" aria-atomic>
        {cursor && chosen && cellText(layout, cursor, chosen)}
      </p>
      <table
        aria-label="Cells near the cursor"
        aria-rowcount={layout.rows.ids.length + 1}
        aria-colcount={layout.columns.ids.length + 1}
      >
        <tbody>
          <tr aria-rowindex={1}>
            <th scope="col" aria-colindex={1}>
              Who reacts
            </th>
            {columns.map((column) => (
              <th key={column} scope="col" aria-colindex={column + 2}>
                {lineText(layout, layout.columns, column)}
              </th>
            ))}
          </tr>
          {rows.map((row) => (
            <tr key={row} aria-rowindex={row + 2}>
              <th scope="row" aria-colindex={1}>
                {lineText(layout, layout.rows, row)}
              </th>
              {columns.map((column) => {
                const kind = kindAt?.({ row, column });
                const isChosen = row === cursor?.row && column === cursor.column;
                return (
                  <td key={column} aria-colindex={column + 2} aria-current={isChosen || undefined}>
                    {kind && kindText(kind)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
