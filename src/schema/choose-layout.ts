/**
 * Step 2 of a file's layout: `rankLayouts` orders the candidates from `fit-layouts.ts` by the header alone, and
 * `chooseLayout` takes the first that the file's strings support. `resolve-schema.ts` makes it a schema.
 */
import { unlessRefused } from '../common/errors';
import { sampleRows } from '../common/sample-rows';
import { listsFields } from '../formats/stored-fields';
import { isStringStart, type CellReader, type TableFile, type TableHeader } from '../formats/table-file';
import { bindFields } from './bind-fields';
import {
  covers,
  describeBuild,
  describeRanges,
  distanceTo,
  likeliestBuild,
  overlaps,
  parseBuild,
  type Build,
} from './build';
import { DEFINITION_SOURCES, type Definitions } from './definitions';
import type { Detection } from './detect-build';
import { buildsOf, candidatesOf, type Candidate } from './fit-layouts';
import { suggestedTable } from './identify-table';
import { inferExtraFields } from './infer/infer-layout';
import { expansionOf, formatBuilds, LOCALE_ERAS, statedBuild } from './releases';
import type { LayoutField, LayoutSource } from './schema';

export interface MatchOptions {
  readonly definitions: Definitions;
  readonly folder: Detection;
  readonly chosenBuild?: Build;
}

/** What the header alone tells of a file's layout. Its strings may yet overturn this. */
export interface LayoutMatch {
  readonly source: LayoutSource;
  readonly buildLabel?: string;
  readonly isOtherBuild: boolean;
  /** For a file of no known table: one that its name contains, and that it fits. */
  readonly suggestedTable?: string;
}

/** How a layout's builds relate to the file's, from the best match to the worst. */
type BuildMatch =
  /** It is for the build that the user chose. */
  | 'chosen'
  /** It is for the folder's build, or for none in particular. */
  | 'folder'
  /** Nothing suggests another build, but the only layout that fits was written for one. */
  | 'borrowed'
  | 'other-build';

export interface RankedLayout extends Candidate {
  readonly buildMatch: BuildMatch;
  /** The build whose meaning applies. */
  readonly build?: Build;
  readonly buildLabel?: string;
  /** 32-bit cells that the file has after the layout's last. */
  readonly extraCells: number;
}

// Mods append a column or two. A file with many more is of some other build.
const MAX_EXTRA_CELLS = 4;
// Two expansions apart, an equal size is more often chance than an unchanged table.
const MAX_BORROWING_DISTANCE = parseBuild('2.0.0.0');
const BUILD_MATCHES: readonly BuildMatch[] = ['chosen', 'folder', 'borrowed', 'other-build'];

function buildMatchOf(
  { builds, localeSlots }: Candidate,
  all: readonly Candidate[],
  header: TableHeader,
  { folder, chosenBuild }: MatchOptions,
): BuildMatch {
  const { build } = folder;
  if (chosenBuild !== undefined && covers(builds, chosenBuild)) return 'chosen';
  if (build === undefined || builds.length === 0) return 'folder';
  if (covers(builds, build) || overlaps(builds, folder.ties)) return 'folder';
  if (!covers(formatBuilds(header), build)) return 'other-build';
  const era = LOCALE_ERAS.find((entry) => covers(entry.builds, build));
  if (localeSlots > 1 && localeSlots !== era?.localeSlots) return 'other-build';

  const stated = statedBuild(header);
  if (stated !== undefined) return covers(expansionOf(build), stated) ? 'borrowed' : 'other-build';
  const expected = all.filter((candidate) => covers(candidate.builds, build));
  return expected.length > 0 && !expected.some(({ fits }) => fits) ? 'other-build' : 'borrowed';
}

