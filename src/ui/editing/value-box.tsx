import {
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { foldName } from '../../common/names';
import type { CellRef, CellValue, ColumnFacts, Failure, FieldOption } from '../../worker/contract';
import { OptionList, steppedIndex } from '../controls/option-list';
import { Icon } from '../pictures/icon';
import { useQuery } from '../work/use-query';
import './editing.css';

/** Which editor a cell gets. A `choice` is an enum or a key. */
export type EditorKind = 'text' | 'number' | 'choice' | 'flags';

export function editorKind({ type, reading }: ColumnFacts, value?: CellValue): EditorKind {
  if (type === 'string') return 'text';
  if (value?.kind === 'flags' || reading === 'flags' || reading === 'mask') return 'flags';
  return reading === 'key' || reading === 'enum' || reading === 'varies' ? 'choice' : 'number';
}

/** What a box starts with. An offset that leads nowhere has no text. */
export function editableText(value: CellValue): string {
  return value.kind === 'bad-text' ? '' : value.stored;
}

const NUMBER = /^\s*[+-]?(0x[\da-f]*|\d*)\s*$/i;

interface Choices {
  readonly options: readonly FieldOption[];
  /** Whether they answer this very search. */
  readonly isCurrent: boolean;
  /** The table whose rows they are. */
  readonly target?: string;
}

function useChoices(cell: CellRef | undefined, search: string): Choices {
  const field = useQuery('edit.field', cell).data;
  const isKey = field?.reading === 'key';
  const keys = useQuery('edit.keyOptions', cell && isKey ? { ...cell, search } : undefined);
  if (isKey) return { options: keys.data ?? [], isCurrent: !keys.isPending, target: field.target };
  const wanted = foldName(search).trim();
  const isExact = ({ name, value }: FieldOption): boolean => value === wanted || foldName(name) === wanted;
  const options = (field?.reading === 'enum' ? field.options : [])
    .filter((option) => isExact(option) || foldName(option.name).includes(wanted))
    .toSorted((a, b) => Number(isExact(b)) - Number(isExact(a)));
  return { options, isCurrent: true };
}

interface ValueBoxProps extends Pick<ComponentProps<'textarea'>, 'ref' | 'placeholder'> {
  readonly name: string;
  /** Whose names a choice offers. */
  readonly cell: CellRef | undefined;
  readonly kind: EditorKind;
  readonly text: string;
  /** Whether `text` is the user's, and not what is stored. */
  readonly isTyped: boolean;
  readonly failure?: Failure;
  /** Lists the choices from the start, rather than on typing, a click or the down arrow. */
  readonly startsOpen?: boolean;
  readonly onChange: (text: string) => void;
  /** Enter, a choice from the list, or a suggestion taken. */
  readonly onSubmit: (text: string) => void;
  /** Gets the keys that the box has no use for, with the value that is picked out in the list. */
  readonly onKeyDown?: (event: KeyboardEvent, picked: string | undefined) => void;
}

/** The box in which any cell is typed, with the names to pick from and the reason for a refusal. */
export function ValueBox({ ref, ...props }: ValueBoxProps): ReactElement {
  const { name, cell, kind, text, isTyped, failure, onChange, onSubmit } = props;
  const id = useId();
  const [isOpen, setOpen] = useState(props.startsOpen === true);
  const [stepped, setStepped] = useState<number>();
  const isListing = kind === 'choice' && isOpen && !failure;
  const { options, isCurrent, target } = useChoices(isListing ? cell : undefined, isTyped ? text : '');
  // A typed number is meant as it stands, whatever names contain its digits.
  const isName = isTyped && isCurrent && !NUMBER.test(text);
  const active = stepped ?? (isName ? 0 : options.findIndex(({ value }) => value === text));
  const showsList = options.length > 0;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (showsList || failure) frame.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [showsList, failure]);

  function submit(value: string): void {
    setOpen(false);
    setStepped(undefined);
    onSubmit(value);
  }

  function change(typed: string): void {
    setOpen(true);
    setStepped(undefined);
    // A number copied from a spreadsheet ends with a line break.
    onChange(kind === 'text' ? typed : typed.replaceAll('\n', ' ').replace(/^ +/, ''));
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, currentTarget: box } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'Enter' && kind === 'text' && (event.shiftKey || event.altKey)) {
      if (event.shiftKey) return;
      box.setRangeText('\n', box.selectionStart, box.selectionEnd, 'end');
      change(box.value);
    } else if (key === 'Enter') {
      submit(options[active]?.value ?? text);
    } else if (kind === 'choice' && (key === 'ArrowDown' || key === 'ArrowUp')) {
      setOpen(true);
      if (showsList) setStepped(steppedIndex(active, key, options.length));
    } else if (key === 'Escape' && showsList && !props.startsOpen) {
      setOpen(false);
      event.stopPropagation();
    } else {
      props.onKeyDown?.(event, options[active]?.value);
      return;
    }
    event.preventDefault();
  }

  return (
    <div ref={frame} className={`value-box ${kind}`}>
      <textarea
        ref={ref}
        className="input"
        rows={1}
        spellCheck={false}
        value={text}
        placeholder={props.placeholder}
        data-stored={isTyped ? undefined : ''}
        aria-label={name}
        aria-multiline={kind === 'text'}
        aria-invalid={failure !== undefined}
        aria-describedby={failure && `${id}-refusal`}
        aria-autocomplete={kind === 'choice' ? 'list' : undefined}
        aria-controls={showsList ? id : undefined}
        aria-activedescendant={options[active] && `${id}-${active}`}
        onChange={(event) => change(event.target.value)}
        onKeyDown={onKeyDown}
        onFocus={(event) => kind !== 'text' && event.target.select()}
        onClick={() => setOpen(true)}
        onBlur={() => setOpen(false)}
      />
      {showsList && (
        <OptionList
          id={id}
          label="Choices"
          className="value-options"
          options={options.map((option) => ({
            label: option.name || '(no name)',
            detail: option.value,
            icon: target && <Icon of={{ table: target, address: { id: Number(option.value) } }} />,
          }))}
          active={active}
          onChoose={(index) => submit(options[index]?.value ?? text)}
        />
      )}
      {failure && (
        <p id={`${id}-refusal`} role="alert" className="refusal">
          {failure.message}{' '}
          {failure.suggestion !== undefined && (
            <button
              type="button"
              className="link-button"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => submit(failure.suggestion ?? text)}
            >
              Use {failure.suggestion}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
