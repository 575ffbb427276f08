/** Step 1 of a file's layout: every layout of its table that its format allows, and whether the header fits. */
import { headerTotals, isEarlyLegion, listsFields, type HeaderTotals } from '../formats/stored-fields';
import type { TableHeader } from '../formats/table-file';
import { storedFields } from './bind-fields';
import { intersectRanges, type BuildRange } from './build';
import { DEFINITION_SOURCES, type Definitions, type DefinitionSource } from './definitions';
import { formatBuilds, LOCALE_ERAS, type LocaleEra } from './releases';
import type { Layout, LayoutField } from './schema';

/** A layout as it would lie in one file. */
export interface Candidate extends LocaleEra, HeaderTotals {
  readonly source: DefinitionSource;
  readonly fields: readonly LayoutField[];
  readonly hashes: readonly string[];
  readonly fits: boolean;
}

function measure(fields: readonly LayoutField[], localeSlots: number, header: TableHeader): HeaderTotals {
  return headerTotals(storedFields(fields, localeSlots), header);
}

function placeId(fields: readonly LayoutField[], header: TableHeader): readonly LayoutField[] {
  const place = header.hasIdList ? 'id-list' : 'record';
  if (fields.every((field) => !field.isId || field.place === place)) return fields;
  return fields.map((field) => (field.isId ? { ...field, place } : field));
}

function hashedCandidates(layout: Layout, source: DefinitionSource, header: TableHeader): Candidate[] {
  const builds = intersectRanges(layout.builds, formatBuilds(header));
  const hasHash = layout.hashes.includes(header.layoutHash ?? '');
  // No layout hashes are on record for early Legion, so a built-in layout is taken on its field count.
  const lacksHash = source === 'builtin' && isEarlyLegion(header) && builds.length > 0;
  const goesByCount = layout.hashes.length === 0 && (lacksHash || source === 'dropped');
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
