import { joinBytes } from '../../formats/bytes';
import { fileKey } from '../../archives/mpq/block-source';
import { applyCipher, nameBytes } from '../../archives/mpq/crypt';
import { type Block, BlockFlag } from '../../archives/mpq/file-index';
import { MethodByte } from '../../archives/mpq/methods';
import { sectorTable, zlibSector } from '../../archives/mpq/write-mpq';
import { bzip2 } from './bzip2';
import { implode } from './implode';

/** `imploded` is PKWARE in its older form, named by a flag and not by a method byte. */
export const MPQ_METHODS = ['stored', 'zlib', 'bzip2', 'pkware', 'imploded'] as const;

export interface MpqFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** zlib by default. A function makes each piece itself, method byte included. */
  readonly method?: (typeof MPQ_METHODS)[number] | Packer;
  readonly encryption?: 'plain key' | 'adjusted key';
  readonly singleUnit?: boolean;
  /** Only sets the flag. */
  readonly state?: 'deleted' | 'patch';
  readonly language?: number;
  /** A false size to put in the block table. */
  readonly declaredSize?: number;
}

type Packer = (piece: Uint8Array) => Uint8Array;

function withMethodByte(method: number, pack: Packer): Packer {
  return (piece) => joinBytes([Uint8Array.of(method), pack(piece)]);
}

const PACKERS: Record<(typeof MPQ_METHODS)[number], Packer> = {
  stored: (piece) => piece,
  zlib: zlibSector,
  bzip2: withMethodByte(MethodByte.bzip2, bzip2),
  pkware: withMethodByte(MethodByte.pkware, implode),
  imploded: implode,
};

export function packPiece(piece: Uint8Array, method: MpqFile['method'] = 'zlib'): Uint8Array {
  const packed = (typeof method === 'function' ? method : PACKERS[method])(piece);
  return packed.length < piece.length ? packed : piece;
}

function flagsOf(file: MpqFile): number {
  let flags: number = BlockFlag.exists;
  if (file.method !== 'stored')
    flags |= file.method === 'imploded' ? BlockFlag.imploded : BlockFlag.compressed;
  if (file.encryption) flags |= BlockFlag.encrypted;
  if (file.encryption === 'adjusted key') flags |= BlockFlag.adjustedKey;
  if (file.singleUnit) flags |= BlockFlag.singleUnit;
  if (file.state) flags |= BlockFlag[file.state];
  return flags >>> 0;
}

export function writeBlock(
  file: MpqFile,
  offset: number,
  sectorSize: number,
): { block: Block; data: Uint8Array } {
  const { bytes } = file;
  const placed = { offset, size: file.declaredSize ?? bytes.length, flags: flagsOf(file) };
  const key = fileKey(nameBytes(file.path), placed);
  const encrypt = (plain: Uint8Array, piece: number): Uint8Array =>
    file.encryption ? applyCipher('encrypt', plain, key + piece) : plain;

  const pieceSize = file.singleUnit ? bytes.length : sectorSize;
  const pieces: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += pieceSize) {
    pieces.push(encrypt(packPiece(bytes.subarray(at, at + pieceSize), file.method), pieces.length));
  }
  if (file.method !== 'stored' && !file.singleUnit && pieces.length > 0) {
    pieces.unshift(encrypt(sectorTable(pieces), -1));
  }
  const data = joinBytes(pieces);
  return { block: { ...placed, storedSize: data.length }, data };
}
