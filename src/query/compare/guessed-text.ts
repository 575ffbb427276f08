/** Comparing tables whose columns are guesses, where text can hide behind what was taken for a number. */
import { haveSameBytes } from '../../common/byte-source';
import { inBatches, ROWS_PER_BATCH, type Task } from '../../common/task';
import { isStringStart } from '../../formats/table-file';
import type { Schema, SchemaField } from '../../schema/schema';
import { createTable } from '../create-table';
import { storedColumns, type Table } from '../table';
import type { Sides } from './compare-cells';

function holdsOffsets({ file, rowCount, columns }: Table, field: SchemaField): boolean {
  const cells = columns.filter((column) => column.field === field).map(({ cell }) => cell);
  for (let row = 0; row < rowCount; row++) {
    if (!cells.every(({ read }) => isStringStart(file.strings, read(row)))) return false;
  }
  return true;
}

/** The model's guess, and as text also what only the other file shows to be text. */
function joinedGuess(model: Table, other: Table): Schema {
  const fields = model.schema.fields.map((field) => {
    const twin = other.schema.fields.find(({ name }) => name === field.name);
    const isText = field.type === 'int' && !field.isRetyped && field.bits === 32 && twin?.type === 'string';
    return isText && holdsOffsets(model, field) ? twin : field;
  });
  return { ...model.schema, fields };
}

/** Two guesses at one layout can disagree, and then every cell would seem changed. One guess serves both. */
export function withOneGuess(tables: Sides<Table>): Sides<Table> {
  const { before, after } = tables;
  const shapeOf = ({ schema, file: { header } }: Table): string =>
    [schema.source, header.format, header.fieldCount, header.recordSize, header.layoutHash].join();
  if (after.schema.source !== 'inferred' || shapeOf(before) !== shapeOf(after)) return tables;
  const [model, other] = before.rowCount > 2 * after.rowCount ? [before, after] : [after, before];
  const schema = joinedGuess(model, other);
  const reread = ({ file, text }: Table): Table =>
    createTable(file, schema, { encoding: text.encoding, localeSlot: model.localeSlot });
  return { before: reread(before), after: reread(after) };
}

/** The strings that no text column leads to, in a form that is equal for equal sets of them. */
async function unreadText(table: Table, task: Task): Promise<string> {
  const { text, rowCount } = table;
  const cells = storedColumns(table).flatMap(({ type, cell }) => (type === 'string' ? cell : []));
  const isRead = new Uint8Array(text.bytes.length);
  await inBatches(rowCount, ROWS_PER_BATCH, task, (from, to) => {
    for (const { read } of cells) for (let row = from; row < to; row++) isRead[read(row)] = 1;
  });
  const unread: string[] = [];
  for (let offset = 1; offset < isRead.length; offset++) {
    if (!isRead[offset] && text.bytes[offset] && !text.bytes[offset - 1]) unread.push(text.at(offset));
  }
  return unread.toSorted().join('\0');
}

/** Whether the files differ in text that no guessed column reads. With a definition, such text is only left over. */
export async function hasUnreadChange({ before, after }: Sides<Table>, task: Task): Promise<boolean> {
  if (before.schema.source !== 'inferred' && after.schema.source !== 'inferred') return false;
  if (haveSameBytes(before.text.bytes, after.text.bytes)) return false;
  return (await unreadText(before, task)) !== (await unreadText(after, task));
}
