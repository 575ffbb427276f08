import { useLayoutEffect, useRef, type FocusEvent, type KeyboardEvent, type ReactElement } from 'react';
import type { CellRef, CellValue, ColumnFacts } from '../../worker/contract';
import { Locales, type Draft } from './field-editor';
import { FlagTicks } from './flag-ticks';
import { editorKind, editableText, ValueBox, type EditorKind } from './value-box';

/** Where the grid's focus goes when an editor closes. */
export interface Step {
  readonly rows: number;
  readonly columns: number;
}

interface CellEditorProps {
  readonly cell: CellRef;
  readonly column: ColumnFacts;
  readonly value: CellValue;
  /** The grid's cell, which the editor covers. */
  readonly anchor: Element;
  readonly draft: Draft | undefined;
  /** Opened by typing, which replaces the cell's text; the arrows then go on to the next row. */
  readonly replaces: boolean;
  readonly onChange: (text: string) => void;
  /** With the text to commit, if any. Without a step the focus has already gone elsewhere. */
  readonly onClose: (text: string | undefined, step?: Step) => void;
}

const STAY: Step = { rows: 0, columns: 0 };
const WIDTHS: Readonly<Record<EditorKind, number>> = { number: 120, choice: 300, flags: 300, text: 380 };
const MARGIN = 8;

const HINTS: Readonly<Record<EditorKind, string | undefined>> = {
  number: undefined,
  choice: 'Type a name or a number',
  flags: 'Tick flags (↓, then Space), or type a number',
  text: 'Enter commits; Shift+Enter starts a line',
};

/** Over its cell, and moved just enough to be whole on the screen. */
function place(editor: HTMLElement, anchor: Element, width: number): void {
  if (!anchor.isConnected) return;
  const cell = anchor.getBoundingClientRect();
  editor.style.width = `${Math.max(width, cell.width)}px`;
  const left = Math.min(cell.left, window.innerWidth - editor.offsetWidth - MARGIN);
  const top = Math.min(cell.top - 1, window.innerHeight - editor.offsetHeight - MARGIN);
  editor.style.translate = `${Math.max(0, left)}px ${Math.max(0, top)}px`;
}

export function CellEditor(props: CellEditorProps): ReactElement {
  const { cell, column, value, anchor, draft, replaces, onClose } = props;
  const frame = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const kind = editorKind(column, value);
  const text = draft?.text ?? editableText(value);
  const width = draft?.failure ? WIDTHS.text : WIDTHS[kind];

  useLayoutEffect(() => {
    const editor = frame.current;
    if (!editor) return undefined;
    const follow = (): void => place(editor, anchor, width);
    const observer = new ResizeObserver(follow);
    follow();
    observer.observe(editor);
    window.addEventListener('scroll', follow, true);
    return () => {
      observer.disconnect();
      window.removeEventListener('scroll', follow, true);
    };
  }, [anchor, width]);

  useLayoutEffect(() => {
    const end = box.current?.value.length ?? 0;
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(replaces || kind !== 'text' ? 0 : end, end);
  }, [replaces, kind]);

  function onBoxKey(event: KeyboardEvent, picked: string | undefined): void {
    const rows = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const hasLocales = !replaces && !event.shiftKey && frame.current?.querySelector('summary');
    if (event.key === 'Tab' && !hasLocales)
      onClose(picked ?? draft?.text, { rows: 0, columns: event.shiftKey ? -1 : 1 });
    else if (rows === undefined) return;
    else if (kind === 'number' || (replaces && !text.includes('\n')))
      onClose(draft?.text, { rows, columns: 0 });
    else if (kind === 'flags') frame.current?.querySelector('input')?.focus();
    else return;
    event.preventDefault();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') onClose(undefined, STAY);
    else if (event.key === 'Enter' && event.target instanceof HTMLInputElement) onClose(draft?.text, STAY);
  }

  function onBlur({ relatedTarget }: FocusEvent): void {
    if (frame.current?.contains(relatedTarget) || !document.hasFocus()) return;
    onClose(draft?.failure ? undefined : draft?.text);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- the events come from the controls inside
    <div ref={frame} className={`cell-editor ${kind}`} tabIndex={-1} onKeyDown={onKeyDown} onBlur={onBlur}>
      <ValueBox
        ref={box}
        name={column.name}
        cell={cell}
        kind={kind}
        text={text}
        isTyped={draft !== undefined}
        failure={draft?.failure}
        startsOpen
        onChange={props.onChange}
        onSubmit={(chosen) => onClose(draft || chosen !== text ? chosen : undefined, STAY)}
        onKeyDown={onBoxKey}
      />
      {kind === 'flags' && !draft && <FlagTicks cell={cell} />}
      {!draft && <Locales cell={cell} column={column} />}
      {HINTS[kind] && !draft?.failure && (
        <p className="editor-hint dim small">
          {value.kind === 'key' && value.label && `Holds ${value.label}. `}
          {HINTS[kind]}
        </p>
      )}
    </div>
  );
}
