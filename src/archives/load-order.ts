/** The MPQ, or the folder named like one, that a path leads through. */
export interface ArchivePlace {
  /** The path up to and including the archive's name. */
  readonly path: string;
  /** Its path below Data, in lower case. A client has one archive of each name. */
  readonly name: string;
  /** Its locale folder, such as `enUS`; for an archive dropped loose, the folder where its name belongs. */
  readonly locale: string | undefined;
  /** Only a modified client loads an archive of this name from this folder. */
  readonly ignoredByStockClient: boolean;
}

export const CLIENT_LOCALES: readonly string[] = [
  'deDE',
  'enCN',
  'enGB',
  'enTW',
  'enUS',
  'esES',
  'esMX',
  'frFR',
  'itIT',
  'koKR',
  'ptBR',
  'ptPT',
  'ruRU',
  'zhCN',
  'zhTW',
];

/** Follows the name of an MPQ that lacks its extension, in the paths of its members. */
export const RENAMED_MPQ = ' (MPQ)';

/** From lowest priority to highest. */
const STEPS = ['unknown', 'base', 'base tables', 'locale patch', 'patch', 'further patch', 'update'] as const;

interface NameRule {
  /** For the path below Data, in lower case and without `.mpq`, with `@` for the folder's locale. */
  readonly pattern: RegExp;
  readonly step: (typeof STEPS)[number];
  readonly ignored?: true;
}

/** The first that matches decides. No two clients give one name different places, so one list serves all. */
const NAME_RULES: readonly NameRule[] = [
  { pattern: /^(dbc|@\/locale-@)$/, step: 'base tables' },
  { pattern: /^(base|backup|fonts|interface|misc|model|sound|speech2?|terrain|texture|wmo)$/, step: 'base' },
  { pattern: /^(common(-2)?|expansion\d?|lichking)$/, step: 'base' },
  { pattern: /^(alternate|art|base-(win|osx)|itemtexture|oldworld|world2?)$/, step: 'base' },
  { pattern: /^@\/(base|backup|speech|(expansion\d?|lichking)-(locale|speech))-@$/, step: 'base' },
  { pattern: /^@\/patch-@$/, step: 'locale patch' },
  { pattern: /^patch$/, step: 'patch' },
  { pattern: /^(patch|@\/patch-@)-.$/, step: 'further patch' },
  { pattern: /^(wow-update(-base|-oldworld)?|@\/wow-update-@)-(\d+|final)$/, step: 'update' },
  // A 4.x client keeps the results of its updates under these names, in Data/Cache.
  { pattern: /^(patch-base|@\/patch-@)-1\d{4}$/, step: 'update' },
  { pattern: /^(@\/)?patch(?!.* \(mpq\)$)/, step: 'further patch', ignored: true },
];
const UNKNOWN_NAME: Omit<NameRule, 'pattern'> = { step: 'unknown', ignored: true };

interface ArchiveName extends Omit<NameRule, 'pattern'> {
  readonly locale: string | undefined;
  /** In lower case. */
  readonly pathInData: string;
}

function localeAmong(words: readonly string[]): string | undefined {
  return CLIENT_LOCALES.find((locale) => words.includes(locale.toLowerCase()));
}

function readName(archivePath: string): ArchiveName {
  const [file = '', folder = ''] = archivePath.toLowerCase().split('/').toReversed();
  const name = file.replace(/\.mpq$/, '');
  const locale = folder === 'data' ? undefined : (localeAmong([folder]) ?? localeAmong(name.split('-')));
  const localeFolder = locale?.toLowerCase();
  const shape = localeFolder ? `@/${name.replace(localeFolder, '@')}` : name;
  const { step, ignored } = NAME_RULES.find((rule) => rule.pattern.test(shape)) ?? UNKNOWN_NAME;
  return { step, ignored, locale, pathInData: localeFolder ? `${localeFolder}/${file}` : file };
}

/** Undefined for a loose file. `path` has forward slashes, and may end at the archive itself. */
export function archiveOf(path: string): ArchivePlace | undefined {
  const parts = path.split('/');
  const depth = parts.findLastIndex((part) => /\.mpq$/i.test(part) || part.endsWith(RENAMED_MPQ));
  if (depth < 0) return undefined;
  const archivePath = parts.slice(0, depth + 1).join('/');
  const { locale, ignored, pathInData } = readName(archivePath);
  return { path: archivePath, name: pathInData, locale, ignoredByStockClient: ignored === true };
}

/** Whether a client would find a table at this path in an archive. The first 4.x updates add `base` or a locale. */
export function isInTableFolder(memberPath: string): boolean {
  return /^((base|[a-z]{4})\/)?DBFilesClient\//i.test(memberPath);
}

/** By build; within one, the locale's update follows the common one, and the cached results follow both. */
function updateKey({ pathInData, locale }: ArchiveName): string {
  const build = /(\d+)\.mpq$/.exec(pathInData)?.[1]?.padStart(10, '0') ?? 'final';
  return [build, pathInData.includes('wow-update') ? 0 : 1, locale ? 1 : 0, pathInData].join(' ');
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/**
 * Sorts archive paths as the client loads them, so that the last one wins. Further patches go by their whole
 * path: `patch-4` beats `enUS/patch-enUS-Z`, but loses to `ruRU/patch-ruRU-2`. A patch with a name that only
 * modified clients load is sorted in among them, and any other unknown name comes first.
 */
export function compareLoadOrder(pathA: string, pathB: string): number {
  const a = readName(pathA);
  const b = readName(pathB);
  if (a.step !== b.step) return STEPS.indexOf(a.step) - STEPS.indexOf(b.step);
  const byName =
    a.step === 'update' ? compareText(updateKey(a), updateKey(b)) : compareText(a.pathInData, b.pathInData);
  return byName || compareText(pathA, pathB);
}
