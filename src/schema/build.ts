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
