import { sampleRows } from '../../common/sample-rows';
import { viewOf } from '../../formats/bytes';
import { describedInt, paddingField } from '../../formats/stored-fields';
import type { DescribedField, TableFile } from '../../formats/table-file';
import { isPlausibleFloat } from './guess-fields';

const SAMPLED_ROWS = 64;
// IDs, counts and string offsets stay below this. A word that is read across cells seldom does.
const MAX_PLAIN_BITS = 24;
// Flags and colours use all their bits.
const MAX_WILD_SHARE = 0.1;
const SMALL_BYTE = 32;

/** How many bits the words at an offset need, on average. A float counts as a middling number. */
function bitsAt(records: readonly Uint8Array[], offset: number): number {
  const bits = records.map((record) => {
    const word = viewOf(record).getInt32(offset, true);
    return isPlausibleFloat(word) ? MAX_PLAIN_BITS / 2 : 32 - Math.clz32(Math.abs(word));
  });
  return total(bits) / records.length;
}

/** Several small values, which as one number would be an odd one, such as 513. */
function looksLikeBytes(run: Uint8Array): boolean {
  return run.every((byte) => byte < SMALL_BYTE) && run.subarray(1).some((byte) => byte > 0);
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/**
 * A record that is too short for 32-bit cells alone has some bytes, and the header's totals tell how many. They are
 * taken as one run with its padding, placed where the cells around it look most like numbers. Undefined where no place does.
 */
export function wordsAndBytes(file: TableFile): DescribedField[] | undefined {
  const { fieldCount, recordSize, matchBy } = file.header;
  const wordCount = Math.floor((recordSize - fieldCount) / 3);
  const byteCount = fieldCount - wordCount;
  if (matchBy !== 'cells-and-size' || wordCount <= 0 || byteCount <= 0) return undefined;
  const records = sampleRows(file.rowCount, SAMPLED_ROWS).map((row) => file.recordBytes(row));
  if (records.length === 0 || records.some(({ byteLength }) => byteLength !== recordSize)) return undefined;

  const runLength = recordSize - 4 * wordCount;
  const [ahead = [], behind = []] = [0, runLength].map((shift) =>
    Array.from({ length: wordCount }, (_, word) => bitsAt(records, shift + 4 * word)),
  );
  const bitsWith = (place: number): number[] => [...ahead.slice(0, place), ...behind.slice(place)];
  const wildWords = (place: number): number => bitsWith(place).filter((bits) => bits > MAX_PLAIN_BITS).length;
  const runsAt = (place: number): Uint8Array[] =>
    records.map((record) => record.subarray(4 * place, 4 * place + runLength));
  // A run of whole words shifts no other cell, so only its own bytes tell where it is.
  const costOf = (place: number): number =>
    runLength % 4 === 0
      ? wildWords(place) - runsAt(place).filter(looksLikeBytes).length / records.length
      : total(bitsWith(place));
  const [best] = Array.from({ length: wordCount + 1 }, (_, place) => ({ place, cost: costOf(place) }))
    .filter(({ place }) => runsAt(place).every((run) => run.subarray(byteCount).every((byte) => byte === 0)))
    .toSorted((a, b) => a.cost - b.cost || b.place - a.place);
  if (!best || wildWords(best.place) > wordCount * MAX_WILD_SHARE) return undefined;

  const { place } = best;
  const words = (length: number): DescribedField[] =>
    Array.from({ length }, () => describedInt({ certain: false }));
  return [
    ...words(place),
    ...Array.from({ length: byteCount }, () => describedInt({ bits: 8, signed: false, certain: false })),
    ...(runLength > byteCount ? [{ ...paddingField(runLength - byteCount), certain: true }] : []),
    ...words(wordCount - place),
  ];
}
