import type { TableHeader } from '../formats/table-file';
import { parseBuild, parseBuildRanges, tryParseBuild, type Build, type BuildRange } from './build';

/** The last build of each era that servers and modders settle on. */
export const SETTLED_BUILDS: readonly Build[] = [
  '0.5.3.3368',
  '1.12.1.5875',
  '2.4.3.8606',
  '3.3.5.12340',
  '4.3.4.15595',
  '5.4.8.18414',
  '6.0.1.18179',
  '6.2.4.21742',
  '7.0.1.21737',
  '7.3.5.26972',
].map(parseBuild);

export const LEGION_ONWARD: readonly BuildRange[] = parseBuildRanges('7.0.0.0-');

export interface LocaleEra {
  readonly localeSlots: 1 | 8 | 16;
  readonly builds: readonly BuildRange[];
}

export const LOCALE_ERAS: readonly LocaleEra[] = [
  { localeSlots: 16, builds: parseBuildRanges('2.1.0.6692-3.3.5.13930') },
  { localeSlots: 8, builds: parseBuildRanges('-2.0.12.6546') },
  { localeSlots: 1, builds: parseBuildRanges('4.0.0.11792-') },
];

// Classic re-releases take whichever format is current, so all of them may have the later ones.
const CLASSIC = '1.13.0.28211-';
const FORMAT_BUILDS: ReadonlyMap<string, readonly BuildRange[]> = new Map(
  Object.entries({
    WDBC: '-7.0.3.22747',
    WDB2: '4.0.0.11792-7.0.1.21737',
    WCH2: '4.0.0.11792-7.0.1.21737',
    WDB3: '7.0.1.20740-7.0.3.22747',
    WDB4: '7.0.1.20740-7.0.3.22747',
    WDB5: '7.0.1.20740-7.2.0.24015',
    WDB6: '7.2.0.23436-7.3.2.25549',
    WDC1: '7.3.5.25600-8.0.1.26231',
    WDC2: `8.0.1.25902-8.1.0.28048, ${CLASSIC}`,
    '1SLC': CLASSIC,
    WDC3: `8.1.0.27826-10.1.0.48479, ${CLASSIC}`,
    WDC4: `10.1.0.48480-10.2.5.53584, ${CLASSIC}`,
    WDC5: '10.2.5.52206-',
  }).map(([format, builds]) => [format, parseBuildRanges(builds)]),
);

/** The builds in which files of this format occur. */
export function formatBuilds(header: TableHeader): readonly BuildRange[] {
  return FORMAT_BUILDS.get(header.format) ?? [{ from: 0, to: Infinity }];
}

// A patch's tables are built before it ships, so a build number belongs to the first patch that ends after it.
const PATCH_ENDS: readonly string[] = [
  '4.0.1.13205',
  '4.0.3.13329',
  '4.0.6.13623',
  '4.1.0.14007',
  '4.2.0.14480',
  '4.2.2.14545',
  '4.3.0.15050',
  '4.3.2.15211',
  '4.3.3.15354',
  '4.3.4.15595',
  '5.0.5.16135',
  '5.1.0.16357',
  '5.2.0.16826',
  '5.3.0.17128',
  '5.4.0.17399',
  '5.4.1.17538',
  '5.4.2.17688',
  '5.4.7.18019',
  '5.4.8.18414',
  '6.0.2.19034',
  '6.0.3.19342',
  '6.1.0.19702',
  '6.1.2.19865',
  '6.2.0.20338',
  '6.2.2.20574',
  '6.2.3.20886',
  '6.2.4.21742',
];
// Tools write 0 or 12340 into the header; no DB2 is older than this.
const FIRST_DB2_NUMBER = 12_341;

/** The build that a header names itself, if it names a believable one. */
export function statedBuild({ format, version, buildNumber = 0 }: TableHeader): Build | undefined {
  if (version !== undefined) return tryParseBuild(version);
  if (buildNumber < FIRST_DB2_NUMBER) return undefined;
  if (format !== 'WDB2' && format !== 'WCH2') return undefined;
  const patch = PATCH_ENDS.find((end) => buildNumber <= Number(end.split('.')[3]));
  return patch === undefined ? undefined : parseBuild(patch.replace(/\d+$/, String(buildNumber)));
}

/** All builds with this one's major version, retail and Classic kept apart. */
export function expansionOf(build: Build): BuildRange[] {
  const step = parseBuild('1.0.0.0');
  const from = build - (build % step);
  return [{ from, to: from + step - 1 }];
}

/** The locale of each slot of a localized string. Slot n is also bit n of a DB2's locale mask. */
export const LOCALE_SLOTS: readonly string[] = [
  'enUS',
  'koKR',
  'frFR',
  'deDE',
  'zhCN',
  'zhTW',
  'esES',
  'esMX',
  'ruRU',
  'slot9',
  'ptBR',
  'itIT',
  'slot12',
  'slot13',
  'slot14',
  'slot15',
];