function buildFor(
  candidate: Candidate,
  buildMatch: BuildMatch,
  { folder, chosenBuild }: MatchOptions,
): Pick<RankedLayout, 'build' | 'buildLabel'> {
  const { builds } = candidate;
  if (buildMatch === 'chosen' && chosenBuild !== undefined) {
    return { build: chosenBuild, buildLabel: describeBuild(chosenBuild) };
  }
  const isOfFolder =
    folder.build !== undefined &&
    buildMatch !== 'other-build' &&
    (builds.length === 0 || buildMatch === 'borrowed' || overlaps(builds, expansionOf(folder.build)));
  if (isOfFolder) return { build: folder.build, buildLabel: folder.label };
  return { build: likeliestBuild(builds), buildLabel: describeRanges(builds) };
}

function extraCellsOf({ fieldCount, recordSize }: Candidate, header: TableHeader): number {
  const extra = header.fieldCount - fieldCount;
  const addsUp = header.matchBy === 'cells-and-size' && header.recordSize - recordSize === 4 * extra;
  return addsUp && extra > 0 && extra <= MAX_EXTRA_CELLS && extra < fieldCount ? extra : 0;
}

/** The layouts that may be a file's, the likeliest first. */
export function rankLayouts(
  all: readonly Candidate[],
  header: TableHeader,
  options: MatchOptions,
): RankedLayout[] {
  const { build } = options.folder;
  const usable = all.flatMap((candidate): RankedLayout[] => {
    const extraCells = extraCellsOf(candidate, header);
    if (!candidate.fits && extraCells === 0) return [];
    const buildMatch = buildMatchOf(candidate, all, header, options);
    // Between builds, new columns come anywhere, so only the layout of the file's own build is extended.
    const isOwn = buildMatch === 'chosen' || build === undefined || covers(candidate.builds, build);
    if (extraCells > 0 && !isOwn) return [];
    const isBySizeAlone = candidate.source !== 'dropped' && !listsFields(header) && buildMatch === 'borrowed';
    if (isBySizeAlone && distanceTo(candidate.builds, build ?? 0) > MAX_BORROWING_DISTANCE) return [];
    return [{ ...candidate, buildMatch, extraCells, ...buildFor(candidate, buildMatch, options) }];
  });

  const target = build ?? likeliestBuild(buildsOf(usable)) ?? 0;
  const criteria: ((layout: RankedLayout) => number)[] = [
    (layout) => layout.extraCells,
    (layout) => Number(layout.source !== 'dropped'),
    (layout) => BUILD_MATCHES.indexOf(layout.buildMatch),
    (layout) => Number(!covers(layout.builds, target)),
    (layout) => Number(layout.hashes.length === 0 && header.matchBy === 'layout-hash'),
    (layout) => DEFINITION_SOURCES.indexOf(layout.source),
    (layout) => distanceTo(layout.builds, target),
  ];
  return usable.toSorted((a, b) => criteria.map((cost) => cost(a) - cost(b)).find(Boolean) ?? 0);
}

/** The build of a file that no layout fits: its folder's, unless its header rules that out. */
export function unmatchedBuild(
  header: TableHeader,
  { folder, chosenBuild }: MatchOptions,
): Pick<RankedLayout, 'build' | 'buildLabel'> & Pick<LayoutMatch, 'isOtherBuild'> {
  const possible = formatBuilds(header);
  if (chosenBuild !== undefined && covers(possible, chosenBuild)) {
    return { build: chosenBuild, buildLabel: describeBuild(chosenBuild), isOtherBuild: false };
  }
  if (folder.build !== undefined && covers(possible, folder.build)) {
    return { build: folder.build, buildLabel: folder.label, isOtherBuild: false };
  }
  const build = statedBuild(header);
  const buildLabel = build === undefined ? undefined : describeBuild(build);
  return { build, buildLabel, isOtherBuild: folder.build !== undefined };
}

export function matchLayout(table: string, header: TableHeader, options: MatchOptions): LayoutMatch {
  const [best] = rankLayouts(candidatesOf(table, header, options.definitions), header, options);
  if (best)
    return {
      source: best.source,
      buildLabel: best.buildLabel,
      isOtherBuild: best.buildMatch === 'other-build',
    };
  const { buildLabel, isOtherBuild } = unmatchedBuild(header, options);
  const named = suggestedTable(table, options.definitions);
  const isFitting = named && candidatesOf(named, header, options.definitions).some(({ fits }) => fits);
  return { source: 'inferred', buildLabel, isOtherBuild, suggestedTable: isFitting ? named : undefined };
}

