import { covers, formatVersion, parseBuild, type Build, type BuildRange } from './build';

const FIRST_RERELEASE: Build = parseBuild('0.0.0.28000');
// Most users' client, so the best guess whenever it is among the builds that fit.
const LIKELIEST_BUILD: Build = parseBuild('3.3.5.12340');

/** Sorted, with overlapping ranges joined. */
export function mergeRanges(ranges: readonly BuildRange[]): BuildRange[] {
  const merged: BuildRange[] = [];
  for (const range of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (!last || range.from > last.to) merged.push(range);
    else merged[merged.length - 1] = { from: last.from, to: Math.max(last.to, range.to) };
  }
  return merged;
}

export function intersectRanges(left: readonly BuildRange[], right: readonly BuildRange[]): BuildRange[] {
  const shared: BuildRange[] = [];
  for (const a of left) {
    for (const b of right) {
      if (a.from > b.to || b.from > a.to) continue;
      shared.push({ from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) });
    }
  }
  return shared;
}

export function overlaps(left: readonly BuildRange[], right: readonly BuildRange[]): boolean {
  return intersectRanges(left, right).length > 0;
}

/** The first and last build of each range, open ends left out. */
export function rangeEnds(ranges: readonly BuildRange[]): Build[] {
  return ranges.flatMap(({ from, to }) => [from, to]).filter((build) => build > 0 && build < Infinity);
}

export function distanceTo(ranges: readonly BuildRange[], build: Build): number {
  return ranges.reduce(
    (least, { from, to }) => Math.min(least, Math.max(0, from - build, build - to)),
    Infinity,
  );
}

/** The build to assume when all of these fit: 3.3.5a, or else the newest, retail before Classic. */
export function likeliestBuild(ranges: readonly BuildRange[]): Build | undefined {
  if (covers(ranges, LIKELIEST_BUILD)) return LIKELIEST_BUILD;
  const ends = rangeEnds(ranges).toSorted((a, b) => a - b);
  return ends.findLast((build) => build < FIRST_RERELEASE) ?? ends.at(-1);
}

/** `3.3.5`, or `Classic 3.4.3` */
export function describeBuild(build: Build): string {
  return `${build < FIRST_RERELEASE ? '' : 'Classic '}${formatVersion(build)}`;
}

function describeSpan(builds: readonly Build[]): string | undefined {
  const [first] = builds;
  if (first === undefined) return undefined;
  const last = formatVersion(builds.at(-1) ?? first);
  return last === formatVersion(first) ? describeBuild(first) : `${describeBuild(first)} – ${last}`;
}

/** `1.12.1 – 6.2.4`, or `8.0.1 – 9.2.7 or Classic 1.13.2 – 2.5.4` */
export function describeRanges(ranges: readonly BuildRange[]): string | undefined {
  const ends = rangeEnds(ranges).toSorted((a, b) => a - b);
  const retail = describeSpan(ends.filter((build) => build < FIRST_RERELEASE));
  const classic = describeSpan(ends.filter((build) => build >= FIRST_RERELEASE));
  const label = [retail, classic].filter((span) => span !== undefined).join(' or ');
  if (label === '') return undefined;
  return ranges.some((range) => range.to === Infinity) ? `${label} or later` : label;
}
