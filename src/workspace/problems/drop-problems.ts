import type { ScannedDrop } from '../session';
import { noticeProblems, type Problem } from './problem';

function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).toLowerCase();
}

/** The files and archive members that did not open, and what is odd about the archives that did. */
export function dropProblems(scanned: readonly ScannedDrop[]): Problem[] {
  const scans = scanned.filter(({ drop }) => drop.side === 'main').map(({ scan }) => scan);
  return scans.flatMap(({ refused, archives }, position) => {
    // A file that was dropped again is judged by its newer copy.
    const later = scans
      .slice(position + 1)
      .flatMap((scan) => [...scan.tables, ...scan.archives, ...scan.refused]);
    const replaced = new Set(later.map(({ path }) => fileName(path)));
    const isCurrent = ({ path }: { path: string }): boolean => !replaced.has(fileName(path));
    return [
      ...refused.filter(isCurrent).map(({ path, message }): Problem => ({
        kind: 'refused',
        level: 'fault',
        subject: path,
        isTable: false,
        message,
      })),
      ...archives.filter(isCurrent).flatMap(({ path, notices }) => noticeProblems(notices, path, false)),
    ];
  });
}
