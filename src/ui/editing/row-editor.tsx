import type { ReactElement } from 'react';
import type { RowLink } from '../../worker/contract';
import { columnTip } from '../cells/tips';
import { useQuery } from '../work/use-query';
import { FieldEditor } from './field-editor';

interface RowEditorProps {
  readonly link: RowLink;
  /** By name, in the order to show. An array's name stands for all its elements. */
  readonly columns: readonly string[];
  /** The flags and masks whose boxes show without being asked. */
  readonly ticked?: readonly string[];
}

/** Editors for some fields of one row, for a view other than the table's. Show it only while editing is on. */
export function RowEditor({ link, columns, ticked = [] }: RowEditorProps): ReactElement | undefined {
  const record = useQuery('record.read', link).data;
  if (!record) return undefined;
  const fields = columns.flatMap((name) =>
    record.fields.filter(({ column }) => column.name === name || column.name === `${name}_${column.element}`),
  );
  return (
    <dl key={record.handle}>
      {fields.map(({ column, value }) => (
        <div key={column.name} className="field">
          <dt data-tip={columnTip(column)}>{column.name}</dt>
          <FieldEditor
            cell={{ table: link.table, row: record.handle, column: column.index }}
            column={column}
            value={value}
            isChanged={record.changedColumns.includes(column.index)}
            showsTicks={ticked.includes(column.name)}
          />
        </div>
      ))}
    </dl>
  );
}
