import type { ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import { magicOf } from '../formats/bytes';
import { packedRefusal } from '../formats/other-formats';
import type { Archive, ArchiveOptions } from './archive';
import { damaged } from './bytes';
import { findMpqHeader } from './mpq/header';
import { openMpq } from './mpq/open-mpq';
import { findZipEnd } from './zip/directory';
import { openZip } from './zip/open-zip';

/** Lists the wanted files of a zip or an MPQ, whatever its name. Rejects with a `FileError`. */
export async function openArchive(source: ByteSource, options: ArchiveOptions): Promise<Archive> {
  const head = await source.read(0, 4);
  const packed = packedRefusal(head);
  if (packed) throw packed;
  const magic = magicOf(head);

  // Either kind may follow a program, and either may hold the other, so the first bytes are asked first.
  const zipEnd = magic.startsWith('MPQ') ? undefined : await findZipEnd(source);
  if (zipEnd !== undefined) return openZip(source, zipEnd, options);
  if (magic.startsWith('PK')) {
    throw damaged(
      'It starts as a zip, but the directory at its end is missing. It may be an unfinished download.',
    );
  }

  const header = await findMpqHeader(source);
  if (header) return openMpq(source, header, options);
  throw new FileError(
    'not-a-table',
    source.size === 0 ? 'It is empty.' : 'It is neither an MPQ nor a zip archive.',
  );
}
