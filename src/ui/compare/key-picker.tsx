import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Select } from '../controls/inputs';

interface KeyPickerProps {
  readonly columns: readonly string[];
  readonly chosen: readonly string[];
  readonly onChange: (chosen: readonly string[]) => void;
}

/** The columns by which rows are matched in place of their ID. */
export function KeyPicker({ columns, chosen, onChange }: KeyPickerProps): ReactElement {
  const taken = new Set(chosen.map((name) => name.toLowerCase()));
  const rest = columns.filter((name) => !taken.has(name.toLowerCase()));
  return (
    <div className="inline-group">
      <Select
        label="Match by columns"
        value={undefined}
        options={[{ value: undefined, label: 'add…' }, ...rest.map((name) => ({ value: name, label: name }))]}
        onChange={(name) => name && onChange([...chosen, name])}
      />
      {chosen.map((name) => (
        <button
          key={name}
          type="button"
          className="button compact"
          aria-label={`Do not match by ${name}`}
          onClick={() => onChange(chosen.filter((other) => other !== name))}
        >
          {name} <X />
        </button>
      ))}
    </div>
  );
}
