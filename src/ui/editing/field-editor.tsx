import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { CellRef, CellValue, Failure, RecordField } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import { showMessage } from '../controls/messages';
import { useQuery } from '../work/use-query';
import { FlagTicks } from './flag-ticks';
import { runCommand, runEdit } from './run-edit';
import { editorKind, editableText, ValueBox, type EditorKind } from './value-box';

export interface Draft {
  readonly text: string;
  readonly failure?: Failure;
}

/** For a refusal whose field has left the screen. */
export function reportRefusal(name: string, { text, failure }: Draft): void {
  showMessage({ severity: 'error', text: `${name} was not set to “${text}”. ${failure?.message}` });
}

interface CellBoxProps {
  readonly name: string;
  readonly cell: CellRef;
  readonly kind: EditorKind;
  readonly value: CellValue;
}

/** A box that shows what is stored, and commits on Enter or when it is left. Escape gives up the typing. */
function CellBox({ name, cell, kind, value }: CellBoxProps): ReactElement {
  const [draft, setDraft] = useState<Draft>();
  // What was sent shows until the value that it replaces does.
  const [sent, setSent] = useState<{ text: string; over: CellValue }>();
  const box = useRef<HTMLTextAreaElement>(null);
  const shown = sent?.over === value ? sent.text : editableText(value);

  // Typing again replaces a number that was just committed.
  useEffect(() => {
    if (!draft && kind !== 'text' && document.activeElement === box.current) box.current?.select();
  }, [draft, shown, kind]);

  async function submit(text: string): Promise<void> {
    setDraft(undefined);
    if (!draft && text === shown) return;
    setSent({ text, over: value });
    const outcome = await runEdit({ kind: 'set', ...cell, text });
    if (outcome.state !== 'done') setSent(undefined);
    if (outcome.state !== 'refused') return;
    if (box.current) setDraft((newer) => newer ?? { text, failure: outcome.failure });
    else reportRefusal(name, { text, failure: outcome.failure });
  }

  function onKeyDown(event: KeyboardEvent, picked: string | undefined): void {
    if (event.key === 'Tab' && picked !== undefined) void submit(picked);
    if (event.key !== 'Escape' || !draft) return;
    event.stopPropagation();
    setDraft(undefined);
  }

  return (
    // Going to another window, perhaps to look something up, commits nothing.
    <div
      className="cell-box"
      onBlur={() => draft && !draft.failure && document.hasFocus() && void submit(draft.text)}
    >
      <ValueBox
        ref={box}
        name={name}
        cell={cell}
        kind={kind}
        text={draft?.text ?? shown}
        isTyped={draft !== undefined}
        failure={draft?.failure}
        onChange={(text) => setDraft({ text })}
        onSubmit={(text) => void submit(text)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

/** Its content is made, and asks the worker, only while it is open. */
function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="editor-more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="muted small">{title}</summary>
      {isOpen && children}
    </details>
  );
}

function LocaleBoxes({ cell }: { cell: CellRef }): ReactElement {
  const slots = useQuery('edit.locales', cell).data ?? [];
  return (
    <ul className="locale-boxes">
      {slots.map(({ column, locale, value, isShown }) => (
        <li key={column}>
          <span className={isShown ? 'shown-locale' : 'muted'}>{locale}</span>
          <CellBox name={column} cell={{ ...cell, column }} kind="text" value={value} />
        </li>
      ))}
    </ul>
  );
}

/** A box for each locale of a localized text. Nothing for any other column. */
export function Locales({ cell, column }: Pick<FieldEditorProps, 'cell' | 'column'>): ReactElement | false {
  return (
    column.role === 'value' &&
    column.typeLabel === 'localized text' && (
      <Disclosure title="each locale">
        <LocaleBoxes cell={cell} />
      </Disclosure>
    )
  );
}

function Original({ cell }: { cell: CellRef }): ReactElement | undefined {
  const original = useQuery('edit.field', cell).data?.original;
  const { table, row, column } = cell;
  return (
    original && (
      <p className="original small">
        <span className="muted">Was</span>
        <span className="truncate">{original.stored === '' ? <i>empty</i> : cellContent(original)}</span>
        <button
          type="button"
          className="link-button"
          onClick={() => void runCommand({ kind: 'revert', table, rows: { handles: [row] }, column })}
        >
          Revert
        </button>
      </p>
    )
  );
}

/** What the number in the box stands for. */
function meaningOf(value: CellValue): ReactNode {
  if (value.kind !== 'broken-key') return cellContent(value);
  if (value.cause === 'no-row') return <span className="bad-cell small">{value.table} has no such row</span>;
  return (
    <span className="dim small" data-tip={`Drop ${value.table} to pick its rows by name.`}>
      in {value.table}
    </span>
  );
}

interface FieldEditorProps extends Pick<RecordField, 'column' | 'value'> {
  readonly cell: CellRef;
  /** Whether it differs from the dropped file. */
  readonly isChanged: boolean;
  /** Shows flags' boxes without being asked. */
  readonly showsTicks?: boolean;
}

/** All that edits one field of a row, as the `dd` of a list. Give it a new `key` for another row. */
export function FieldEditor({ cell, column, value, isChanged, showsTicks }: FieldEditorProps): ReactElement {
  const kind = editorKind(column, value);
  const hasTicks = kind === 'flags' && showsTicks;
  const hasMeaning = value.kind === 'flags' ? value.stored !== '0' : !['number', 'text'].includes(value.kind);
  return (
    <dd className={`field-editor ${kind}`}>
      <CellBox name={column.name} cell={cell} kind={kind} value={value} />
      {hasMeaning && <div className="editor-meaning">{meaningOf(value)}</div>}
      {hasTicks && <FlagTicks cell={cell} />}
      {kind === 'flags' && !hasTicks && (
        <Disclosure title="tick flags">
          <FlagTicks cell={cell} />
        </Disclosure>
      )}
      {isChanged && <Original cell={cell} />}
      <Locales cell={cell} column={column} />
    </dd>
  );
}
