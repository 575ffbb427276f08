import type { ByteSource } from '../../formats/byte-source';
import { FileError } from '../../formats/file-error';
import { figure } from '../../formats/wording';
import type { Archive, ArchiveMember, ArchiveOptions } from '../archive';
import { decodePath } from '../bytes';
import { CLIENT_LOCALES } from '../load-order';
import { refusedSource } from '../member-source';
import { blockSource } from './block-source';
import { nameBytes } from './crypt';
import { type Block, BlockFlag, type FileIndex, readFileIndex } from './file-index';
import type { MpqHeader } from './header';
import { type Listfile, LISTFILE_NAME, readListfile } from './listfile';
import { memberNotices, searchedByNameNotice } from './notices';

interface Mpq {
  readonly source: ByteSource;
  readonly header: MpqHeader;
  readonly index: FileIndex;
}

/** The archive's own bookkeeping, which a listfile seldom names. */
const INTERNAL_NAMES = [LISTFILE_NAME, '(attributes)', '(signature)', '(patch_metadata)'];
/** The first 4.x updates serve every locale at once, each under its own folder. */
const UPDATE_PREFIXES = ['base', ...CLIENT_LOCALES].map((folder) => `${folder}/`);

function memberOf({ source, header }: Mpq, name: Uint8Array, block: Block): ArchiveMember {
  const path = decodePath(name);
  if (block.flags & BlockFlag.deleted) {
    return {
      path,
      state: 'deleted',
      source: refusedSource(0, 'unsupported', 'The archive marks it as deleted.'),
    };
  }
  if (block.flags & BlockFlag.patch) {
    const reason =
      'It is an incremental patch, a difference from an earlier file, and cannot be shown alone.';
    return { path, state: 'patch', source: refusedSource(block.size, 'unsupported', reason) };
  }
  return { path, state: 'file', source: blockSource(source, header, name, block) };
}

/** The list, or a sentence on why there is none. */
async function findListfile(mpq: Mpq, options: ArchiveOptions): Promise<Listfile | string> {
  const name = nameBytes(LISTFILE_NAME);
  const block = mpq.index.find(name);
  if (!block || block.size === 0) return 'The archive has no list of its files.';
  try {
    return await readListfile(memberOf(mpq, name, block).source, (path) => options.wants(path));
  } catch (error) {
    if (!(error instanceof FileError) || error.kind === 'unreadable') throw error;
    return `The archive's list of its files cannot be read. ${error.message}`;
  }
}

function* knownNames(options: ArchiveOptions, prefixes: readonly string[]): Generator<Uint8Array> {
  for (const prefix of prefixes) {
    for (const table of options.knownTables) {
      for (const extension of ['dbc', 'db2']) {
        const path = `${prefix}DBFilesClient/${table}.${extension}`;
        if (options.wants(path)) yield nameBytes(path);
      }
    }
  }
}

/** An MPQ stores only hashes of names, and its listfile may be missing or stale, so known names are tried too. */
export async function openMpq(
  source: ByteSource,
  header: MpqHeader,
  options: ArchiveOptions,
): Promise<Archive> {
  const index = await readFileIndex(source, header);
  const mpq = { source, header, index };
  const listfile = await findListfile(mpq, options);
  const hasListfile = typeof listfile !== 'string';

  // By block, as one file answers to every spelling of its name.
  const found = new Map<Block, ArchiveMember>();
  const lookUp = (names: Iterable<Uint8Array>): void => {
    for (const name of names) {
      const block = index.find(name);
      if (block && !found.has(block)) found.set(block, memberOf(mpq, name, block));
    }
  };
  if (hasListfile) lookUp(listfile.names);
  const listedMembers = found.size;
  lookUp(knownNames(options, hasListfile ? [''] : ['', ...UPDATE_PREFIXES]));

  const members = [...found.values()];
  const fileCount = index.fileCount - INTERNAL_NAMES.filter((name) => index.find(nameBytes(name))).length;
  const notices = memberNotices(members);
  if (!hasListfile) {
    notices.push(searchedByNameNotice(listfile, options.knownTables.length));
  } else if (listfile.lineCount + members.length - listedMembers < fileCount) {
    const cause = `The archive's list names only ${figure(listfile.lineCount)} of its ${figure(fileCount)} files.`;
    notices.push(searchedByNameNotice(cause, options.knownTables.length));
  }
  return { members, notices, hasListfile, passedOver: Math.max(0, fileCount - members.length) };
}
