import type { TableHeader } from '../formats/table-file';
import { intersectRanges, type BuildRange } from './build';
import { DEFINITION_SOURCES, type Definitions, type DefinitionSource } from './definitions';
import { formatBuilds, LOCALE_ERAS, type LocaleEra } from './releases';
import type { Layout, LayoutField } from './schema';

/** A layout as it would lie in one file. */
export interface Candidate extends LocaleEra {
  readonly source: DefinitionSource;
  readonly fields: readonly LayoutField[];
  readonly hashes: readonly string[];
  /** What the header's field count and record size would be. */
  readonly fieldCount: number;
  readonly recordSize: number;
  readonly fits: boolean;
}

// No layout hashes are on record for these, so a built-in layout is taken on its field count.
const EARLY_LEGION_FORMATS: ReadonlySet<string> = new Set(['WDB5', 'WDB6']);
// Their records are rounded up to the widest cell, which definitions do not spell out.
const TAIL_PADDED_FORMATS: ReadonlySet<string> = new Set(['WDB3', 'WDB4']);

/** The file lists its fields and their widths. The first WDB5 files do so without having a layout hash. */
export function listsFields({ matchBy, format }: TableHeader): boolean {
  return matchBy === 'layout-hash' || EARLY_LEGION_FORMATS.has(format);
}

function measure(
  fields: readonly LayoutField[],
  localeSlots: number,
  header: TableHeader,
): Pick<Candidate, 'fieldCount' | 'recordSize'> {
  const inline = fields.filter((field) => field.place === 'record');
  let cells = 0;
  let bytes = 0;
  let widest = 1;
  for (const { type, count, bits } of inline) {
    const size = type === 'locstring' && localeSlots > 1 ? localeSlots + 1 : count;
    if (type !== 'padding') cells += size;
    bytes += (size * bits) / 8;
    widest = Math.max(widest, bits / 8);
  }
  return {
    fieldCount: listsFields(header) ? inline.length : cells,
    recordSize: TAIL_PADDED_FORMATS.has(header.format) ? Math.ceil(bytes / widest) * widest : bytes,
  };
}

function placeId(fields: readonly LayoutField[], header: TableHeader): readonly LayoutField[] {
  const place = header.hasIdList ? 'id-list' : 'record';
  if (fields.every((field) => !field.isId || field.place === place)) return fields;
  return fields.map((field) => (field.isId ? { ...field, place } : field));
}

function hashedCandidates(layout: Layout, source: DefinitionSource, header: TableHeader): Candidate[] {
  const builds = intersectRanges(layout.builds, formatBuilds(header));
  const hasHash = layout.hashes.includes(header.layoutHash ?? '');
  const isEarlyLegion = source === 'builtin' && EARLY_LEGION_FORMATS.has(header.format) && builds.length > 0;
  const goesByCount = layout.hashes.length === 0 && (isEarlyLegion || source === 'dropped');
  if (!hasHash && !goesByCount && builds.length === 0) return [];

  const fields = hasHash || goesByCount ? placeId(layout.fields, header) : layout.fields;
  const size = measure(fields, 1, header);
  const fits = hasHash || (goesByCount && size.fieldCount === header.fieldCount);
  const known = builds.length > 0 ? builds : layout.builds;
  return [{ source, fields, hashes: layout.hashes, localeSlots: 1, builds: known, ...size, fits }];
}

function erasOf(layout: Layout, source: DefinitionSource, header: TableHeader): LocaleEra[] {
  const builds = intersectRanges(layout.builds, formatBuilds(header));
  const isLocalized = header.format === 'WDBC' && layout.fields.some((field) => field.type === 'locstring');
  const eras: LocaleEra[] = isLocalized
    ? LOCALE_ERAS.map((era) => ({ ...era, builds: intersectRanges(builds, era.builds) }))
    : [{ localeSlots: 1, builds }];
  // The user's own definition is tried whatever builds it names.
  return eras.filter((era) => era.builds.length > 0 || (source === 'dropped' && layout.hashes.length === 0));
}

function sizedCandidates(layout: Layout, source: DefinitionSource, header: TableHeader): Candidate[] {
  if (layout.fields.some((field) => field.place === 'relation-map')) return [];
  return erasOf(layout, source, header).map((era) => {
    const fields = placeId(layout.fields, header);
    const size = measure(fields, era.localeSlots, header);
    const countAgrees = header.matchBy === 'size' || size.fieldCount === header.fieldCount;
    const fits = countAgrees && size.recordSize === header.recordSize;
    return { source, fields, hashes: layout.hashes, ...era, ...size, fits };
  });
}

/** Every layout of a table that a file of this format could have, fitting or not, in source order. */
export function candidatesOf(table: string, header: TableHeader, definitions: Definitions): Candidate[] {
  const expand = listsFields(header) ? hashedCandidates : sizedCandidates;
  return DEFINITION_SOURCES.flatMap((source) => {
    const layouts = definitions[source].get(table.toLowerCase())?.layouts ?? [];
    return layouts.flatMap((layout) => expand(layout, source, header));
  });
}

export function buildsOf(candidates: readonly Candidate[]): BuildRange[] {
  return candidates.flatMap((candidate) => candidate.builds);
}
