import { createStringBlock, elementOf, type RowValues } from '../../formats/write-wdbc';
import { integers, joinBytes, putBits, textBytes, totalLength, words } from './byte-parts';
import { palletKey, type RecordPlan } from './db2-fields';
import {
  allRows,
  hasListedIds,
  idOf,
  idRange,
  isAtLeast,
  numberBits,
  type Db2Section,
  type Db2Spec,
} from './db2-spec';

/** A section's blocks. Each format puts them in its own order, and one that is not needed is empty. */
export interface SectionBlocks {
  readonly section: Db2Section;
  readonly records: Uint8Array;
  readonly strings: Uint8Array;
  readonly idList: Uint8Array;
  readonly copies: Uint8Array;
  readonly relations: Uint8Array;
  readonly offsetMapIds: Uint8Array;
  /** Takes the file offset of the records. */
  readonly offsetMap: (recordsStart: number) => Uint8Array;
}

/** Gives the value of a string cell that lies `byteOffset` bytes into its record. */
type PointAt = (text: string, byteOffset: number) => number;

function denseRecord(plan: RecordPlan, row: RowValues, pointAt: PointAt): Uint8Array {
  const record = new Uint8Array(plan.recordSize);
  for (const { field, column, bitOffset, bitCount, pallet } of plan.fields) {
    if (field.storage === 'pallet') {
      putBits(record, bitOffset, bitCount, BigInt(pallet.get(palletKey(field, column, row)) ?? 0));
      continue;
    }
    for (let element = 0; element < field.count; element++) {
      const at = bitOffset + element * bitCount;
      const value =
        field.type === 'string'
          ? BigInt(pointAt(String(elementOf(row[column], element) ?? ''), at / 8))
          : numberBits(field, row[column], element);
      putBits(record, at, bitCount, value);
    }
  }
  return record;
}

function sparseRecord(spec: Db2Spec, plan: RecordPlan, row: RowValues): Uint8Array {
  const cells = plan.fields.flatMap(({ field, column, bitCount }) =>
    Array.from({ length: field.count }, (_, element) =>
      field.type === 'string'
        ? textBytes(`${elementOf(row[column], element) ?? ''}\0`)
        : integers(bitCount, [numberBits(field, row[column], element)]),
    ),
  );
  return joinBytes([...cells, new Uint8Array(spec.isUnpadded ? 0 : -totalLength(cells) & 3)]);
}

function offsetMap(
  spec: Db2Spec,
  ids: readonly number[],
  records: readonly Uint8Array[],
  start: number,
): Uint8Array {
  let end = start;
  const entries = records.map(({ length }) => {
    end += length;
    return joinBytes([words(end - length), integers(16, [length])]);
  });
  if (isAtLeast(spec, 'WDC3')) return joinBytes(entries);

  const { minId, maxId } = idRange(spec);
  const ranged = new Uint8Array((maxId - minId + 1) * 6);
  entries.forEach((entry, index) => ranged.set(entry, ((ids[index] ?? 0) - minId) * 6));
  return ranged;
}

/** Leaves out the pairs whose foreign ID is 0, and lists the rest backwards, as readers must allow both. */
function relationshipMap(spec: Db2Spec, rows: readonly RowValues[]): Uint8Array {
  const column = spec.fields.findIndex((field) => field.place === 'relation-map');
  if (column < 0) return words();
  const pairs = rows
    .map((row, index) => [Number(row[column] ?? 0), spec.hasSecondaryKey ? idOf(spec, row) : index])
    .filter(([foreignId]) => foreignId !== 0)
    .toReversed();
  return joinBytes([words(pairs.length, 0, 0), integers(32, pairs.flat())]);
}

export function encodeSections(spec: Db2Spec, plan: RecordPlan): SectionBlocks[] {
  // From WDC2 a string cell is a distance, as though all records came first and then all strings.
  let recordPosition = 0;
  let stringsPosition = allRows(spec).length * plan.recordSize;

  return spec.sections.map((section) => {
    const block = createStringBlock();
    const pointAt: PointAt = (text, byteOffset) => {
      if (!isAtLeast(spec, 'WDC2') || text === '') return block.add(text);
      return stringsPosition + block.add(text) - recordPosition - byteOffset;
    };
    const records = section.rows.map((row) => {
      const record = spec.isSparse ? sparseRecord(spec, plan, row) : denseRecord(plan, row, pointAt);
      recordPosition += plan.recordSize;
      return record;
    });
    const strings = spec.isSparse ? words() : block.bytes();
    stringsPosition += strings.length;

    const ids = section.rows.map((row) => idOf(spec, row));
    return {
      section,
      records: joinBytes(records),
      strings,
      idList: integers(32, hasListedIds(spec) ? ids : []),
      copies: integers(32, section.copies?.flat() ?? []),
      relations: relationshipMap(spec, section.rows),
      offsetMapIds: integers(32, spec.isSparse ? ids : []),
      offsetMap: (start) =>
        spec.isSparse && ids.length > 0 ? offsetMap(spec, ids, records, start) : words(),
    };
  });
}
