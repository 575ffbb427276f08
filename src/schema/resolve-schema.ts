import type { Notice } from '../formats/notice';
import type { TableFile } from '../formats/table-file';
import { applyMeaning } from './apply-meaning';
import { bindFields } from './bind-schema';
import { covers, parseBuildRanges } from './build';
import { chooseLayout, type ChosenLayout } from './choose-layout';
import { defaultLabel } from './default-label';
import type { Definitions } from './definitions';
import { candidatesOf } from './fit-layouts';
import { inferLayout } from './infer/infer-layout';
import { layoutNotices } from './layout-notices';
import { rankLayouts, unmatchedBuild, type MatchOptions } from './match-layout';
import { retypeFields } from './retype-fields';
import type { CellType, Schema } from './schema';
import { unlessRefused } from './unless-refused';

export interface ResolveOptions extends MatchOptions {
  /** The user's types, by column name. */
  readonly retyped?: Readonly<Record<string, CellType>>;
}

type Draft = Omit<Schema, 'notices'>;

const AZEROTHCORE_BUILDS = parseBuildRanges('3.3.5.12340');
const RETYPE_REFUSED: Notice = {
  kind: 'layout',
  severity: 'warning',
  message: 'The chosen column types are not applied: this file does not store those columns as 32-bit cells.',
};

function definedSchema(table: string, layout: ChosenLayout, definitions: Definitions): Draft {
  const { source, build, buildLabel, localeSlots } = layout;
  const builtin = definitions.builtin.get(table.toLowerCase());
  const { fields, usesWowdbdefs } = applyMeaning(layout.fields, { table, build, definitions });
  // A layout from elsewhere may lack the columns that the built-in label names.
  const fallbackLabel = source === 'builtin' && builtin?.label ? [] : defaultLabel(fields);
  const suitsServer =
    source === 'builtin' &&
    layout.extraCells === 0 &&
    covers(AZEROTHCORE_BUILDS, build ?? 0) &&
    covers(layout.builds, build ?? 0);
  return {
    table,
    about: builtin?.about,
    label: [...new Set([...(builtin?.label ?? []), ...fallbackLabel])],
    source,
    creditsWowdbdefs: source === 'wowdbdefs' || usesWowdbdefs,
    build,
    buildLabel,
    localeSlots,
    fields,
    azerothCore: suitsServer ? builtin?.azerothCore : undefined,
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
  const draft = layout ? definedSchema(table, layout, definitions) : inferredSchema(file, table, options);
  const notices = layoutNotices({ table, header, candidates, layout, options });
  if (Object.keys(retyped).length === 0) return { ...draft, notices };

  const fields = retypeFields(draft.fields, retyped, header, draft.localeSlots);
  const isReadable = unlessRefused(() => bindFields(file, fields, draft.localeSlots)) !== undefined;
  if (!isReadable) return { ...draft, notices: [...notices, RETYPE_REFUSED] };
  // The server would not read a retyped column as the user does.
  return { ...draft, fields, notices, azerothCore: undefined };
}
