import { useState, type ReactElement } from 'react';
import type { ColumnFacts, RowHandle, TableInfo } from '../../worker/contract';
import { Select, type SelectOption } from '../controls/inputs';
import { useQuery } from '../work/use-query';
import { assignment, type Operator } from './assignment';
import { editorKind, ValueBox, type EditorKind } from './value-box';

const SET: SelectOption<Operator> = { value: '=', label: 'Set to' };
const OPERATORS: Readonly<Record<EditorKind, readonly SelectOption<Operator>[]>> = {
  number: [
    SET,
    { value: '+=', label: 'Increase by' },
    { value: '-=', label: 'Decrease by' },
    { value: '*=', label: 'Multiply by' },
    { value: '/=', label: 'Divide by' },
  ],
  flags: [{ value: '|=', label: 'Turn on' }, { value: '&=~', label: 'Turn off' }, SET],
  choice: [SET],
  text: [SET, { value: '+=', label: 'Append' }],
};

/** What the builder's three controls hold. */
export interface Parts {
  readonly column: ColumnFacts;
  readonly operator: Operator;
  readonly value: string;
}

export function partsFor(column: ColumnFacts): Parts {
  return { column, operator: OPERATORS[editorKind(column)][0]?.value ?? '=', value: '' };
}

export function printParts({ column, operator, value }: Parts): string {
  return value === '' ? '' : assignment(column.name, operator, value);
}

interface AssignmentBuilderProps {
  readonly info: TableInfo;
  /** Any row, by which the worker finds a column's names. */
  readonly row: RowHandle | undefined;
  readonly parts: Parts;
  readonly onChange: (parts: Parts) => void;
}

export function AssignmentBuilder({ info, row, parts, onChange }: AssignmentBuilderProps): ReactElement {
  const { column, operator, value } = parts;
  const [columns] = useState(() => info.columns.filter(({ role }) => role === 'value'));
  const kind = editorKind(column);
  const cell = row === undefined ? undefined : { table: info.name, row, column: column.index };
  const flags =
    useQuery('edit.field', kind === 'flags' && operator !== '=' ? cell : undefined).data?.options ?? [];
  const setValue = (text: string | undefined): void => onChange({ ...parts, value: text ?? '' });
  // A name reads better than a mask, where it stands for that flag alone.
  const isUnique = (name: string): boolean =>
    /^\p{L}[^|,]*$/u.test(name) && flags.filter((flag) => flag.name === name).length === 1;

  return (
    <div className="assignment-builder">
      <Select
        label="Column"
        value={column.name}
        options={columns.map(({ name }) => ({ value: name, label: name }))}
        onChange={(name) => onChange(partsFor(columns.find((other) => other.name === name) ?? column))}
      />
      <Select
        label="Action"
        value={operator}
        options={OPERATORS[column.reading === 'varies' ? 'number' : kind]}
        onChange={(chosen) => onChange({ ...parts, operator: chosen })}
      />
      {flags.length > 0 ? (
        <Select
          label="Flag"
          value={value}
          options={[
            { value: '', label: 'Choose…' },
            ...flags.map(({ name, value: mask }) => ({
              value: isUnique(name) ? name : mask,
              label: `${name} (${mask})`,
            })),
          ]}
          onChange={setValue}
        />
      ) : (
        <span className="labelled">
          <span className="muted">Value</span>
          <ValueBox
            name="Value"
            cell={cell}
            kind={kind}
            text={value}
            isTyped={value !== ''}
            placeholder={kind === 'choice' ? 'A name or a number' : undefined}
            onChange={setValue}
            onSubmit={setValue}
          />
        </span>
      )}
    </div>
  );
}
