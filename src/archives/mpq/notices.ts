import type { Notice } from '../../formats/notice';
import { figure } from '../../formats/wording';
import type { ArchiveMember } from '../archive';
import { isInTableFolder } from '../load-order';

/** Enough to recognize what is meant, in one line. */
const MAX_PATHS_NAMED = 3;

function notice(severity: Notice['severity'], message: string): Notice {
  return { kind: 'archive', severity, message };
}

function listPaths(members: readonly ArchiveMember[]): string {
  const named = members.slice(0, MAX_PATHS_NAMED).map((member) => member.path);
  const more = members.length - named.length;
  return named.join(', ') + (more > 0 ? ` and ${figure(more)} more` : '');
}

/** `cause` is one or more sentences on why the archive's own list of names does not do. */
export function searchedByNameNotice(cause: string, knownTables: number): Notice {
  return notice(
    'info',
    `${cause} It was searched for the table names that the viewer knows (${figure(knownTables)}); ` +
      'more may be found once the community definitions are loaded.',
  );
}

export function memberNotices(members: readonly ArchiveMember[]): Notice[] {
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
