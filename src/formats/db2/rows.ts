import { damageNotice, type Notice } from '../../common/problem';
import { countOf } from '../../common/wording';
import { checkRowCount } from '../limits';
import { readBits, wordColumn } from './blocks';
import { locateRecords, type SectionRecords } from './records';
import { COPY_ENTRY_SIZE, type Db2Structure } from './structure';
import { keysRelationsById } from './wdc-structure';

/** Gives a key's position, or -1. */
export type KeyIndex = (key: number) => number;

function sortedPositions(keys: Uint32Array): Uint32Array {
  const positions = keys.map((_, position) => position);
  const isSorted = keys.every((key, position) => key >= (keys[position - 1] ?? 0));
  return isSorted ? positions : positions.sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0) || a - b);
}

/** A binary search, built on first use, at a tenth of the memory of a `Map`. The first of equal keys wins. */
export function createKeyIndex(keys: Uint32Array): KeyIndex {
  let positions: Uint32Array | undefined;
  return (key) => {
    positions ??= sortedPositions(keys);
    let low = 0;
    let high = positions.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((keys[positions[middle] ?? 0] ?? 0) < key) low = middle + 1;
      else high = middle;
    }
    const position = positions[low];
    return position !== undefined && keys[position] === key ? position : -1;
  };
}

/** The pair count, then the lowest and the highest foreign ID. */
const HEADER_SIZE = 12;
/** The foreign ID, then the record's index within its section, or its ID. */
const PAIR_SIZE = 8;

/** Each record's foreign ID from its section's relationship map; 0 for a record with no pair. */
function readRelations(records: SectionRecords, isKeyedById: boolean, notices: Notice[]): Uint32Array {
  const foreignIds = new Uint32Array(records.ids.length);
  const block = records.section.relations;
  if (!block || block.bytes.length < HEADER_SIZE) return foreignIds;

  const pairCount = readBits(block.bytes, 0, 0, 32);
  const needed = HEADER_SIZE + pairCount * PAIR_SIZE;
  if (needed > block.size) {
    notices.push(
      damageNotice(
        `The relationship map has ${countOf(block.size, 'byte')}, but its ${countOf(pairCount, 'pair')} need ` +
          `${countOf(needed, 'byte')}. The rows without a pair show 0.`,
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

/** One entry for each row in every array: the records in file order, then the copies. */
export interface Rows {
  readonly count: number;
  readonly ids: Uint32Array;
  /** The ID of the record that the row repeats, or its own. Common data is listed under this one. */
  readonly sourceIds: Uint32Array;
  /** The record's file offset. */
  readonly starts: Uint32Array;
  readonly ordinals: Uint32Array;
  /** Sparse tables only. */
  readonly lengths: Uint32Array | undefined;
  /** Only where there is a relationship map. */
  readonly relations: Uint32Array | undefined;
}

interface Copies {
  readonly ids: Uint32Array;
  /** The rows that they repeat. */
  readonly sources: Uint32Array;
}

function join(parts: readonly ArrayLike<number>[]): Uint32Array {
  const joined = new Uint32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let end = 0;
  for (const part of parts) {
    joined.set(part, end);
    end += part.length;
  }
  return joined;
}

/** Runs after all sections are read, as a copy's source can be in another. */
function resolveCopies(
  structure: Db2Structure,
  located: readonly SectionRecords[],
  recordIds: Uint32Array,
  notices: Notice[],
): Copies {
  const tables = located.flatMap(({ section }) => section.copies ?? []);
  checkRowCount(
    tables.reduce((sum, { bytes }) => sum + Math.floor(bytes.length / COPY_ENTRY_SIZE), recordIds.length),
  );
  const newIds = join(tables.map(({ bytes }) => wordColumn(bytes, COPY_ENTRY_SIZE)));
  const sourceIds = join(tables.map(({ bytes }) => wordColumn(bytes, COPY_ENTRY_SIZE, 4)));
  const find = createKeyIndex(recordIds);

  const pairs = newIds.map((_, pair) => pair).filter((pair) => newIds[pair] !== sourceIds[pair]);
  const sources = Int32Array.from(sourceIds, find);
  const resolved = pairs.filter((pair) => sources[pair] !== -1);
  if (resolved.length < pairs.length) {
    const isHidden = located.length < structure.sections.length;
    notices.push({
      kind: isHidden ? 'encrypted' : 'damage',
      severity: 'warning',
      message:
        `The copy table has ${countOf(pairs.length - resolved.length, 'row')} whose source row is ` +
        `${isHidden ? 'encrypted or ' : ''}not in the file. Such rows are left out.`,
    });
  }
  return {
    ids: resolved.map((pair) => newIds[pair] ?? 0),
    sources: resolved.map((pair) => sources[pair] ?? 0),
  };
}

export function readRows(structure: Db2Structure, notices: Notice[]): Rows {
  const located = locateRecords(structure, notices);
  const recordIds = join(located.map(({ ids }) => ids));
  const copies = resolveCopies(structure, located, recordIds, notices);

  function perRow(ofSection: (records: SectionRecords) => ArrayLike<number>): Uint32Array {
    const ofRecords = join(located.map(ofSection));
    if (copies.ids.length === 0) return ofRecords;
    return join([ofRecords, copies.sources.map((source) => ofRecords[source] ?? 0)]);
  }

  const sourceIds = perRow(({ ids }) => ids);
  const isKeyedById = keysRelationsById(structure.header);
  const hasRelations = located.some(({ section }) => section.relations?.size);
  return {
    count: sourceIds.length,
    ids: copies.ids.length > 0 ? join([recordIds, copies.ids]) : sourceIds,
    sourceIds,
    starts: perRow(({ starts }) => starts),
    ordinals: perRow(({ ordinals }) => ordinals),
    lengths: located.some(({ lengths }) => lengths) ? perRow(({ lengths }) => lengths ?? []) : undefined,
    relations: hasRelations ? perRow((records) => readRelations(records, isKeyedById, notices)) : undefined,
  };
}
