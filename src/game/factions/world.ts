import { FileError } from '../../common/errors';
import { formatCount } from '../../common/wording';
import { bitHex, bitNames, setBits, type BitNames } from '../../query/flag-bits';
import type { Links, Table } from '../../query/table';
import {
  readClasses,
  readFactions,
  readRaces,
  readTemplates,
  type Faction,
  type FactionRef,
  type PlayerClass,
  type Race,
} from './read-tables';
import type { Template } from './template';

const MAX_TEMPLATES = 20_000;

/** The tables beside FactionTemplate that the views read, each with a column without which it is of no use. */
const COMPANIONS = {
  Faction: 'ReputationIndex',
  FactionGroup: 'MaskID',
  ChrRaces: 'FactionID',
  ChrClasses: 'Name',
} as const;

const TEMPLATE_COLUMNS = ['ID', 'Faction', 'FactionGroup', 'FriendGroup', 'EnemyGroup', 'Enemies', 'Friend'];

export type Companion = keyof typeof COMPANIONS;
export const COMPANION_NAMES = Object.keys(COMPANIONS) as Companion[];

/** The faction tables of one set of files, read once. */
export interface World {
  readonly templateTable: Table;
  readonly factionTable: Table | undefined;
  /** In ascending ID. */
  readonly templates: readonly Template[];
  readonly byKey: ReadonlyMap<string, Template>;
  readonly factions: ReadonlyMap<number, Faction>;
  /** The playable races, whether or not their templates exist. */
  readonly races: readonly Race[];
  readonly classes: readonly PlayerClass[];
  readonly lacking: readonly Companion[];
  readonly groupBits: BitNames;
  readonly flagBits: BitNames;
  readonly reputationFlagBits: BitNames;
}

function namesOfBits(table: Table | undefined, column: string, links: Links): BitNames {
  const reading = table?.find(column)[0]?.meaning.reading;
  return reading?.kind === 'flags' || reading?.kind === 'mask' ? bitNames(reading, links) : new Map();
}

function checkTemplates(table: Table): void {
  if (table.rowCount > MAX_TEMPLATES) {
    const [count, limit] = [table.rowCount, MAX_TEMPLATES].map(formatCount);
    throw new FileError(
      'limit',
      `It has ${count} templates, and the matrix is limited to ${limit}. The table itself still opens.`,
    );
  }
  const missing = TEMPLATE_COLUMNS.filter((name) => table.find(name).length === 0);
  if (missing.length > 0) {
    throw new FileError(
      'unsupported',
      `Its layout has no column named ${missing.join(', ')}. Choose its build, or drop a .dbd file that fits it.`,
    );
  }
}

export function factionRef(world: Pick<World, 'factions'>, id: number): FactionRef {
  return world.factions.get(id)?.ref ?? { id, name: id === 0 ? 'No faction' : `Faction ${id}` };
}

/** Throws a `FileError` if the table is too long, or lacks a column that the rules read. */
export function readWorld(table: Table, links: Links): World {
  checkTemplates(table);
  const companion = (name: Companion): Table | undefined => {
    const found = links.table(name);
    return found?.find(COMPANIONS[name]).length ? found : undefined;
  };
  const factionTable = companion('Faction');
  const factions = factionTable ? readFactions(factionTable) : new Map<number, Faction>();
  const templates = readTemplates(table, (faction) => factionRef({ factions }, faction).name);
  return {
    templateTable: table,
    factionTable,
    templates,
    byKey: new Map(templates.map((template) => [template.ref.key, template])),
    factions,
    races: readRaces(companion('ChrRaces')),
    classes: readClasses(companion('ChrClasses')),
    lacking: COMPANION_NAMES.filter((name) => !companion(name)),
    groupBits: namesOfBits(table, 'FactionGroup', links),
    flagBits: namesOfBits(table, 'Flags', links),
    reputationFlagBits: namesOfBits(factionTable, 'ReputationFlags', links),
  };
}

/** The names of the bits that are set. One that has no name is given in hex. */
export function namesIn(names: BitNames, mask: number): string[] {
  return setBits(BigInt(mask >>> 0)).map((bit) => names.get(bit)?.name ?? bitHex(bit));
}

export function hasReputation(world: World, template: Template): boolean {
  return world.factions.get(template.faction)?.slots !== undefined;
}

export function templateOfRace(world: World, race: Race): Template | undefined {
  return world.byKey.get(String(race.template));
}
