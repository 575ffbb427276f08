import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';

export interface LongColumn<Row> {
  readonly title: string;
  /** A second, quieter line of the header. */
  readonly detail?: string;
  /** A CSS grid track. */
  readonly width: string;
  readonly render: (row: Row) => ReactNode;
}

interface LongTableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly LongColumn<Row>[];
  readonly isCurrent?: (row: Row) => boolean;
  /** Stands in for the rows when there are none. */
  readonly empty: string;
}

const ROW_HEIGHT = 30;

/** A read-only table that renders only the rows in view. */
export function LongTable<Row>({
  label,
  rows,
  columns,
  isCurrent,
  empty,
}: LongTableProps<Row>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
    // The header pushes every row down.
    scrollPaddingEnd: 2 * ROW_HEIGHT,
  });
  const current = isCurrent ? rows.findIndex(isCurrent) : -1;
  useEffect(() => {
    if (current >= 0) virtualizer.scrollToIndex(current);
  }, [virtualizer, current]);
  const items = virtualizer.getVirtualItems();
  const gridTemplateColumns = columns.map(({ width }) => width).join(' ');
  return (
    <div ref={scroller} className="long-table">
      <div role="table" aria-label={label} aria-rowcount={rows.length + 1}>
        <div role="row" aria-rowindex={1} className="long-table-header" style={{ gridTemplateColumns }}>
          {columns.map(({ title, detail }, at) => (
            <div key={at} role="columnheader">
              {title} {detail && <div className="truncate dim">{detail}</div>}
            </div>
          ))}
        </div>
        <div role="rowgroup" style={{ height: virtualizer.getTotalSize(), paddingTop: items[0]?.start }}>
          {items.map(({ index }) => {
            const row = rows[index];
            return (
              row && (
                <div
                  key={index}
                  role="row"
                  aria-rowindex={index + 2}
                  aria-current={index === current || undefined}
                  style={{ gridTemplateColumns, height: ROW_HEIGHT }}
                >
                  {columns.map(({ render }, at) => (
                    <div key={at} role="cell">
                      {render(row)}
                    </div>
                  ))}
                </div>
              )
            );
          })}
        </div>
      </div>
      {rows.length === 0 && <p className="empty-state muted">{empty}</p>}
    </div>
  );
}
