import { listed, type Template } from './template';
import { templateOfRace, type Companion, type World } from './world';

export interface WorldNotice {
  readonly severity: 'info' | 'warning';
  /** `players` matters only where a race or a class is chosen. */
  readonly topic: 'templates' | 'players';
  readonly message: string;
  /** Finds the FactionTemplate rows concerned. */
  readonly filter?: string;
}

const WITHOUT: Readonly<Record<Companion, readonly [WorldNotice['topic'], string]>> = {
  Faction: ['templates', 'templates have no names and reputation is not counted'],
  FactionGroup: ['templates', 'the masks use the four usual group names'],
  ChrRaces: ['players', 'the classic races are offered'],
  ChrClasses: ['players', 'the classic classes are offered'],
};

const NAMED_IDS = 8;
// A longer list would pass the filter's limit of 4,096 characters.
const FILTERED_IDS = 350;

function someOf(values: readonly (number | string)[]): string {
  const rest = values.length - NAMED_IDS;
  return values.slice(0, NAMED_IDS).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function rowsNotice(message: string, templates: readonly Template[]): WorldNotice[] {
  const ids = [...new Set(templates.map(({ ref }) => ref.id))].slice(0, FILTERED_IDS);
  return ids.length > 0
    ? [{ severity: 'warning', topic: 'templates', message, filter: `ID=${ids.join(',')}` }]
    : [];
}

function duplicateIds({ templates }: World): WorldNotice[] {
  const seconds = templates.filter(({ ref }) => ref.key.endsWith('.2'));
  const ids = seconds.map(({ ref }) => ref.id);
  return rowsNotice(
    `Duplicate template IDs: ${someOf(ids)}. Every row is shown, the second of an ID as ${ids[0]}.2; a server keeps only one.`,
    seconds,
  );
}

function missingFactions(world: World): WorldNotice[] {
  if (world.lacking.includes('Faction')) return [];
  const missingIn = ({ faction, enemies, friends }: Template): number[] =>
    listed([faction, ...enemies, ...friends]).filter((id) => !world.factions.has(id));
  const affected = world.templates.filter((template) => missingIn(template).length > 0);
  const ids = [...new Set(affected.flatMap(missingIn))].sort((a, b) => a - b);
  return rowsNotice(
    `Templates name a Faction that does not exist: ${someOf(ids)}. The rules still match it by ID.`,
    affected,
  );
}

function racesWithoutTemplate(world: World): WorldNotice[] {
  const races = world.lacking.includes('ChrRaces')
    ? []
    : world.races.filter((race) => !templateOfRace(world, race));
  if (races.length === 0) return [];
  const names = someOf(races.map(({ name, template }) => `${name} (template ${template})`));
  return [
    {
      severity: 'warning',
      topic: 'players',
      message: `Left out, as their templates do not exist: ${names}.`,
    },
  ];
}

export function borrowedNotices(tables: readonly Companion[]): WorldNotice[] {
  const message = `The baseline supplies what the open files lack: ${tables.join(', ')}.`;
  return tables.length > 0 ? [{ severity: 'info', topic: 'templates', message }] : [];
}

/** `isOpen` tells a table that cannot be used from one that was not dropped. */
export function noticesOf(world: World, isOpen: (table: string) => boolean): WorldNotice[] {
  const lacking = world.lacking.map((table): WorldNotice => {
    const [topic, effect] = WITHOUT[table];
    return isOpen(table)
      ? { severity: 'warning', topic, message: `${table} cannot be read with a known layout, so ${effect}.` }
      : {
          severity: 'info',
          topic,
          message: `${table} is not open, so ${effect}. Drop ${table}.dbc to add it.`,
        };
  });
  return [...duplicateIds(world), ...missingFactions(world), ...racesWithoutTemplate(world), ...lacking];
}
