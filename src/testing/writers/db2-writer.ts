import { tableHash } from '../../formats/table-hash';
import { integers, joinBytes, textBytes, totalLength, words } from './byte-parts';
import { commonTable, fieldStructure, planRecord, type RecordPlan, storageBlocks } from './db2-fields';
import { encodeSections, type SectionBlocks } from './db2-sections';
import { allRows, type Db2Spec, hasListedIds, idOf, idRange, isAtLeast } from './db2-spec';

const EN_US = 1;
const WDC1_HEADER_SIZE = 84;
const WDC5_TEXT_SIZE = 128;

function flagsAndIdIndex(spec: Db2Spec, plan: RecordPlan): Uint8Array {
  const flags = (spec.isSparse ? 1 : 0) | (spec.hasSecondaryKey ? 2 : 0) | (hasListedIds(spec) ? 4 : 0);
  const idIndex = spec.build ? 0 : plan.fields.findIndex(({ field }) => field.isId);
  return integers(16, [flags, Math.max(0, idIndex)]);
}

/** The words that every header opens with, up to the locale. */
function headerStart(spec: Db2Spec, plan: RecordPlan, fieldCount: number, stringSize: number): Uint8Array {
  const { minId, maxId } = idRange(spec);
  const layout = spec.build ?? Number.parseInt(spec.layoutHash ?? 'FFFFFFFF', 16);
  return joinBytes([
    words(allRows(spec).length, fieldCount, plan.recordSize, stringSize),
    words(Number.parseInt(tableHash(spec.table), 16), layout),
    // WDB3 and WDB4 have a timestamp here.
    isAtLeast(spec, 'WDB5') ? words() : words(0),
    words(minId, maxId, EN_US),
  ]);
}

function writeWdb(spec: Db2Spec, plan: RecordPlan, blocks: SectionBlocks): Uint8Array[] {
  const { records, strings, idList, copies } = blocks;
  const inRecord = plan.fields.filter(({ field }) => !field.storage);
  const describesFields = isAtLeast(spec, 'WDB5');
  const fieldCount = inRecord.reduce((sum, { field }) => sum + (describesFields ? 1 : field.count), 0);
  const common = commonTable(spec, plan.fields);
  const { minId, maxId } = idRange(spec);
  const keys = new Uint8Array(spec.hasSecondaryKey ? (maxId - minId + 1) * 4 : 0);
  const header = (stringSize: number): Uint8Array =>
    joinBytes([
      textBytes(spec.format),
      headerStart(spec, plan, fieldCount, stringSize),
      words(copies.length),
      spec.format === 'WDB3' ? words() : flagsAndIdIndex(spec, plan),
      spec.format === 'WDB6' ? words(plan.fields.length, common.length) : words(),
      describesFields ? fieldStructure(inRecord) : words(),
    ]);

  const start = header(0).length;
  if (!spec.isSparse) return [header(strings.length), records, strings, keys, idList, copies, common];
  if (spec.format === 'WDB3') {
    const map = blocks.offsetMap(start + blocks.offsetMap(0).length + keys.length);
    return [header(0), map, keys, records, idList, copies];
  }
  return [header(start + records.length), records, blocks.offsetMap(start), keys, idList, copies, common];
}

function writeWdc1(spec: Db2Spec, plan: RecordPlan, blocks: SectionBlocks): Uint8Array[] {
  const { records, strings, idList, copies, relations } = blocks;
  const { info, pallet, common } = storageBlocks(spec, plan.fields);
  const structure = fieldStructure(plan.fields);
  const start = WDC1_HEADER_SIZE + structure.length;
  const map = blocks.offsetMap(start);
  const header = [
    textBytes(spec.format),
    headerStart(spec, plan, plan.fields.length, strings.length),
    words(copies.length),
    flagsAndIdIndex(spec, plan),
    words(plan.fields.length, 0, Math.sign(relations.length), map.length > 0 ? start + records.length : 0),
    words(idList.length, info.length, common.length, pallet.length, relations.length),
  ];
  return [...header, structure, records, strings, map, idList, copies, info, pallet, common, relations];
}

function writeSection(
  spec: Db2Spec,
  blocks: SectionBlocks,
  start: number,
): Record<'header' | 'body', Uint8Array> {
  const { section, records, strings, idList, copies, relations, offsetMapIds } = blocks;
  const map = blocks.offsetMap(start);
  const recordsEnd = map.length > 0 ? start + records.length : 0;
  const opening = [integers(64, [section.keyId ?? 0n]), words(start, section.rows.length, strings.length)];
  if (!isAtLeast(spec, 'WDC3')) {
    return {
      header: joinBytes([...opening, words(copies.length, recordsEnd, idList.length, relations.length)]),
      body: joinBytes([records, strings, map, idList, copies, relations]),
    };
  }
  const last = spec.hasSecondaryKey ? [offsetMapIds, relations] : [relations, offsetMapIds];
  return {
    header: joinBytes([
      ...opening,
      words(recordsEnd, idList.length, relations.length, map.length / 6, copies.length / 8),
    ]),
    body: joinBytes([records, strings, idList, copies, map, ...last]),
  };
}

function encryptedIdLists(spec: Db2Spec): Uint8Array[] {
  if (!isAtLeast(spec, 'WDC4')) return [];
  return spec.sections
    .filter(({ keyId }) => keyId)
    .map(({ rows, copies = [] }) => {
      const ids = [...rows.map((row) => idOf(spec, row)), ...copies.map(([newId]) => newId)];
      return integers(32, [ids.length, ...ids]);
    });
}

function writeSectioned(spec: Db2Spec, plan: RecordPlan, sections: readonly SectionBlocks[]): Uint8Array[] {
  const { info, pallet, common } = storageBlocks(spec, plan.fields);
  const text = `WOWSTATIC_${(spec.version ?? '').replaceAll('.', '_')}`.padEnd(WDC5_TEXT_SIZE, '\0');
  const header = [
    textBytes(spec.format),
    ...(spec.format === 'WDC5' ? [words(5), textBytes(text)] : []),
    headerStart(spec, plan, plan.fields.length, totalLength(sections.map(({ strings }) => strings))),
    flagsAndIdIndex(spec, plan),
    words(plan.fields.length, 0, Number(sections.some(({ relations }) => relations.length > 0))),
    words(info.length, common.length, pallet.length, sections.length),
  ];
  const shared = [fieldStructure(plan.fields), info, pallet, common, ...encryptedIdLists(spec)];

  let end = totalLength([...header, ...shared]) + sections.length * (isAtLeast(spec, 'WDC3') ? 40 : 36);
  const written = sections.map((blocks) => {
    const section = writeSection(spec, blocks, end);
    if (blocks.section.isEncrypted) section.body.fill(0);
    end += section.body.length;
    return section;
  });
  return [
    ...header,
    ...written.map((section) => section.header),
    ...shared,
    ...written.map(({ body }) => body),
  ];
}

/** A table in any format from WDB3 to WDC5. */
export function writeDb2(spec: Db2Spec): Uint8Array<ArrayBuffer> {
  const plan = planRecord(spec);
  const sections = encodeSections(spec, plan);
  if (isAtLeast(spec, 'WDC2')) return joinBytes(writeSectioned(spec, plan, sections));

  const [only] = sections;
  if (!only || sections.length > 1)
    throw new Error(`${spec.format} has one section, not ${sections.length}.`);
  return joinBytes(spec.format === 'WDC1' ? writeWdc1(spec, plan, only) : writeWdb(spec, plan, only));
}
