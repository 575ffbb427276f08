import type { Axis } from '../../meaning';
import type { TableDefinition } from '../../schema';
import { VANILLA_TO_WRATH } from '../eras';
import { defineTable, type TableSpec } from '../notation/define-table';
import { enumOf } from '../notation/readings';
import { CLASS_MASK, COMBAT_RATINGS } from '../shared-readings';

const SINCE_RATINGS = '2.0.0.5991-3.3.5.12340';
const SINCE_BASES = '2.0.0.6080-3.3.5.12340';
const SINCE_REGENERATION = '2.0.3.6299-3.3.5.12340';

const LEVEL: Axis = { name: 'Level', first: 1, count: 100 };

const CLASS: Axis = {
  name: 'Class',
  first: 1,
  count: 11,
  reading: enumOf({
    ...Object.fromEntries(CLASS_MASK.flags.map(({ bit, name }) => [bit + 1, name])),
    10: 'Unused',
  }),
};

const RATING: Axis = {
  name: 'Rating',
  first: 0,
  count: 32,
  reading: enumOf(COMBAT_RATINGS),
};

function indexedBy(...axes: Axis[]): Pick<TableSpec, 'label' | 'columns'> {
  return {
    columns: { Data: { builds: VANILLA_TO_WRATH, axes } },
    label: [axes.map(({ name, reading }) => (reading ? `{${name}}` : `${name} {${name}}`)).join(', ')],
  };
}

/** A list of floats with no IDs, in which a row's position says what it is for. */
function gameTable(
  name: string,
  builds: string,
  axes: Axis[],
  serverName: string,
  about: string,
): TableDefinition {
  return defineTable({
    name,
    about,
    ...indexedBy(...axes),
    layouts: [{ builds, columns: 'Data:float' }],
    serverNames: { Data: serverName },
  });
}

/** The figures in the game's formulas. */
export const GAME_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'GameTables',
    about: 'The size of each table of figures. The client has a few of them, as gt and the name.',
    label: ['{Name}'],
    layouts: [{ builds: SINCE_RATINGS, columns: 'Name:string NumRows NumColumns' }],
    columns: { NumRows: 'Mostly the levels.', NumColumns: 'Mostly the classes or ratings.' },
  }),
  gameTable(
    'gtBarberShopCostBase',
    '3.0.1.8334-3.3.5.12340',
    [LEVEL],
    'cost',
    "A barber's base price at each level, in copper.",
  ),
  gameTable(
    'gtChanceToMeleeCrit',
    SINCE_RATINGS,
    [CLASS, LEVEL],
    'ratio',
    'The melee crit chance from one point of agility, by class and level. 1 is 100%.',
  ),
  gameTable(
    'gtChanceToMeleeCritBase',
    SINCE_BASES,
    [CLASS],
    'base',
    "Each class's melee crit chance before agility. 1 is 100%.",
  ),
  gameTable(
    'gtChanceToSpellCrit',
    SINCE_RATINGS,
    [CLASS, LEVEL],
    'ratio',
    'The spell crit chance from one point of intellect, by class and level. 1 is 100%.',
  ),
  gameTable(
    'gtChanceToSpellCritBase',
    SINCE_BASES,
    [CLASS],
    'base',
    "Each class's spell crit chance before intellect. 1 is 100%.",
  ),
  gameTable(
    'gtCombatRatings',
    SINCE_RATINGS,
    [RATING, LEVEL],
    'ratio',
    'How much of a rating gives 1%, or one point of skill, at each level.',
  ),
  gameTable(
    'gtNPCManaCostScaler',
    '2.4.3.8606-3.3.5.12340',
    [LEVEL],
    'ratio',
    "How the cost and power of creatures' spells grow with level.",
  ),
  gameTable(
    'gtOCTRegenHP',
    SINCE_REGENERATION,
    [CLASS, LEVEL],
    'ratio',
    'The health regained for each of the first 50 points of spirit, by class and level.',
  ),
  gameTable(
    'gtOCTRegenMP',
    SINCE_REGENERATION,
    [CLASS, LEVEL],
    'ratio',
    'A factor of mana regeneration, by class and level. Servers do not read it.',
  ),
  gameTable(
    'gtRegenHPPerSpt',
    SINCE_REGENERATION,
    [CLASS, LEVEL],
    'ratio',
    'The health regained for each point of spirit past 50, by class and level.',
  ),
  gameTable(
    'gtRegenMPPerSpt',
    SINCE_REGENERATION,
    [CLASS, LEVEL],
    'ratio',
    'The mana regained for each point of spirit, by class and level. From 2.4 it is multiplied by the root of intellect.',
  ),
  defineTable({
    name: 'gtOCTClassCombatRatingScalar',
    about: 'Multiplies what each class gets from each rating.',
    ...indexedBy(CLASS, RATING),
    layouts: [{ builds: '3.1.0.9767-5.4.8.18414', columns: 'ID Data:float' }],
    serverNames: { Data: 'ratio' },
  }),
  defineTable({
    name: 'TeamContributionPoints',
    about: "Figures for honor, in 14 runs of 100 levels. Servers scale a quest's honor by the first.",
    ...indexedBy({ name: 'Run', first: 1, count: 14 }, LEVEL),
    layouts: [{ builds: '3.3.0.10958-4.2.0.14316', columns: 'ID Data:float' }],
    serverNames: { ID: 'entry', Data: 'value' },
  }),
];
