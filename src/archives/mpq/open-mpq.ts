import type { ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import type { Notice } from '../../common/problem';
import { countOf, formatCount, nameSome } from '../../common/wording';
import { refusedSource, type Archive, type ArchiveMember, type ArchiveOptions } from '../archive';
import { decodePath, withDistinctPaths } from '../bytes';
import { CLIENT_LOCALES, isInTableFolder } from '../load-order';
import { blockSource } from './block-source';
import { nameBytes } from './crypt';
import { BlockFlag, readFileIndex, type Block, type FileIndex } from './file-index';
import type { MpqHeader } from './header';

interface Listfile {
  /** The wanted names, as stored: a name is hashed by its bytes, in whatever code page it was written. */
  readonly names: readonly Uint8Array[];
  readonly lineCount: number;
}

export const LISTFILE_NAME = '(listfile)';
/** Room for half a million paths of the usual length. */
const MAX_LISTFILE_BYTES = 2 ** 25;

/** CR, LF or a semicolon. */
function isSeparator(byte: number | undefined): boolean {
  return byte === undefined || byte === 0x0d || byte === 0x0a || byte === 0x3b;
}

async function readListfile(source: ByteSource, wants: (path: string) => boolean): Promise<Listfile> {
  if (source.size > MAX_LISTFILE_BYTES) {
    throw new FileError(
      'limit',
      `It has ${formatCount(source.size)} bytes, over the limit of ${formatCount(MAX_LISTFILE_BYTES)}.`,
    );
  }
  const bytes = await source.read(0, source.size);
  const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const names: Uint8Array[] = [];
  let lineCount = 0;
  let start = hasByteOrderMark ? 3 : 0;
  for (let end = start; end <= bytes.length; end++) {
    if (!isSeparator(bytes[end])) continue;
    if (end > start) {
      const name = bytes.subarray(start, end);
      if (wants(decodePath(name))) names.push(name);
      lineCount++;
    }
    start = end + 1;
  }
  return { names, lineCount };
}

/** Enough to recognize what is meant, in one line. */
const MAX_PATHS_NAMED = 3;

function notice(severity: Notice['severity'], message: string): Notice {
  return { kind: 'archive', severity, message };
}

function listPaths(members: readonly ArchiveMember[]): string {
  return nameSome(
    members.map(({ path }) => path),
    MAX_PATHS_NAMED,
  );
}

/** `cause` is one or more sentences on why the archive's own list of names does not do. */
function searchedByNameNotice(cause: string, knownTables: number, unidentified: number): Notice {
  const searched = `It was searched for the table names that the viewer knows (${formatCount(knownTables)})`;
  if (unidentified === 0) return notice('info', `${cause} ${searched}, which found all its files.`);
  return notice(
    'info',
    `${cause} ${searched}. That leaves ${countOf(unidentified, 'file')} unidentified, which may be tables: ` +
      'more may be found once the community definitions are loaded.',
  );
}

function memberNotices(members: readonly ArchiveMember[]): Notice[] {
  const patches = members.filter((member) => member.state === 'patch');
  const deleted = members.filter((member) => member.state === 'deleted');
  const misplaced = members.filter(({ path }) => /\.db[c2]$/i.test(path) && !isInTableFolder(path));
  const notices: Notice[] = [];
  if (patches.length > 0) {
    notices.push(
      notice(
        'warning',
        `The archive holds incremental patches in place of whole tables: ${listPaths(patches)}. ` +
          'A patch is a difference from an earlier file, and the viewer does not apply it, so a copy from an ' +
          'earlier archive is out of date. For the current tables, extract them with a tool that applies patches.',
      ),
    );
  }
  if (deleted.length > 0) {
    notices.push(
      notice(
        'info',
        `The archive marks as deleted: ${listPaths(deleted)}. The client then ignores the copies in earlier archives.`,
      ),
    );
  }
  if (misplaced.length > 0) {
    notices.push(
      notice(
        'warning',
        `The client reads tables only from DBFilesClient, so it ignores ${listPaths(misplaced)}.`,
      ),
    );
  }
  return notices;
}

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

  const members = withDistinctPaths([...found.values()]);
  const fileCount = index.fileCount - INTERNAL_NAMES.filter((name) => index.find(nameBytes(name))).length;
  const notices = memberNotices(members);
  const others = Math.max(0, fileCount - members.length);
  const passedOver = hasListfile ? Math.min(others, listfile.lineCount - listedMembers) : 0;
  if (!hasListfile || passedOver < others) {
    const cause = hasListfile
      ? `The archive's list names only ${formatCount(listfile.lineCount)} of its ${formatCount(fileCount)} files.`
      : listfile;
    notices.push(searchedByNameNotice(cause, options.knownTables.length, others - passedOver));
  }
  const find = (path: string): ArchiveMember | undefined => {
    const name = nameBytes(path);
    const block = index.find(name);
    return block && memberOf(mpq, name, block);
  };
  return { members, notices, hasListfile, passedOver, ...(passedOver < others && { find }) };
}
