import type { Notice } from '../notice';
import { counted, damageNotice } from '../wording';
import { wordColumn } from './blocks';
import { createKeyIndex } from './key-index';
import { readBits } from './read-bits';
import type { SectionRecords } from './records';

/** The pair count, then the lowest and the highest foreign ID. */
const HEADER_SIZE = 12;
/** The foreign ID, then the record's index within its section, or its ID. */
const PAIR_SIZE = 8;

/** Each record's foreign ID from its section's relationship map; 0 for a record with no pair. */
export function readRelations(records: SectionRecords, isKeyedById: boolean, notices: Notice[]): Uint32Array {
  const foreignIds = new Uint32Array(records.ids.length);
  const block = records.section.relations;
  if (!block || block.bytes.length < HEADER_SIZE) return foreignIds;

  const pairCount = readBits(block.bytes, 0, 0, 32);
  const needed = HEADER_SIZE + pairCount * PAIR_SIZE;
  if (needed > block.size) {
    notices.push(
      damageNotice(
        `The relationship map has ${counted(block.size, 'byte')}, but its ${counted(pairCount, 'pair')} need ` +
          `${counted(needed, 'byte')}. The rows without a pair show 0.`,
      ),
    );
  }

  const pairs = block.bytes.subarray(HEADER_SIZE, needed);
  const values = wordColumn(pairs, PAIR_SIZE);
  const find = createKeyIndex(isKeyedById ? records.ids : records.ordinals);
  const base = isKeyedById ? 0 : records.firstOrdinal;
  wordColumn(pairs, PAIR_SIZE, 4).forEach((key, pair) => {
    const record = find(base + key);
    if (record >= 0) foreignIds[record] = values[pair] ?? 0;
  });
  return foreignIds;
}
