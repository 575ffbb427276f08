import { damageNotice, trailingBytesNotice, type Notice } from '../../common/problem';
import { countOf, formatCount } from '../../common/wording';
import { describeCut, readBits } from './blocks';
import type { Rows } from './rows';
import { COPY_ENTRY_SIZE, type Db2Structure } from './structure';

/** Some tables have sections under dozens of keys; past this many, the rest are only counted. */
const MAX_NAMED_KEYS = 8;

export function sizeNotices({ file, cursor }: Db2Structure, rows: Rows): Notice[] {
  if (cursor.firstCut) {
    const outcome = `Showing the ${countOf(rows.count, 'row')} that can be read; what lay past the cut is missing.`;
    return [damageNotice(`${describeCut(cursor.firstCut, file.length)} ${outcome}`)];
  }
  return cursor.position < file.length ? [trailingBytesNotice(cursor.position, file.length)] : [];
}

export function encryptionNotices({ sections }: Db2Structure): Notice[] {
  const keys = new Set<string>();
  let rowCount = 0;
  for (const { missingKey, recordCount, copies } of sections) {
    if (missingKey === undefined) continue;
    keys.add(missingKey.toString(16).toUpperCase().padStart(16, '0'));
    rowCount += recordCount + Math.floor((copies?.size ?? 0) / COPY_ENTRY_SIZE);
  }
  if (rowCount === 0) return [];

  const named = [...keys].slice(0, MAX_NAMED_KEYS).join(', ');
  const more = keys.size > MAX_NAMED_KEYS ? ` and ${formatCount(keys.size - MAX_NAMED_KEYS)} more` : '';
  const message =
    `${countOf(rowCount, 'row')} ${rowCount === 1 ? 'is' : 'are'} hidden by encryption, under ` +
    `${keys.size === 1 ? 'key' : 'keys'} ${named}${more}. The file was extracted without ` +
    `${keys.size === 1 ? 'that key' : 'those keys'}, so it holds only zeros there; extract it again with newer keys.`;
  return [{ kind: 'encrypted', severity: 'info', message }];
}

/** An index past the end of its pallet reads as 0, which would pass for a real value. */
export function palletNotices({ file, fields = [] }: Db2Structure, { starts }: Rows): Notice[] {
  return fields.flatMap((storage, index) => {
    if (storage.kind !== 'pallet') return [];
    const size = Math.floor(storage.values.length / storage.count);
    if (2 ** storage.bitCount <= size) return [];
    let badCount = 0;
    for (const start of starts) {
      if (readBits(file, start, storage.bitOffset, storage.bitCount) >= size) badCount++;
    }
    if (badCount === 0) return [];
    return damageNotice(
      `In ${countOf(badCount, 'row')}, field ${index} points past the ${countOf(size, 'value')} of its ` +
        'pallet data. Those cells show 0.',
    );
  });
}
