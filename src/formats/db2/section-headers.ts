import { viewOf } from '../bytes';
import { type Db2Header, GENERATION } from './db2-header';
import { COPY_ENTRY_SIZE } from './structure';

export interface SectionHeader {
  /** Names the encryption key; 0 for a section that was never encrypted. */
  readonly keyId: bigint;
  readonly fileOffset: number;
  readonly recordCount: number;
  readonly stringSize: number;
  /** Sparse sections only: the file offset at which the records end. */
  readonly recordsEnd: number;
  readonly idListSize: number;
  readonly relationSize: number;
  readonly offsetMapCount: number;
  readonly copySize: number;
}

export function sectionHeaderSize(header: Db2Header): number {
  return header.generation === GENERATION.WDC2 ? 36 : 40;
}

/** Reads as many whole section headers as `bytes` holds. */
export function readSectionHeaders(header: Db2Header, bytes: Uint8Array): SectionHeader[] {
  const view = viewOf(bytes);
  const size = sectionHeaderSize(header);
  const length = Math.min(header.sectionCount, Math.floor(bytes.length / size));
  return Array.from({ length }, (_, index): SectionHeader => {
    const word = (offset: number): number => view.getUint32(index * size + offset, true);
    const shared = {
      keyId: view.getBigUint64(index * size, true),
      fileOffset: word(8),
      recordCount: word(12),
      stringSize: word(16),
    };
    if (header.generation === GENERATION.WDC2) {
      const sizes = {
        copySize: word(20),
        recordsEnd: word(24),
        idListSize: word(28),
        relationSize: word(32),
      };
      return { ...shared, ...sizes, offsetMapCount: 0 };
    }
    const sizes = { recordsEnd: word(20), idListSize: word(24), relationSize: word(28) };
    return { ...shared, ...sizes, offsetMapCount: word(32), copySize: word(36) * COPY_ENTRY_SIZE };
  });
}
