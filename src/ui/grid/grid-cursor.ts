/** A place in the grid: a position in the view, or `HEADER_ROW`, and a place among the shown columns. */
export interface GridPoint {
  readonly row: number;
  readonly column: number;
}

/** The focused cell, and the far corner of the selected range. */
export interface GridCursor {
  readonly focus: GridPoint;
  readonly anchor: GridPoint;
}

/** All four ends are included. */
export interface GridRange {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

export interface GridSize {
  readonly rows: number;
  readonly columns: number;
  readonly pageRows: number;
  /** Rows at the top that are shown without belonging to the view. */
  readonly outsideRows?: number;
}

export interface GridKey {
  /** As `shortcutKey` names it. */
  readonly key: string;
  readonly shift: boolean;
  /** Ctrl or Cmd. */
  readonly command: boolean;
}

export const HEADER_ROW = -1;

/** Whether a key would put a character into a text box. Space, / and ? are the reader's shortcuts. */
export function isTypingKey(event: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>): boolean {
  // AltGr comes as Ctrl and Alt; an accent as Dead, and an input method's key as Process.
  return !event.metaKey && event.ctrlKey === event.altKey && /^([^ /?]|Dead|Process)$/u.test(event.key);
}

export function cursorAt(point: GridPoint): GridCursor {
  return { focus: point, anchor: point };
}

export function rangeOf({ focus, anchor }: GridCursor): GridRange {
  return {
    top: Math.max(0, Math.min(focus.row, anchor.row)),
    bottom: Math.max(focus.row, anchor.row),
    left: Math.min(focus.column, anchor.column),
    right: Math.max(focus.column, anchor.column),
  };
}

export function clampPoint({ row, column }: GridPoint, size: Omit<GridSize, 'pageRows'>): GridPoint {
  return {
    row: Math.max(HEADER_ROW, Math.min(row, size.rows - 1)),
    column: Math.max(0, Math.min(column, size.columns - 1)),
  };
}

function destination(
  { row, column }: GridPoint,
  { key, command }: GridKey,
  size: GridSize,
): GridPoint | undefined {
  const moves: Record<string, GridPoint | undefined> = {
    ArrowUp: { row: command ? 0 : row - 1, column },
    ArrowDown: { row: command ? size.rows : row + 1, column },
    ArrowLeft: { row, column: command ? 0 : column - 1 },
    ArrowRight: { row, column: command ? size.columns : column + 1 },
    PageUp: { row: Math.max(0, row - size.pageRows), column },
    PageDown: { row: row + size.pageRows, column },
    Home: { row: command ? 0 : row, column: 0 },
    End: { row: command ? size.rows : row, column: size.columns },
  };
  return moves[key];
}

/** The cursor after a key that moves it; undefined for any other key. */
export function moveCursor(cursor: GridCursor, key: GridKey, size: GridSize): GridCursor | undefined {
  const target = destination(cursor.focus, key, size);
  if (!target) return undefined;
  const focus = clampPoint(target, size);
  return key.shift ? { focus, anchor: cursor.anchor } : cursorAt(focus);
}

/** The range that Ctrl+A, Ctrl+Space or Shift+Space selects; undefined for any other key. */
export function wholeRange(
  range: GridRange,
  { key, shift, command }: GridKey,
  size: GridSize,
): GridRange | undefined {
  const allRows = { top: Math.min(size.outsideRows ?? 0, size.rows - 1), bottom: size.rows - 1 };
  const allColumns = { left: 0, right: size.columns - 1 };
  if (command && key === 'a') return { ...allRows, ...allColumns };
  if (key !== ' ') return undefined;
  if (command) return { ...range, ...allRows };
  return shift ? { ...range, ...allColumns } : undefined;
}
