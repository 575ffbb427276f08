import { deflateSync, strToU8 } from 'fflate';
import { zipCrc } from '../../archives/compression/checksums';
import { SEE_ZIP64, UTF8_NAME_FLAG, ZIP64_EXTRA_ID, ZipSignature } from '../../archives/zip/directory';
import { ZipMethod } from '../../archives/zip/open-zip';
import { joinBytes } from '../../formats/bytes';
import { bzip2 } from './bzip2';
import { u16, u32, u64 } from './fields';
import type { SparseFile } from './sparse-file';

export interface ZipFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Each character of the path stands for one byte, as Windows writes names. */
  readonly inCodePage?: boolean;
  /** Deflate by default. A method that cannot be written here is only declared. */
  readonly method?: number;
  /** Only sets the flag. */
  readonly encrypted?: boolean;
  /** A false size to put in the headers. */
  readonly declaredSize?: number;
}

export interface ZipOptions {
  readonly zip64?: boolean;
  readonly comment?: string;
}

/** 4.6, the first with both zip64 and bzip2. */
const VERSION = 46;
/** 1 January 1980, where zip's dates start. */
const DOS_DATE = 0x21;

function pack(bytes: Uint8Array, method: number): Uint8Array {
  if (method === ZipMethod.deflate) return deflateSync(bytes);
  return method === ZipMethod.bzip2 ? bzip2(bytes) : bytes;
}

function writeEntry(
  file: ZipFile,
  position: number,
  zip64: boolean,
): { local: Uint8Array; entry: Uint8Array } {
  const { bytes, method = ZipMethod.deflate, declaredSize = bytes.length } = file;
  const name = strToU8(file.path, file.inCodePage);
  const data = pack(bytes, method);
  const narrow = (value: number): number => (zip64 ? SEE_ZIP64 : value);
  const extra = joinBytes(zip64 ? [u16(ZIP64_EXTRA_ID, 24), u64(declaredSize, data.length, position)] : []);
  const sharedFields = joinBytes([
    u16(
      VERSION,
      (file.inCodePage ? 0 : UTF8_NAME_FLAG) | Number(file.encrypted ?? false),
      method,
      0,
      DOS_DATE,
    ),
    u32(zipCrc(bytes), narrow(data.length), narrow(declaredSize)),
    u16(name.length, extra.length),
  ]);
  return {
    local: joinBytes([u32(ZipSignature.localHeader), sharedFields, name, extra, data]),
    entry: joinBytes([
      u32(ZipSignature.entry),
      u16(VERSION),
      sharedFields,
      u16(0, 0, 0),
      u32(0, narrow(position)),
      name,
      extra,
    ]),
  };
}

/** A zip that starts with `gap` unused bytes. */
export function writeSparseZip(files: readonly ZipFile[], gap: number, options: ZipOptions = {}): SparseFile {
  const { zip64 = false, comment = '' } = options;
  let position = gap;
  const written = files.map((file) => {
    const parts = writeEntry(file, position, zip64);
    position += parts.local.length;
    return parts;
  });
  const directory = joinBytes(written.map(({ entry }) => entry));
  const zip64End = [
    u32(ZipSignature.end64),
    u64(44),
    u16(VERSION, VERSION),
    u32(0, 0),
    u64(files.length, files.length, directory.length, position),
    u32(ZipSignature.end64Locator, 0),
    u64(position + directory.length),
    u32(1),
  ];
  const commentBytes = strToU8(comment);
  const end = [
    u32(ZipSignature.end),
    u16(0, 0, files.length, files.length),
    u32(directory.length, zip64 ? SEE_ZIP64 : position),
    u16(commentBytes.length),
    commentBytes,
  ];
  const tail = joinBytes([
    ...written.map(({ local }) => local),
    directory,
    ...(zip64 ? zip64End : []),
    ...end,
  ]);
  return { head: new Uint8Array(), gap, tail };
}

export function writeZip(files: readonly ZipFile[], options: ZipOptions = {}): Uint8Array {
  return writeSparseZip(files, 0, options).tail;
}
