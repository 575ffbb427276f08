import type { RecordField } from '../../worker/contract';

interface Slot {
  readonly number: number;
  readonly fields: readonly RecordField[];
}

/** Fields that follow each other, or a list of slots. */
export type FieldBlock =
  | { readonly key: string; readonly fields: RecordField[] }
  | { readonly key: string; readonly title: string; readonly slots: readonly Slot[] };

function slotsOf(title: string, fields: readonly RecordField[]): Slot[] {
  const members = fields
    .flatMap((field) => (field.slot?.list === title ? { field, ...field.slot } : []))
    .toSorted((a, b) => a.number - b.number || a.place - b.place);
  return [...new Set(members.map(({ number }) => number))].map((number) => ({
    number,
    fields: members.filter((member) => member.number === number).map(({ field }) => field),
  }));
}

function rankOf({ isName, column }: RecordField): number {
  if (isName) return 0;
  return column.typeLabel === 'localized text' ? 1 : 2;
}

/**
 * What names the row, then its other texts, then the rest as stored. Parallel arrays become one list of
 * slots, which stands where the first of them does.
 */
export function arrangeFields(fields: readonly RecordField[]): FieldBlock[] {
  const blocks: FieldBlock[] = [];
  for (const field of fields.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const title = field.slot?.list;
    const last = blocks.at(-1);
    if (title === undefined) {
      if (last && 'fields' in last) last.fields.push(field);
      else blocks.push({ key: `after ${last?.key}`, fields: [field] });
    } else if (!blocks.some(({ key }) => key === title)) {
      blocks.push({ key: title, title, slots: slotsOf(title, fields) });
    }
  }
  return blocks;
}
