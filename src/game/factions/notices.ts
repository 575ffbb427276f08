import { nameSome } from '../../common/wording';
import type { Notice } from '../../common/problem';
import { keyFields, missingKeys } from '../../query/checks';
import { valueIndex } from '../../query/keys';
import type { Template } from './template';
import { templateOfRace, type Companion, type World } from './world';

/** A notice of the kind `players` matters only where a race or a class is chosen. A filter is for FactionTemplate. */
export type FactionNotice = Notice<'templates' | 'players'>;

const WITHOUT: Readonly<Record<Companion, readonly [FactionNotice['kind'], string]>> = {
  Faction: ['templates', 'templates have no names and reputation is not counted'],
  FactionGroup: ['templates', 'the masks use the four usual group names'],
  ChrRaces: ['players', 'the classic races are offered'],
  ChrClasses: ['players', 'the classic classes are offered'],
};

const NAMED_IDS = 8;
// A longer list would pass the filter's limit of 4,096 characters.
const FILTERED_IDS = 350;

function rowsNotice(message: string, templateIds: readonly number[]): FactionNotice[] {
  const ids = [...new Set(templateIds)].slice(0, FILTERED_IDS);
  return ids.length > 0
    ? [{ severity: 'warning', kind: 'templates', message, filter: `ID=${ids.join(',')}` }]
    : [];
}

function duplicateIds({ templateTable: table }: World): FactionNotice[] {
  const ids = table.find('ID').flatMap((column) => valueIndex(table, column).repeated());
  return rowsNotice(
    `Duplicate template IDs: ${nameSome(ids, NAMED_IDS)}. Every row is shown, the second of an ID as ${ids[0]}.2; a server keeps only one.`,
    ids,
  );
}

function missingFactions({ templates, templateTable, factionTable }: World): FactionNotice[] {
  if (!factionTable) return [];
  const fields = keyFields(templateTable).filter(({ target }) => target === 'Faction');
  const missingIn = ({ record }: Template): number[] =>
    fields.flatMap((field) => missingKeys(field, record, factionTable));
  const affected = templates.filter((template) => missingIn(template).length > 0);
  const ids = [...new Set(affected.flatMap(missingIn))].sort((a, b) => a - b);
  return rowsNotice(
    `Templates name a Faction that does not exist: ${nameSome(ids, NAMED_IDS)}. The rules still match it by ID.`,
    affected.map(({ ref }) => ref.id),
  );
}

function racesWithoutTemplate(world: World): FactionNotice[] {
  const races = world.lacking.includes('ChrRaces')
    ? []
    : world.races.filter((race) => !templateOfRace(world, race));
  if (races.length === 0) return [];
  const names = nameSome(
    races.map(({ name, template }) => `${name} (template ${template})`),
    NAMED_IDS,
  );
  return [
    {
      severity: 'warning',
      kind: 'players',
      message: `Left out, as their templates do not exist: ${names}.`,
    },
  ];
}

export function borrowedNotices(tables: readonly Companion[]): FactionNotice[] {
  const message = `The baseline supplies what the open files lack: ${tables.join(', ')}.`;
  return tables.length > 0 ? [{ severity: 'info', kind: 'templates', message }] : [];
}

/** `isOpen` tells a table that cannot be used from one that was not dropped. */
export function noticesOf(world: World, isOpen: (table: string) => boolean): FactionNotice[] {
  const lacking = world.lacking.map((table): FactionNotice => {
    const [kind, effect] = WITHOUT[table];
    return isOpen(table)
      ? { severity: 'warning', kind, message: `${table} cannot be read with a known layout, so ${effect}.` }
      : {
          severity: 'info',
          kind,
          message: `${table} is not open, so ${effect}. Drop ${table}.dbc to add it.`,
        };
  });
  return [...duplicateIds(world), ...missingFactions(world), ...racesWithoutTemplate(world), ...lacking];
}
