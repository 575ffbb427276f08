import { useEffect, type ReactElement, type ReactNode } from 'react';

export interface ListOption {
  readonly label: string;
  readonly detail: string;
  readonly icon?: ReactNode;
}

interface OptionListProps {
  /** Its options have the ids `<id>-0`, `<id>-1` …, for the input's `aria-activedescendant`. */
  readonly id: string;
  readonly label: string;
  readonly className: string;
  readonly options: readonly ListOption[];
  readonly active: number;
  readonly onChoose: (index: number) => void;
}

export function steppedIndex(active: number, key: 'ArrowDown' | 'ArrowUp', count: number): number {
  return key === 'ArrowDown' ? (active + 1) % count : (Math.max(0, active) + count - 1) % count;
}

/** The list of a combobox whose input keeps the focus and handles the keys. */
export function OptionList({
  id,
  label,
  className,
  options,
  active,
  onChoose,
}: OptionListProps): ReactElement {
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  return (
    <div
      id={id}
      role="listbox"
      aria-label={label}
      className={className}
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        <div
          key={`${option.label} ${option.detail}`}
          id={`${id}-${index}`}
          role="option"
          className="menu-item"
          aria-selected={index === active}
          onClick={() => onChoose(index)}
        >
          <span className="truncate">
            {option.icon}
            {option.label}
          </span>{' '}
          <span className="truncate dim small">{option.detail}</span>
        </div>
      ))}
    </div>
  );
}