/** How well a layout's text columns agree with a file's string block. */
interface StringEvidence {
  /** Sampled text cells that are not empty. */
  readonly checked: number;
  /** Those that do not point at the start of a string. */
  readonly stray: number;
  /** Columns with too many stray cells for an editor's slip to explain. */
  readonly strayFields: readonly string[];
  /** The file has text, but the layout has no column for it. */
  readonly ignoresText: boolean;
}

// A wrong layout shows within a few dozen rows.
const SAMPLED_ROWS = 128;
// Editors share the tails of strings and damage a few; in a tiny table that must not condemn a layout.
const MIN_STRAY_CELLS = 4;
// A block without text still has its one or two zero bytes, which editors pad.
const EMPTY_BLOCK_BYTES = 4;

function checkStrings(
  file: TableFile,
  fields: readonly LayoutField[],
  readers: readonly CellReader[][],
): StringEvidence {
  const rows = sampleRows(file.rowCount, SAMPLED_ROWS, SAMPLED_ROWS >> 2);
  const isCutShort = file.notices.some((notice) => notice.kind === 'damage');
  const columns = fields.flatMap(({ name, type }, position) => {
    if (type !== 'string' && type !== 'locstring') return [];
    const cells = readers[position] ?? [];
    const texts = type === 'locstring' && cells.length > 1 ? cells.slice(0, -1) : cells;
    const offsets = texts
      .flatMap((cell) => rows.map((row) => cell.read(row)))
      .filter((offset) => offset > 0 && !(isCutShort && offset >= file.strings.length));
    const stray = offsets.filter((offset) => !isStringStart(file.strings, offset)).length;
    return [{ name, checked: offsets.length, stray }];
  });
  return {
    checked: columns.reduce((sum, column) => sum + column.checked, 0),
    stray: columns.reduce((sum, column) => sum + column.stray, 0),
    strayFields: columns
      .filter(({ checked, stray }) => stray >= MIN_STRAY_CELLS && stray > checked / 2)
      .map(({ name }) => name),
    ignoresText: columns.length === 0 && file.strings.length > EMPTY_BLOCK_BYTES,
  };
}

export interface ChosenLayout extends RankedLayout {
  readonly strings: StringEvidence;
}

function tryLayout(file: TableFile, layout: RankedLayout): ChosenLayout {
  const fields: LayoutField[] = [
    ...layout.fields,
    ...inferExtraFields(file, layout.fieldCount, layout.extraCells),
  ];
  const readers = bindFields(file, fields, layout.localeSlots);
  return { ...layout, fields, strings: checkStrings(file, fields, readers) };
}

function isExpected({ buildMatch, extraCells, source }: RankedLayout): boolean {
  return extraCells === 0 && (buildMatch === 'chosen' || buildMatch === 'folder' || source === 'dropped');
}

/**
 * The first layout that the file's strings support. Failing that, one that is expected of the file is kept,
 * for the caller to call out; any other fitted by chance.
 */
export function chooseLayout(file: TableFile, ranked: readonly RankedLayout[]): ChosenLayout | undefined {
  let fallback: ChosenLayout | undefined;
  for (const layout of ranked) {
    const tried = unlessRefused(() => tryLayout(file, layout));
    if (!tried) continue;
    const { strayFields, ignoresText, checked, stray } = tried.strings;
    const isRequested =
      tried.extraCells === 0 && (tried.source === 'dropped' || tried.buildMatch === 'chosen');
    if (isRequested || (file.header.matchBy === 'layout-hash' && tried.hashes.length > 0)) return tried;
    const isSupported = strayFields.length === 0 && !ignoresText;
    const isProven = checked > 0 && stray === 0 && tried.extraCells === 0;
    if (fallback ? isProven : isSupported) return tried;
    if (isExpected(tried)) fallback ??= tried;
  }
  return fallback;
}
