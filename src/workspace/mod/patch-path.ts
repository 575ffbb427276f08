import { archiveOf, compareLoadOrder, type ArchivePlace } from '../../archives/load-order';
import { parseBuild, type Build } from '../../schema/build';
import { LOCALE_SLOTS } from '../../schema/releases';
import type { Session } from '../session';
import type { Workspace } from '../workspace';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** The stock patches of these languages load after every patch in Data itself. */
const LATE_LOCALES: readonly string[] = ['ruRU', 'zhCN', 'zhTW'];
const FIRST_BUILD_WITH_LOCALE_FOLDERS: Build = parseBuild('2.0.0.5610');
/** Once this many tables agree on a language, the rest are not read. */
const ENOUGH_TABLES = 5;

interface PatchName {
  readonly path: string;
  /** The archive that still wins, where no free name loads after it. */
  readonly losesTo?: string;
}

/** The first name that no open archive has, and that a client loads after those with tables. */
export function patchPath(
  withTables: readonly ArchivePlace[],
  open: readonly ArchivePlace[],
  locale = '',
): PatchName {
  const last = withTables
    .map(({ path }) => path)
    .toSorted(compareLoadOrder)
    .at(-1);
  const stem = LATE_LOCALES.includes(locale) ? `Data/${locale}/patch-${locale}` : 'Data/patch';
  const taken = new Set([...withTables, ...open].map(({ name }) => `data/${name}`));
  const free = Array.from(LETTERS, (letter) => `${stem}-${letter}.MPQ`).filter(
    (path) => !taken.has(path.toLowerCase()),
  );
  const path = free.find((candidate) => last === undefined || compareLoadOrder(candidate, last) > 0);
  return path ? { path } : { path: free.at(-1) ?? `${stem}-new.MPQ`, losesTo: last };
}

/** The language of most open tables or, if none has text, of the baseline's. Only for clients with locale folders. */
async function tableLanguage(workspace: Workspace): Promise<string | undefined> {
  for (const side of ['main', 'baseline'] as const) {
    const counts = LOCALE_SLOTS.map(() => 0);
    for (const name of workspace.tableNames(side)) {
      if (workspace.entry(name, side)?.active.server) continue;
      const { filledSlot, schema } = (await workspace.tableIfReadable(name, side)) ?? {};
      if (filledSlot === undefined || (schema?.build ?? 0) < FIRST_BUILD_WITH_LOCALE_FOLDERS) continue;
      counts[filledSlot] = (counts[filledSlot] ?? 0) + 1;
      if (counts[filledSlot] === ENOUGH_TABLES) break;
    }
    if (counts.some(Boolean)) return LOCALE_SLOTS[counts.indexOf(Math.max(...counts))];
  }
  return undefined;
}

/** Where a patch wins over the open client. */
export async function proposePatch({ workspace, scanned }: Session): Promise<PatchName> {
  const { main, baseline } = workspace.parts;
  const open = scanned.flatMap(({ scan }) => scan.archives).flatMap(({ path }) => archiveOf(path) ?? []);
  const locale =
    main.localeFolder ??
    baseline.localeFolder ??
    open.find((archive) => archive.locale)?.locale ??
    (await tableLanguage(workspace));
  const withTables = [...main.archives, ...baseline.archives].filter(
    (archive) => (archive.locale ?? locale) === locale,
  );
  return patchPath(withTables, open, locale);
}
