import { unlessRefused } from '../common/errors';
import type { Notice } from '../common/problem';
import type { TableFile, TableHeader } from '../formats/table-file';
import { applyMeaning } from './apply-meaning';
import { bindFields } from './bind-fields';
import { covers } from './build';
import {
  chooseLayout,
  rankLayouts,
  unmatchedBuild,
  type ChosenLayout,
  type MatchOptions,
} from './choose-layout';
import type { Definitions } from './definitions';
import { candidatesOf } from './fit-layouts';
import { inferLayout } from './infer/infer-layout';
import { layoutNotices } from './layout-notices';
import { readingsIn, type RowLabel } from './meaning';
import { otherNamesOf } from './other-names';
import { retypeFields } from './retype-fields';
import type { CellType, LayoutField, Schema } from './schema';

const PATH_NAME = /path|file|model|texture/i;
/** From the best name for a row to the worst. */
const PREFERRED_NAMES: readonly RegExp[] = [
  /^name_lang$/i,
  /^name$/i,
  /^(title|display(name)?)(_lang)?$/i,
  /name\w*_lang$/i,
  /name$/i,
  /_lang$/i,
  PATH_NAME,
  /./,
];
// Further ones are fallbacks for rows whose first text is empty.
const MAX_TEMPLATES = 3;

/** Names rows by the text columns that sound most like a name. */
function defaultLabel(fields: readonly LayoutField[]): RowLabel {
  const texts = fields
    .filter(({ type }) => type === 'string' || type === 'locstring')
    .map(({ name }) => name);
  const ranked = new Set(PREFERRED_NAMES.flatMap((pattern) => texts.filter((name) => pattern.test(name))));
  return [...ranked]
    .slice(0, MAX_TEMPLATES)
    .map((name) => (PATH_NAME.test(name) ? `{${name}:file}` : `{${name}}`));
}

export interface ResolveOptions extends MatchOptions {
  /** The user's types, by column name. */
  readonly retyped?: Readonly<Record<string, CellType>>;
}

type Draft = Omit<Schema, 'notices'>;

const RETYPE_REFUSED: Notice = {
  kind: 'layout',
  severity: 'warning',
  message: 'The chosen column types are not applied: this file does not store those columns as 32-bit cells.',
};

function definedSchema(
  table: string,
  header: TableHeader,
  layout: ChosenLayout,
  definitions: Definitions,
): Draft {
  const { source, build, buildLabel, localeSlots } = layout;
  const builtin = definitions.builtin.get(table.toLowerCase());
  const { fields, usesWowdbdefs } = applyMeaning(layout.fields, { table, build, definitions });
  // A layout from elsewhere may lack the columns that the built-in label names.
  const fallbackLabel = source === 'builtin' && builtin?.label ? [] : defaultLabel(fields);
  return {
    table,
    about: builtin?.about,
    label: [...new Set([...(builtin?.label ?? []), ...fallbackLabel])],
    limits: builtin?.limits?.filter(({ builds }) => covers(builds, build ?? 0)),
    source,
    creditsWowdbdefs: source === 'wowdbdefs' || usesWowdbdefs,
    build,
    buildLabel,
    localeSlots,
    fields,
    otherNames: builtin && otherNamesOf({ fields, localeSlots, source }, builtin, header),
    isStockLayout: source === 'builtin' && layout.extraCells === 0 && covers(layout.builds, build ?? 0),
  };
}

function inferredSchema(file: TableFile, table: string, options: MatchOptions): Draft {
  const { build, buildLabel } = unmatchedBuild(file.header, options);
  const { fields, localeSlots } = inferLayout(file);
  // Throws if even the file's own description cannot be read.
  bindFields(file, fields, localeSlots);
  return {
    table,
    about: options.definitions.builtin.get(table.toLowerCase())?.about,
    label: defaultLabel(fields),
    source: 'inferred',
    creditsWowdbdefs: false,
    build,
    buildLabel,
    localeSlots,
    fields,
  };
}

/** The best schema for a file, judged on a sample of its rows. Throws a `FileError` if there is none. */
export function resolveSchema(file: TableFile, table: string, options: ResolveOptions): Schema {
  const { header } = file;
  const { definitions, retyped = {} } = options;
  const candidates = candidatesOf(table, header, definitions);
  const layout = chooseLayout(file, rankLayouts(candidates, header, options));
  const draft = layout
    ? definedSchema(table, header, layout, definitions)
    : inferredSchema(file, table, options);
  const notices = layoutNotices({ table, header, candidates, layout, options });
  if (Object.keys(retyped).length === 0) return { ...draft, notices };

  const fields = retypeFields(draft, retyped, header);
  const isReadable = unlessRefused(() => bindFields(file, fields, draft.localeSlots)) !== undefined;
  if (!isReadable) return { ...draft, notices: [...notices, RETYPE_REFUSED] };
  return { ...draft, fields, notices, isStockLayout: false };
}

/** The tables, in lower case, that a file may point into, judged by its header alone. */
export function likelyTargets(table: string, header: TableHeader, options: MatchOptions): Set<string> {
  const { definitions } = options;
  const readings = rankLayouts(candidatesOf(table, header, definitions), header, options)
    .flatMap(({ fields, build }) => applyMeaning(fields, { table, build, definitions }).fields)
    .flatMap((field) => field.meanings.flatMap(readingsIn));
  return new Set(readings.flatMap((reading) => ('table' in reading ? [reading.table.toLowerCase()] : [])));
}

/** The names that a file's columns are likely to have, judged by its header alone. An array gives its first. */
export function likelyColumns(table: string, header: TableHeader, options: MatchOptions): string[] {
  const [layout] = rankLayouts(candidatesOf(table, header, options.definitions), header, options);
  return (layout?.fields ?? [])
    .filter(({ type }) => type !== 'padding')
    .map(({ name, isArray }) => (isArray ? `${name}_0` : name));
}
