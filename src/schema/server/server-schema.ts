import type { TableFile } from '../../formats/table-file';
import type { ColumnMeaning } from '../meaning';
import type { Schema, SchemaField } from '../schema';
import { CREATURE_TABLES } from './creatures';
import type { Core, ServerTableSpec } from './notation';
import { OBJECT_TABLES } from './objects';
import { PLACE_AND_SPELL_TABLES } from './places-and-spells';
import { QUEST_AND_ITEM_TABLES } from './quests-and-items';

/** A table of a dump, as far as its meaning depends on it. */
export interface ServerTableFacts {
  readonly name: string;
  readonly columns: readonly string[];
  readonly declaration?: {
    readonly key: readonly string[];
    readonly columns: readonly { readonly comment?: string }[];
  };
}

export const SERVER_TABLES: ReadonlyMap<string, ServerTableSpec> = new Map(
  [...CREATURE_TABLES, ...OBJECT_TABLES, ...QUEST_AND_ITEM_TABLES, ...PLACE_AND_SPELL_TABLES].flatMap(
    (spec) => spec.names.split(' ').map((name) => [name, spec] as const),
  ),
);

const UNKNOWN_CORE: Core = { name: 'AzerothCore or TrinityCore', family: 'trinity', isVanilla: false };

/** The first core with one of whose columns `creature_template` has. Every schema drifts, so positions tell nothing. */
const CORES: readonly (Core & { readonly signs: string })[] = [
  { name: 'vMaNGOS', family: 'mangos', isVanilla: true, signs: 'level_min npc_flags patch' },
  { name: 'AzerothCore', family: 'trinity', isVanilla: false, signs: 'detection_range speed_swim' },
  { name: 'MaNGOS for 3.3.5a', family: 'mangos', isVanilla: false, signs: 'DifficultyEntry1' },
  { name: 'MaNGOS for 2.4.3', family: 'mangos', isVanilla: false, signs: 'HeroicEntry heroic_entry' },
  { name: 'MaNGOS Zero', family: 'mangos', isVanilla: true, signs: 'FactionAlliance' },
  { name: 'cMaNGOS', family: 'mangos', isVanilla: true, signs: 'NpcFlags ExtraFlags' },
  { name: 'TrinityCore', family: 'trinity', isVanilla: false, signs: 'StringId' },
  { name: 'MaNGOS for 1.12', family: 'mangos', isVanilla: true, signs: 'civilian' },
];

const NAME_COLUMNS: readonly string[] = [
  '{name}',
  '{title}',
  '{Name_Lang_enUS}',
  '{comment}',
  '{description}',
];

function hasColumn({ columns }: Pick<ServerTableFacts, 'columns'>, name: string): boolean {
  return columns.some((column) => column.toLowerCase() === name.toLowerCase());
}

export function coreOf(creatures: Pick<ServerTableFacts, 'columns'>): Core {
  return (
    CORES.find(({ signs }) => signs.split(' ').some((name) => hasColumn(creatures, name))) ?? UNKNOWN_CORE
  );
}

function specOf({ name }: ServerTableFacts): ServerTableSpec | undefined {
  return SERVER_TABLES.get(name.toLowerCase());
}

/** The columns of the primary key, or none where nothing tells. */
export function primaryKey(table: ServerTableFacts): readonly string[] {
  if (table.declaration) return table.declaration.key;
  if (/_dbc$/i.test(table.name)) return table.columns.filter((name) => /^(id|column_1)$/i.test(name));
  const keys = specOf(table)?.keys.map((names) => names.split(' ')) ?? [];
  return keys.find((names) => names.every((name) => hasColumn(table, name))) ?? [];
}

function plain(name: string): string {
  return name.toLowerCase().replaceAll('_', '');
}

/** One for each column. */
export function serverMeanings(table: ServerTableFacts): ColumnMeaning[] {
  const core = coreOf(table);
  const specs = new Map(
    Object.entries(specOf(table)?.columns ?? {}).flatMap(([names, spec]) => {
      const chosen = typeof spec === 'function' ? spec(core) : spec;
      const meaning =
        typeof chosen === 'string' ? { about: chosen } : 'kind' in chosen ? { reading: chosen } : chosen;
      return names.split(' ').map((name) => [plain(name), meaning] as const);
    }),
  );
  return table.columns.map((name, at) => ({
    about: table.declaration?.columns[at]?.comment,
    ...(specs.get(plain(name)) ?? specs.get(plain(name).replace(/\d+$/, '#'))),
  }));
}

/** The schema of a table that `packTable` made. */
export function serverSchema(table: ServerTableFacts, file: TableFile): Schema {
  const spec = specOf(table);
  const key = primaryKey(table);
  // vMaNGOS keeps a row for each patch or build under one ID.
  const [id, ...rest] = key.filter((name) => !/^(patch|build)$/i.test(name));
  const meanings = serverMeanings(table);
  const fields = file.describe().map(({ certain, ...field }, at): SchemaField => {
    const name = table.columns[at] ?? '';
    const isId =
      rest.length === 0 &&
      name.toLowerCase() === id?.toLowerCase() &&
      field.type === 'int' &&
      field.bits === 32;
    return {
      ...field,
      name,
      isId,
      isArray: false,
      keepsSign: true,
      isGuess: !certain,
      meanings: meanings.slice(at, at + 1),
    };
  });
  return {
    table: `world.${table.name}`,
    about: spec?.about,
    label: spec?.label ?? NAME_COLUMNS,
    source: 'server',
    creditsWowdbdefs: false,
    buildLabel: table.name.toLowerCase() === 'creature_template' ? coreOf(table).name : undefined,
    localeSlots: 1,
    key,
    fields,
    notices: [],
  };
}
