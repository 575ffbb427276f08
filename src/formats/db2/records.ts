import { FileError } from '../../common/errors';
import { damageNotice, type Notice } from '../../common/problem';
import { countOf, formatCount } from '../../common/wording';
import { viewOf } from '../bytes';
import { checkRowCount } from '../limits';
import { readBits, wordColumn } from './blocks';
import { hasFlag } from './db2-header';
import { ID_SIZE, OFFSET_MAP_ENTRY_SIZE, type Db2Structure, type Section } from './structure';

/** The readable records of one section. */
export interface SectionRecords {
  readonly section: Section;
  /** File offsets. */
  readonly starts: Uint32Array;
  /** Sparse sections only. */
  readonly lengths?: Uint16Array;
  readonly ids: Uint32Array;
  /** Each record's place among all that the file claims, unreadable ones included. */
  readonly ordinals: Uint32Array;
  /** The ordinal of the section's first record. */
  readonly firstOrdinal: number;
}

function inlineIds({ file, header, fields }: Db2Structure, starts: Uint32Array): Uint32Array {
  // WDB3 and WDB4 do not say where the ID is; it is their first cell.
  if (!fields) return starts.map((start) => readBits(file, start, 0, Math.min(32, header.recordSize * 8)));
  const storage = fields[header.idIndex];
  if (!storage || storage.kind === 'common') {
    throw new FileError(
      'damaged',
      `The header puts the ID in field ${header.idIndex}, which records of ` +
        `${countOf(fields.length, 'field')} do not hold, and there is no ID list.`,
    );
  }
  const stored = starts.map((start) => readBits(file, start, storage.bitOffset, storage.bitCount));
  return storage.kind === 'pallet'
    ? stored.map((index) => storage.values[index * storage.count] ?? 0)
    : stored;
}

function listedIds(list: Uint8Array, ordinals: Uint32Array, minId: number, notices: Notice[]): Uint32Array {
  const listed = wordColumn(list, ID_SIZE);
  if (listed.length < ordinals.length) {
    notices.push(
      damageNotice(
        `The ID list has ${countOf(listed.length, 'ID')} for ${countOf(ordinals.length, 'record')}. ` +
          'The rows without one show ID 0.',
      ),
    );
  }
  // A few stock tables leave the whole list zero, and the client then counts up from the lowest ID.
  if (listed.length > 1 && !listed.some(Boolean)) return ordinals.map((ordinal) => minId + ordinal);
  return ordinals.map((_, record) => listed[record] ?? 0);
}

function denseRecords(
  structure: Db2Structure,
  section: Section,
  firstOrdinal: number,
  notices: Notice[],
): SectionRecords {
  const { recordSize, minId } = structure.header;
  const { records, idList } = section;
  const hasIds = idList !== undefined && idList.size > 0;
  if (recordSize === 0 && !hasIds && section.recordCount > 0) {
    throw new FileError(
      'damaged',
      `The header claims ${countOf(section.recordCount, 'record')} of 0 bytes each.`,
    );
  }
  const room = recordSize > 0 ? records.bytes.length / recordSize : (idList?.bytes.length ?? 0) / ID_SIZE;
  const count = Math.min(section.recordCount, Math.floor(room));
  checkRowCount(count);

  const starts = new Uint32Array(count).map((_, record) => records.start + record * recordSize);
  const ordinals = starts.map((_, record) => firstOrdinal + record);
  if (count === 0) return { section, starts, ids: starts, ordinals, firstOrdinal };
  const ids = hasIds ? listedIds(idList.bytes, ordinals, minId, notices) : inlineIds(structure, starts);
  return { section, starts, ids, ordinals, firstOrdinal };
}

/** Up to WDC2 the map has an entry for every ID, and IDs may share a record. Later ones list their IDs. */
function sparseRecords(
  structure: Db2Structure,
  section: Section,
  firstOrdinal: number,
  notices: Notice[],
): SectionRecords {
  const { records, offsetMap, offsetMapIds, idList } = section;
  const map = offsetMap?.bytes ?? new Uint8Array(0);
  const view = viewOf(map);
  const offsets = wordColumn(map, OFFSET_MAP_ENTRY_SIZE);
  const lengthOf = (entry: number): number => view.getUint16(entry * OFFSET_MAP_ENTRY_SIZE + 4, true);

  const used = offsets
    .map((_, entry) => entry)
    .filter((entry) => offsets[entry] !== 0 && lengthOf(entry) > 0);
  const entries = used.filter((entry) => {
    const offset = (offsets[entry] ?? 0) - records.start;
    return offset >= 0 && offset + lengthOf(entry) <= records.bytes.length;
  });
  checkRowCount(entries.length);
  if (entries.length < used.length) {
    notices.push(
      damageNotice(
        `The offset map places ${countOf(used.length - entries.length, 'record')} outside the records, which ` +
          `lie between offsets ${formatCount(records.start)} and ${formatCount(records.start + records.bytes.length)}. ` +
          'Those rows are left out.',
      ),
    );
  }

  // The ID list repeats the map's IDs and lies before them, so it may outlast a cut.
  const lists = offsetMapIds && [offsetMapIds, idList].map((list) => list && wordColumn(list.bytes, ID_SIZE));
  const idOf = (entry: number): number =>
    lists ? (lists[0]?.[entry] ?? lists[1]?.[entry] ?? 0) : structure.header.minId + entry;
  return {
    section,
    starts: entries.map((entry) => offsets[entry] ?? 0),
    lengths: Uint16Array.from(entries, lengthOf),
    ids: entries.map(idOf),
    ordinals: entries.map((entry, record) => firstOrdinal + (offsetMapIds ? entry : record)),
    firstOrdinal,
  };
}

export function locateRecords(structure: Db2Structure, notices: Notice[]): SectionRecords[] {
  const locate = hasFlag(structure.header, 'sparse') ? sparseRecords : denseRecords;
  const located: SectionRecords[] = [];
  let firstOrdinal = 0;
  for (const section of structure.sections) {
    if (section.missingKey === undefined) located.push(locate(structure, section, firstOrdinal, notices));
    firstOrdinal += section.recordCount;
  }
  return located;
}
