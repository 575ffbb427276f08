/** A client version packed into one number that sorts by the age of its file formats. */
export type Build = number & { readonly indexes?: 'build' };

export interface BuildRange {
  readonly from: Build;
  readonly to: Build;
}

const PATCH = 1e6;
const MINOR = 1e9;
const MAJOR = 1e12;
// Classic re-releases (1.13, 2.5, 3.4 …) have low versions but modern files, so they sort after retail.
const RERELEASE = 1e15;
const LAST_RERELEASED_MAJOR = 5;
const FIRST_RERELEASE_NUMBER = 28_000;

const VERSION = /^(\d{1,2})\.(\d{1,3})\.(\d{1,3})\.(\d{1,6})$/;

export function tryParseBuild(text: string): Build | undefined {
  const match = VERSION.exec(text.trim());
  if (!match) return undefined;
  const [major = 0, minor = 0, patch = 0, number = 0] = match.slice(1).map(Number);
  const isRerelease = major <= LAST_RERELEASED_MAJOR && number >= FIRST_RERELEASE_NUMBER;
  return (isRerelease ? RERELEASE : 0) + major * MAJOR + minor * MINOR + patch * PATCH + number;
}

export function parseBuild(text: string): Build {
  const build = tryParseBuild(text);
  if (build === undefined) throw new Error(`"${text}" is not a four-part version.`);
  return build;
}

/** `3.3.5` */
export function formatVersion(build: Build): string {
  const packed = build % RERELEASE;
  return [packed / MAJOR, (packed % MAJOR) / MINOR, (packed % MINOR) / PATCH].map(Math.floor).join('.');
}

/** `3.3.5.12340` */
export function formatBuild(build: Build): string {
  return `${formatVersion(build)}.${build % PATCH}`;
}

/** Reads `1.12.1.5875, 3.3.0.10958-3.3.5.12340, 7.0.1.20740-`. An open end takes in the re-releases. */
export function parseBuildRanges(text: string): BuildRange[] {
  return text.split(',').map((part) => {
    const [from = '', to = from] = part.trim().split('-');
    return { from: from ? parseBuild(from) : 0, to: to ? parseBuild(to) : Infinity };
  });
}

export function covers(ranges: readonly BuildRange[], build: Build): boolean {
  return ranges.some((range) => range.from <= build && build <= range.to);
}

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
