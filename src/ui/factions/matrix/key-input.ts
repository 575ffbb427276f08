import { rangeInView, type Cell, type Frame, type Span } from './camera';

interface KeyPress {
  readonly key: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly shiftKey: boolean;
}

const SHIFTED_STEP = 10;

function screenful({ extent, cell }: Span): number {
  return Math.max(1, Math.floor(extent / cell) - 1);
}

/** Where a key takes the cursor; undefined for a key that does not move it. The first press only shows it. */
export function movedCursor(
  press: KeyPress,
  cursor: Cell | undefined,
  { rows, columns }: Frame,
): Cell | undefined {
  const toEdge = press.ctrlKey || press.metaKey;
  const step = toEdge ? Infinity : press.shiftKey ? SHIFTED_STEP : 1;
  const moves: Readonly<Record<string, readonly [down: number, right: number]>> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: press.shiftKey ? [0, -screenful(columns)] : [-screenful(rows), 0],
    PageDown: press.shiftKey ? [0, screenful(columns)] : [screenful(rows), 0],
    Home: [toEdge ? -Infinity : 0, -Infinity],
    End: [toEdge ? Infinity : 0, Infinity],
  };
  const move = moves[press.key];
  if (!move) return undefined;
  const along = (span: Span, from: number | undefined, by: number): number => {
    const target = from === undefined ? rangeInView(span)[0] + (Number.isFinite(by) ? 0 : by) : from + by;
    return Math.max(0, Math.min(span.count - 1, target));
  };
  return { row: along(rows, cursor?.row, move[0]), column: along(columns, cursor?.column, move[1]) };
}
