import { CircleHelp, ListFilter, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { DiffViewSpec, Failure, FilterMistake } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { IconButton } from '../controls/icon-button';
import { onDemand } from '../controls/on-demand';
import { OptionList, steppedIndex } from '../controls/option-list';
import { PopoverButton } from '../controls/popup-button';
import { useShortcut } from '../controls/use-shortcut';
import './filter.css';

const FilterHelp = onDemand(async () => (await import('./filter-help')).FilterHelp);
const FilterHints = onDemand(async () => (await import('./filter-hints')).FilterHints);

interface FilterMistakeProps {
  readonly id: string;
  readonly filter: string;
  readonly message: string;
  readonly mistake: FilterMistake;
  readonly onFix: (filter: string) => void;
}

// Half a term is a mistake too, so messages wait for a pause in the typing. Hints are asked for only then.
const PAUSE_MS = 450;
const CONTEXT = 24;

/** Whether the text has stood still for a pause. */
function useIsSettled(text: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled === text;
}

function FilterMistakeNote({ id, filter, message, mistake, onFix }: FilterMistakeProps): ReactElement {
  const { start, end, fix } = mistake;
  return (
    <div id={id} role="alert" className="filter-mistake">
      <code>
        {filter.slice(Math.max(0, start - CONTEXT), start)}
        <mark>{filter.slice(start, Math.min(end, start + 2 * CONTEXT)) || ' '}</mark>
        {filter.slice(end, end + CONTEXT)}
      </code>{' '}
      {message}{' '}
      {fix && (
        <button type="button" className="button compact" onClick={() => onFix(fix.filter)}>
          {fix.label}
        </button>
      )}
    </div>
  );
}

interface FilterBoxProps {
  readonly label: string;
  /** The table whose names are completed. */
  readonly table: string;
  readonly value: string;
  /** Shown if it is a mistake in a filter. */
  readonly failure: Failure | undefined;
  /** `push` comes with the first change of a bout of typing, so that Back undoes the whole bout. */
  readonly onChange: (value: string, mode: 'push' | 'replace') => void;
  readonly onSubmit?: () => void;
  readonly placeholder?: string;
  /** The comparison whose rows the hints count, if not the table's. */
  readonly diff?: DiffViewSpec;
  /** For a text that the view reads in a way of its own. */
  readonly hidesHints?: boolean;
  /** `/` moves the focus here. */
  readonly hasShortcut?: boolean;
}

export function FilterBox(props: FilterBoxProps): ReactElement {
  const { label, table, value, failure, onChange, hasShortcut } = props;
  const diff = props.diff && { ...props.diff, filter: '', sort: [] };
  const isSettled = useIsSettled(value);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // Both hold for the text that was typed, and not for one that Back or a link puts in its place.
  const lastTyped = useRef<string>(undefined);
  const [completing, setCompleting] = useState<{ text: string; caret: number }>();
  /** Where to complete; undefined while the list is closed. */
  const caret = completing?.text === value ? completing.caret : undefined;
  const [active, setActive] = useState(-1);
  const completions = useQuery(
    'column.completions',
    caret === undefined ? undefined : { table, filter: value, caret },
  );
  const { start = 0, end = 0, options = [] } = completions.data ?? {};
  const offered = options.filter(
    ({ insert }) => insert.toLowerCase() !== value.slice(start, end).toLowerCase(),
  );
  useShortcut(hasShortcut ? '/' : '', () => input.current?.select());

  function change(text: string, nextCaret: number | undefined): void {
    onChange(text, lastTyped.current === value ? 'replace' : 'push');
    lastTyped.current = text;
    setCompleting(text === '' || nextCaret === undefined ? undefined : { text, caret: nextCaret });
    setActive(-1);
  }

  /** For a button that goes away once it is pressed, and would take the focus with it. */
  function rewrite(text: string, mode: 'push' | 'replace'): void {
    onChange(text, mode);
    input.current?.focus();
  }

  function accept(index: number): void {
    const insert = offered[index]?.insert;
    if (insert === undefined || completions.isPending) return;
    flushSync(() => change(value.slice(0, start) + insert + value.slice(end), undefined));
    input.current?.setSelectionRange(start + insert.length, start + insert.length);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key } = event;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      if (offered.length === 0)
        setCompleting({ text: value, caret: event.currentTarget.selectionStart ?? 0 });
      else setActive(steppedIndex(active, key, offered.length));
    } else if (
      (key === 'Enter' && offered[active]) ||
      (key === 'Tab' && !event.shiftKey && offered.length > 0)
    ) {
      accept(Math.max(0, active));
    } else if (key === 'Escape' && offered.length > 0) {
      setCompleting(undefined);
    } else if (key === 'Enter' || key === 'Escape') {
      setCompleting(undefined);
      props.onSubmit?.();
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div className="filter-box">
      <div className="filter-field">
        <ListFilter />
        <input
          ref={input}
          className="input"
          role="combobox"
          aria-label={label}
          aria-autocomplete="list"
          aria-expanded={offered.length > 0}
          aria-controls={`${id}-list`}
          aria-activedescendant={offered[active] ? `${id}-list-${active}` : undefined}
          aria-invalid={failure?.mistake !== undefined}
          aria-describedby={failure?.mistake ? `${id}-mistake` : undefined}
          autoComplete="off"
          spellCheck={false}
          placeholder={props.placeholder ?? 'Filter by any text or number, or like ID=1..50 Flags&0x4'}
          value={value}
          onChange={({ target }) => change(target.value, target.selectionStart ?? undefined)}
          onKeyDown={onKeyDown}
          onBlur={() => {
            lastTyped.current = undefined;
            setCompleting(undefined);
          }}
        />
        <span className="filter-buttons">
          {value !== '' && <IconButton icon={X} label="Clear" onClick={() => rewrite('', 'push')} />}
          <PopoverButton label="Syntax help" face={<CircleHelp />} isIcon>
            {() => <FilterHelp />}
          </PopoverButton>
        </span>
        {offered.length > 0 && (
          <OptionList
            id={`${id}-list`}
            label="Completions"
            className="popup menu filter-completions"
            options={offered}
            active={active}
            onChoose={accept}
          />
        )}
      </div>
      {isSettled && failure?.mistake && (
        <FilterMistakeNote
          id={`${id}-mistake`}
          filter={value}
          message={failure.message}
          mistake={failure.mistake}
          onFix={(fixed) => rewrite(fixed, 'replace')}
        />
      )}
      <div aria-live="polite">
        {value !== '' && !props.hidesHints && (
          <FilterHints
            question={isSettled ? { table, filter: value, diff } : undefined}
            fixed={failure?.mistake?.fix?.filter}
            onChoose={(meant) => rewrite(meant, 'push')}
          />
        )}
      </div>
    </div>
  );
}
