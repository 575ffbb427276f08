import { groupBy } from '../../common/collections';
import { nameSome } from '../../common/wording';
import type { DumpFile } from '../../formats/dump/dump-tables';

interface Lineage {
  readonly name: string;
  /** The wider one that it belongs to. */
  readonly parent?: string;
  /** Columns that no other has, as `table.column`. Either part may be `*`. */
  readonly signs: string;
}

const TRINITY = 'AzerothCore or TrinityCore';
const MANGOS = 'MaNGOS';

/** A file is of the first with a sign in it. Many tables are the same in every core, and tell nothing. */
const LINEAGES: readonly Lineage[] = [
  {
    name: 'vMaNGOS',
    parent: MANGOS,
    signs:
      'creature_template.level_min faction_template.our_mask item_template.display_id quest_template.patch',
  },
  {
    name: 'AzerothCore',
    parent: TRINITY,
    signs:
      'creature_template.speed_swim creature.id1 factiontemplate_dbc.* spell_dbc.DispelType *.Name_Lang_enUS',
  },
  { name: 'TrinityCore', parent: TRINITY, signs: 'creature_template.StringId spell_dbc.StancesNot' },
  { name: 'MaNGOS for 3.3.5a', parent: MANGOS, signs: 'creature_template.DifficultyEntry1' },
  { name: 'MaNGOS for 2.4.3', parent: MANGOS, signs: 'creature_template.HeroicEntry' },
  { name: 'MaNGOS for 1.12', parent: MANGOS, signs: 'creature_template.Civilian' },
  {
    name: TRINITY,
    signs: `*.VerifiedBuild quest_template.LogTitle npc_trainer.SpellID trainer_spell.* creature_default_trainer.*
      quest_template_addon.* gameobject_template_addon.*`,
  },
  {
    name: MANGOS,
    signs:
      'creature_template.NpcFlags quest_template.ZoneOrSort npc_trainer.spellcost gameobject_template.faction',
  },
];

function lineageOf({ steps }: DumpFile): Lineage | undefined {
  const found = new Set<string>();
  // A dump may repeat one list of columns for each of its rows.
  const lists = new Set<string>();
  for (const step of steps) {
    if (step.kind === 'create')
      lists.add([step.table, ...step.declaration.columns.map(({ name }) => name)].join());
    if (step.kind === 'insert') lists.add([step.table, ...(step.columns ?? [])].join());
  }
  for (const list of lists) {
    const [table, ...columns] = list.toLowerCase().split(',');
    found.add(`${table}.*`);
    for (const column of columns) found.add(`${table}.${column}`).add(`*.${column}`);
  }
  return LINEAGES.find(({ signs }) =>
    signs
      .toLowerCase()
      .split(/\s+/)
      .some((sign) => found.has(sign)),
  );
}

/** A warning that names the files, if their columns show that they cannot be of one database. */
export function mixedCores(files: readonly DumpFile[]): string | undefined {
  const groups = groupBy(files, lineageOf);
  const found = LINEAGES.filter((lineage) => groups.has(lineage));
  const narrowest = found.filter(({ name }) => !found.some(({ parent }) => parent === name));
  if (narrowest.length < 2) return undefined;
  const lists = narrowest.map(
    (lineage) => `${lineage.name} (${nameSome((groups.get(lineage) ?? []).map(({ path }) => path))})`,
  );
  return `These dumps seem to be of different cores: ${lists.join('; ')}. They are read as one database, so rows and links may be wrong. Keep one core's files open.`;
}
