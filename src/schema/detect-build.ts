import type { TableHeader } from '../formats/table-file';
import {
  covers,
  describeBuild,
  describeRanges,
  formatBuild,
  intersectRanges,
  likeliestBuild,
  mergeRanges,
  overlaps,
  rangeEnds,
  type Build,
  type BuildRange,
} from './build';
import { DEFINITION_SOURCES, type Definitions } from './definitions';
import { buildsOf, candidatesOf } from './fit-layouts';
import { expansionOf, formatBuilds, SETTLED_BUILDS, statedBuild } from './releases';

export interface DetectedFile {
  readonly table: string;
  readonly header: TableHeader;
}

/** What a folder's headers tell of its build. */
export interface Detection {
  /** The likeliest build; undefined when nothing tells. */
  readonly build?: Build;
  /** `3.3.5`, or `1.12.1 – 6.2.4` when several builds fit alike. */
  readonly label?: string;
  /** All the builds that the files fit best. */
  readonly ties: readonly BuildRange[];
}

export interface BuildChoice {
  readonly build: Build;
  /** `3.3.5.12340` */
  readonly label: string;
}

/** What one file's header tells, as merged ranges. */
interface FileEvidence {
  readonly fitting: readonly BuildRange[];
  /** Builds that the file can be held against: their layout is known, or they lack its format. */
  readonly checkable: readonly BuildRange[];
}

function outside(ranges: readonly BuildRange[]): BuildRange[] {
  const starts = [0, ...ranges.map((range) => range.to + 1)];
  const gaps = starts.map((from, index) => ({ from, to: (ranges[index]?.from ?? Infinity) - 1 }));
  return gaps.filter((gap) => gap.from < gap.to);
}

function evidenceOf({ table, header }: DetectedFile, definitions: Definitions): FileEvidence {
  const candidates = candidatesOf(table, header, definitions);
  return {
    fitting: mergeRanges(buildsOf(candidates.filter(({ fits }) => fits))),
    checkable: mergeRanges([...buildsOf(candidates), ...outside(formatBuilds(header))]),
  };
}

function countBelow(sorted: readonly Build[], limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? Infinity) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of the ranges hold each build. */
function tally(builds: readonly Build[], ranges: readonly BuildRange[]): Int32Array {
  const counts = new Int32Array(builds.length);
  for (const { from, to } of ranges) {
    const end = countBelow(builds, to + 1);
    for (let index = countBelow(builds, from); index < end; index++) counts[index] = (counts[index] ?? 0) + 1;
  }
  return counts;
}

// One file that fits a build and contradicts another puts them two points apart.
const ONE_ODD_FILE = 2;
const FEWEST_TO_OUTVOTE = 3;

/**
 * A file counts for each build that it fits, and against each that it contradicts. Fits alone would favour
 * whichever build has the most definitions.
 */
function bestFits(evidence: readonly FileEvidence[]): BuildRange[] {
  const fitting = evidence.flatMap((file) => file.fitting);
  const builds = [...new Set([...rangeEnds(fitting), ...SETTLED_BUILDS])].toSorted((a, b) => a - b);
  const fits = tally(builds, fitting);
  const checkable = tally(
    builds,
    evidence.flatMap((file) => file.checkable),
  );
  const scores = Array.from(fits, (count, index) =>
    count > 0 ? 2 * count - (checkable[index] ?? 0) : -Infinity,
  );
  const best = scores.reduce((most, score) => Math.max(most, score), Number.MIN_SAFE_INTEGER);

  const ties: BuildRange[] = [];
  for (const [index, build] of builds.entries()) {
    if (scores[index] !== best) continue;
    const run = scores[index - 1] === best ? ties.pop() : undefined;
    ties.push({ from: run?.from ?? build, to: build });
  }
  if (SETTLED_BUILDS.some((build) => covers(ties, build))) return ties;

  // Hardly anyone runs a build between the settled ones: a single file that points to one is the odd one out.
  const settled = builds.filter(
    (build, index) =>
      SETTLED_BUILDS.includes(build) &&
      overlaps(ties, expansionOf(build)) &&
      (scores[index] ?? 0) >= best - ONE_ODD_FILE &&
      (fits[index] ?? 0) >= FEWEST_TO_OUTVOTE,
  );
  return settled.length > 0 ? settled.map((build) => ({ from: build, to: build })) : ties;
}

/** A header names the build in which its table last changed, so the newest is nearest the client's. */
function trustedStatedBuild(
  files: readonly DetectedFile[],
  evidence: readonly FileEvidence[],
  ties: readonly BuildRange[],
): Build | undefined {
  const stated = files.flatMap(({ header }) => statedBuild(header) ?? []).toSorted((a, b) => a - b);
  const median = stated[stated.length >>> 1];
  if (median === undefined) return undefined;
  const expansion = expansionOf(median);
  const agreeing = stated.filter((build) => covers(expansion, build));
  // A stray DB2 must not relabel a folder of another expansion.
  const disagreeing = evidence.filter(
    ({ fitting }) => overlaps(fitting, ties) && !overlaps(fitting, expansion),
  );
  return overlaps(ties, expansion) || agreeing.length >= disagreeing.length ? agreeing.at(-1) : undefined;
}

/** Finds the build of a folder from its headers alone. */
export function detectBuild(files: readonly DetectedFile[], definitions: Definitions): Detection {
  const evidence = files.map((file) => evidenceOf(file, definitions));
  const ties = bestFits(evidence);
  const stated = trustedStatedBuild(files, evidence, ties);
  if (stated !== undefined) {
    return { build: stated, label: describeBuild(stated), ties: intersectRanges(ties, expansionOf(stated)) };
  }
  const settled = SETTLED_BUILDS.filter((build) => covers(ties, build));
  const preferred = settled.length > 0 ? settled.map((build) => ({ from: build, to: build })) : ties;
  return { build: likeliestBuild(preferred), label: describeRanges(ties), ties };
}

/** The builds to offer: the settled ones, and the newest of each other expansion that has a layout. */
export function buildChoices(definitions: Definitions): BuildChoice[] {
  const tables = DEFINITION_SOURCES.flatMap((source) => [...definitions[source].values()]);
  const ends = tables.flatMap(({ layouts }) => layouts.flatMap((layout) => rangeEnds(layout.builds)));
  const newest = new Map<number | undefined, Build>();
  for (const build of [...new Set(ends)].toSorted((a, b) => a - b))
    newest.set(expansionOf(build)[0]?.from, build);
  for (const build of SETTLED_BUILDS) newest.delete(expansionOf(build)[0]?.from);
  return [...SETTLED_BUILDS, ...newest.values()]
    .toSorted((a, b) => a - b)
    .map((build) => ({ build, label: describeBuild(build).replace(/[\d.]+$/, formatBuild(build)) }));
}
