import { checkRowCount } from '../check-limits';
import type { Notice } from '../notice';
import { counted } from '../wording';
import { wordColumn } from './blocks';
import { createKeyIndex } from './key-index';
import { locateRecords, type SectionRecords } from './records';
import { readRelations } from './relations';
import { COPY_ENTRY_SIZE, type Db2Structure } from './structure';
import { keysRelationsById } from './wdc-structure';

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
        `The copy table has ${counted(pairs.length - resolved.length, 'row')} whose source row is ` +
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
