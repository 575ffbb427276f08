import { archiveOf, compareLoadOrder } from '../../archives/load-order';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** The stock patches of these languages load after every patch in Data itself. */
const LATE_LOCALES: readonly string[] = ['ruRU', 'zhCN', 'zhTW'];

/**
 * The first name that a client loads after the archives which `filePaths` lead through. With none left, it is the
 * last name, and `losesTo` is the archive that still wins. `language` is for clients that have locale folders.
 */
export function patchPath(
  filePaths: readonly string[],
  language?: string,
): { path: string; losesTo?: string } {
  const archives = filePaths.flatMap((path) => archiveOf(path) ?? []);
  const last = archives.toSorted((a, b) => compareLoadOrder(a.path, b.path)).at(-1)?.path;
  const locale = archives.find((archive) => archive.locale)?.locale ?? language ?? '';
  const stem = LATE_LOCALES.includes(locale) ? `Data/${locale}/patch-${locale}` : 'Data/patch';
  const path = Array.from(LETTERS, (letter) => `${stem}-${letter}.MPQ`).find(
    (candidate) => last === undefined || compareLoadOrder(candidate, last) > 0,
  );
  return path ? { path } : { path: `${stem}-Z.MPQ`, losesTo: last };
}
