import { magicOf, requireHeader, viewOf } from '../bytes';

/** Every header value of WDB3 to WDC5. One that a format lacks is 0. */
const BLANK = {
  recordCount: 0,
  fieldCount: 0,
  recordSize: 0,
  stringSize: 0,
  tableHash: 0,
  layoutHash: 0,
  build: 0,
  timestamp: 0,
  minId: 0,
  maxId: 0,
  locale: 0,
  copySize: 0,
  flags: 0,
  idIndex: 0,
  totalFieldCount: 0,
  packedOffset: 0,
  relationCount: 0,
  offsetMapOffset: 0,
  idListSize: 0,
  storageInfoSize: 0,
  commonSize: 0,
  palletSize: 0,
  relationSize: 0,
  sectionCount: 0,
};

type HeaderWord = keyof typeof BLANK;

/** The formats in order of age. Each keeps most of what the one before it added. */
export const GENERATION = {
  WDB3: 0,
  WDB4: 1,
  WDB5: 2,
  WDB6: 3,
  WDC1: 4,
  WDC2: 5,
  WDC3: 6,
  WDC4: 7,
  WDC5: 8,
} as const;

export const FLAG = {
  /** Records vary in length, hold their strings inline, and are found through an offset map. */
  sparse: 0x01,
  /** Up to WDB6, a key array is present. From WDC4, the relationship map is keyed by ID. */
  secondaryKey: 0x02,
  idList: 0x04,
} as const;

export interface Db2Header extends Readonly<Record<HeaderWord, number>> {
  readonly magic: string;
  readonly generation: number;
  readonly size: number;
  /** WDC5 only, such as `WOWSTATIC_12_0_0_65028`. */
  readonly schemaText: string;
}

interface HeaderForm {
  readonly generation: number;
  /** The offset of the first word. */
  readonly start: number;
  readonly words: readonly HeaderWord[];
}

const COUNTS: HeaderWord[] = ['recordCount', 'fieldCount', 'recordSize', 'stringSize', 'tableHash'];
const RANGE: HeaderWord[] = ['minId', 'maxId', 'locale'];
const WDB3_WORDS: HeaderWord[] = [...COUNTS, 'build', 'timestamp', ...RANGE, 'copySize'];
const WDB5_WORDS: HeaderWord[] = [...COUNTS, 'layoutHash', ...RANGE, 'copySize', 'flags', 'idIndex'];
const PACKING: HeaderWord[] = ['totalFieldCount', 'packedOffset', 'relationCount'];
const SIZES: HeaderWord[] = ['storageInfoSize', 'commonSize', 'palletSize'];
const WDC1_WORDS: HeaderWord[] = [
  ...WDB5_WORDS,
  ...PACKING,
  'offsetMapOffset',
  'idListSize',
  ...SIZES,
  'relationSize',
];
const WDC2_WORDS: HeaderWord[] = [
  ...COUNTS,
  'layoutHash',
  ...RANGE,
  'flags',
  'idIndex',
  ...PACKING,
  ...SIZES,
  'sectionCount',
];

const WDC2_FORM: HeaderForm = { generation: GENERATION.WDC2, start: 4, words: WDC2_WORDS };
const FORMS: Readonly<Record<string, HeaderForm>> = {
  WDB3: { generation: GENERATION.WDB3, start: 4, words: WDB3_WORDS },
  WDB4: { generation: GENERATION.WDB4, start: 4, words: [...WDB3_WORDS, 'flags', 'idIndex'] },
  WDB5: { generation: GENERATION.WDB5, start: 4, words: WDB5_WORDS },
  WDB6: { generation: GENERATION.WDB6, start: 4, words: [...WDB5_WORDS, 'totalFieldCount', 'commonSize'] },
  WDC1: { generation: GENERATION.WDC1, start: 4, words: WDC1_WORDS },
  WDC2: WDC2_FORM,
  '1SLC': WDC2_FORM,
  WDC3: { ...WDC2_FORM, generation: GENERATION.WDC3 },
  WDC4: { ...WDC2_FORM, generation: GENERATION.WDC4 },
  // After the magic come a version number and 128 bytes of text.
  WDC5: { ...WDC2_FORM, generation: GENERATION.WDC5, start: 136 },
};

/** WDB3 has no flags; the client knows its three sparse tables by hash. */
const WDB3_FLAGS: ReadonlyMap<number, number> = new Map([
  [0x919be54e, FLAG.sparse], // Item-sparse
  [0xc794a036, FLAG.sparse], // ConversationLine
  [0xb1c5a0f8, FLAG.sparse | FLAG.secondaryKey], // WMOMinimapTexture
]);

/** Before build 21737, WDB5 held the build where the layout hash later went. */
const MAX_BUILD = 0xffff;

function wordSize(word: HeaderWord): number {
  return word === 'flags' || word === 'idIndex' ? 2 : 4;
}

export function readDb2Header(head: Uint8Array): Db2Header {
  const magic = magicOf(head);
  const { generation, start, words } = FORMS[magic] ?? WDC2_FORM;
  const size = words.reduce((sum, word) => sum + wordSize(word), start);
  requireHeader(head, size);

  const view = viewOf(head);
  const values = { ...BLANK };
  let offset = start;
  for (const word of words) {
    values[word] = wordSize(word) === 2 ? view.getUint16(offset, true) : view.getUint32(offset, true);
    offset += wordSize(word);
  }
  if (generation === GENERATION.WDB3) values.flags = WDB3_FLAGS.get(values.tableHash) ?? 0;
  if (generation === GENERATION.WDB5 && values.layoutHash <= MAX_BUILD) values.build = values.layoutHash;

  const schemaText = String.fromCharCode(...head.subarray(8, start).filter(Boolean));
  return { ...values, magic, generation, size, schemaText };
}

export function hasFlag(header: Db2Header, flag: keyof typeof FLAG): boolean {
  return (header.flags & FLAG[flag]) !== 0;
}

/** How many entries a list has that holds one for each ID from the lowest to the highest. */
export function idSpan(header: Db2Header): number {
  return Math.max(0, header.maxId - header.minId + 1);
}

export function hasIdList(header: Db2Header, fileSize: number): boolean {
  if (header.generation > GENERATION.WDB3) return hasFlag(header, 'idList');
  if (hasFlag(header, 'sparse')) return true;
  // Only the bytes left over give a WDB3 file's ID list away.
  const { size, recordCount, recordSize, stringSize, copySize } = header;
  return (
    recordCount > 0 && fileSize - size - recordCount * recordSize - stringSize - copySize >= 4 * recordCount
  );
}
