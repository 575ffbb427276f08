import { sampleRows } from '../../common/sample-rows';
import type { Rows } from './rows';
import type { PlainStorage } from './structure';

/** Enough records for chance fits to cancel out, and few enough to try thousands of readings. */
const SAMPLE_SIZE = 200;
/** Bounds the search on a file that no reading fits. */
const MAX_STEPS = 5000;
/** Bounds it where records are long: a step costs a pass over the sample's text. */
const MAX_SCANNED_BYTES = 500_000_000;

const TEXT_CONTROLS: ReadonlySet<number> = new Set([0x09, 0x0a, 0x0d]);

function sampleRecords(file: Uint8Array, { count, starts, lengths }: Rows): Uint8Array[] {
  return sampleRows(count, SAMPLE_SIZE).map((row) => {
    const start = starts[row] ?? 0;
    return file.subarray(start, start + (lengths?.[row] ?? 0));
  });
}

/** Where a string that starts at `start` ends, or Infinity if the bytes there are not text. */
function textEnd(record: Uint8Array, start: number): number {
  for (let at = start; at < record.length; at++) {
    const byte = record[at] ?? 0;
    if (byte === 0) return at + 1;
    // Neither control characters nor bytes past 0xF4 occur in UTF-8 text.
    if (byte > 0xf4 || (byte < 0x20 && !TEXT_CONTROLS.has(byte))) break;
  }
  return Infinity;
}

/**
 * Nothing marks a field of a sparse record as a string, and one wrong choice shifts every later field.
 * So this searches for the choice, for each 32-bit field, under which every sampled record ends where the
 * offset map says. Gives one answer for each field, or undefined if no choice fits.
 */
export function guessInlineStrings(
  file: Uint8Array,
  rows: Rows,
  fields: readonly PlainStorage[],
): boolean[] | undefined {
  const records = sampleRecords(file, rows);
  const isAlignedTo = (size: number): boolean => records.every(({ length }) => length % size === 0);
  const maxPadding = fields.some(({ bitCount }) => bitCount === 64) && isAlignedTo(8) ? 7 : 3;
  const fieldSize = ({ bitCount, count }: PlainStorage): number => (bitCount / 8) * count;
  const endsWithin = (ends: readonly number[], padding: number): boolean =>
    records.every((record, index) => {
      const left = record.length - (ends[index] ?? 0);
      return left >= 0 && left <= padding;
    });

  const numbersSize = fields.reduce((sum, field) => sum + fieldSize(field), 0);
  const isOneLength = records.every(({ length }) => length === records[0]?.length);
  if (
    isOneLength &&
    endsWithin(
      records.map(() => numbersSize),
      maxPadding,
    )
  )
    return fields.map(() => false);

  const sampleBytes = records.reduce((sum, { length }) => sum + length, 0);
  const maxSteps = Math.min(MAX_STEPS, MAX_SCANNED_BYTES / sampleBytes);
  const deadEnds = new Set<string>();

  function afterStrings(starts: readonly number[], count: number): number[] {
    return records.map((record, index) => {
      let end = starts[index] ?? 0;
      for (let element = 0; element < count && end < Infinity; element++) end = textEnd(record, end);
      return end;
    });
  }

  /** Zeros read as empty strings too, so text needs a sign: some letters, or a string just before it. */
  function looksLikeText(
    starts: readonly number[],
    ends: readonly number[],
    count: number,
    followsText: boolean,
  ): boolean {
    if (ends.some((end, index) => end - (starts[index] ?? 0) > count + 1)) return true;
    return (
      followsText &&
      records.some((record, index) => record.subarray(starts[index]).subarray(0, 4).some(Boolean))
    );
  }

  function search(
    index: number,
    starts: readonly number[],
    followsText: boolean,
    padding: number,
  ): boolean[] | undefined {
    const field = fields[index];
    if (!field) return endsWithin(starts, padding) ? [] : undefined;
    const state = `${padding} ${index} ${starts.join()}`;
    if (deadEnds.size > maxSteps || deadEnds.has(state) || !endsWithin(starts, Infinity)) return undefined;

    const choices = [{ isString: false, ends: starts.map((start) => start + fieldSize(field)) }];
    if (field.bitCount === 32) {
      const asText = { isString: true, ends: afterStrings(starts, field.count) };
      if (looksLikeText(starts, asText.ends, field.count, followsText)) choices.unshift(asText);
      else choices.push(asText);
    }
    for (const { isString, ends } of choices) {
      const rest = search(index + 1, ends, isString, padding);
      if (rest) return [isString, ...rest];
    }
    deadEnds.add(state);
    return undefined;
  }

  // Records are either all padded to a multiple of four bytes, or not padded at all.
  const origins = records.map(() => 0);
  const padded = isAlignedTo(4) ? search(0, origins, false, maxPadding) : undefined;
  return padded ?? search(0, origins, false, 0);
}
