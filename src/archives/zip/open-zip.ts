import type { ByteSource } from '../../formats/byte-source';
import { FileError } from '../../formats/file-error';
import type { Notice } from '../../formats/notice';
import { figure } from '../../formats/wording';
import type { Archive, ArchiveMember, ArchiveOptions } from '../archive';
import { checkRange, damaged, readExactly } from '../bytes';
import { parseDirectory } from './directory';
import { readDirectoryRange } from './directory-range';
import { entrySource } from './entry-source';

/** About a million files. */
const MAX_DIRECTORY_BYTES = 2 ** 27;
/** macOS stores each file's attributes under its name with `._` before it. */
const MAC_ATTRIBUTES = /(^|\/)\._[^/]*$/;

export async function openZip(
  source: ByteSource,
  endPosition: number,
  options: ArchiveOptions,
): Promise<Archive> {
  const { position, size, base } = await readDirectoryRange(source, endPosition);
  checkRange(source, position, size, 'The directory');
  if (size > MAX_DIRECTORY_BYTES) {
    throw new FileError(
      'limit',
      `Its directory has ${figure(size)} bytes, over the limit of ${figure(MAX_DIRECTORY_BYTES)}.`,
    );
  }
  const { entries, bytesRead } = parseDirectory(
    await readExactly(source, position, size, 'The directory'),
    base,
  );

  const notices: Notice[] = [];
  if (bytesRead < size) {
    const cause = `The zip's directory is damaged after ${figure(bytesRead)} of its ${figure(size)} bytes.`;
    if (entries.length === 0) throw damaged(cause);
    notices.push({
      kind: 'archive',
      severity: 'warning',
      message: `${cause} The files listed later are missing.`,
    });
  }

  const files = entries.filter((entry) => !entry.path.endsWith('/'));
  const members = files
    .filter((entry) => !MAC_ATTRIBUTES.test(entry.path) && options.wants(entry.path))
    .map((entry): ArchiveMember => ({ path: entry.path, state: 'file', source: entrySource(source, entry) }));
  return { members, notices, hasListfile: true, passedOver: files.length - members.length };
}
