import { memo, useDeferredValue, useEffect, useState, type ReactElement } from 'react';
import type { RecordField, RecordInfo } from '../../worker/contract';
import { FieldEditor } from '../editing/field-editor';
import { beforeEachEdit } from '../editing/run-edit';
import { useQuery } from '../work/use-query';
import { FieldEditing } from './field';
import { FieldList } from './field-list';

interface EditableFieldsProps {
  readonly table: string;
  readonly record: RecordInfo;
}

const Editors = memo(function Editors({
  table,
  record,
  isReadOnly,
}: EditableFieldsProps & { isReadOnly: boolean }): ReactElement {
  // A field that is filled or emptied would move to another section, away from under the user's hands.
  const [first] = useState(() => new Map(record.fields.map((field) => [field.column.name, field])));
  const fields = record.fields.flatMap((field): RecordField | [] => {
    const { isEmpty, isName, slot } = first.get(field.column.name) ?? field;
    // A locale that gets its first text stays among "each locale".
    return field.column.role === 'slot' && !first.has(field.column.name)
      ? []
      : { ...field, isEmpty, isName, slot };
  });

  function editorOf({ column, value }: RecordField): ReactElement {
    const cell = { table, row: record.handle, column: column.index };
    const isChanged = record.changedColumns.includes(column.index);
    return <FieldEditor cell={cell} column={column} value={value} isChanged={isChanged} />;
  }

  return (
    <FieldEditing value={{ changed: record.changedColumns, editorOf: isReadOnly ? undefined : editorOf }}>
      <FieldList fields={fields} />
    </FieldEditing>
  );
});

/** A record's fields with their editors. Give it a new `key` for another row. */
export function EditableFields({ table, record }: EditableFieldsProps): ReactElement {
  // After an edit the grid is painted first, as a spell has hundreds of editors to bring up to date.
  const shown = useDeferredValue(record);
  const isReadOnly = useQuery('edit.describe', { table }).data?.readOnly !== undefined;
  // What is typed right after `Clone row` is meant for the clone, so this row takes none of it.
  const [isLeaving, setLeaving] = useState(false);
  useEffect(
    () =>
      beforeEachEdit(({ kind }) => {
        if (kind !== 'add' && kind !== 'clone') return undefined;
        setLeaving(true);
        return () => setLeaving(false);
      }),
    [],
  );

  return (
    <fieldset className="editable-fields" disabled={isLeaving}>
      <Editors table={table} record={shown} isReadOnly={isReadOnly} />
    </fieldset>
  );
}
