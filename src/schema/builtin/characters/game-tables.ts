import type { TableDefinition } from '../../schema';
import { defineTable } from '../notation/define-table';

const SINCE_RATINGS = '2.0.0.5991-3.3.5.12340';
const SINCE_BASES = '2.0.0.6080-3.3.5.12340';
const SINCE_REGENERATION = '2.0.3.6299-3.3.5.12340';

/** A list of floats with no IDs, in which a row's position says what it is for. */
function gameTable(name: string, builds: string, serverName: string, about: string): TableDefinition {
  return defineTable({
    name,
    about,
    layouts: [{ builds, columns: 'Data:float' }],
    columns: {},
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
    'cost',
    "A barber's base price at each level, in copper.",
  ),
  gameTable(
    'gtChanceToMeleeCrit',
    SINCE_RATINGS,
    'ratio',
    'The melee crit chance from one point of agility, by class and level. 1 is 100%.',
  ),
  gameTable(
    'gtChanceToMeleeCritBase',
    SINCE_BASES,
    'base',
    "Each class's melee crit chance before agility. 1 is 100%.",
  ),
  gameTable(
    'gtChanceToSpellCrit',
    SINCE_RATINGS,
    'ratio',
    'The spell crit chance from one point of intellect, by class and level. 1 is 100%.',
  ),
  gameTable(
    'gtChanceToSpellCritBase',
    SINCE_BASES,
    'base',
    "Each class's spell crit chance before intellect. 1 is 100%.",
  ),
  gameTable(
    'gtCombatRatings',
    SINCE_RATINGS,
    'ratio',
    'How much of a rating gives 1%, or one point of skill, at each level.',
  ),
  gameTable(
    'gtNPCManaCostScaler',
    '2.4.3.8606-3.3.5.12340',
    'ratio',
    "How the cost and power of creatures' spells grow with level.",
  ),
  gameTable(
    'gtOCTRegenHP',
    SINCE_REGENERATION,
    'ratio',
    'The health regained for each of the first 50 points of spirit, by class and level.',
  ),
  gameTable(
    'gtOCTRegenMP',
    SINCE_REGENERATION,
    'ratio',
    'A factor of mana regeneration, by class and level. Servers do not read it.',
  ),
  gameTable(
    'gtRegenHPPerSpt',
    SINCE_REGENERATION,
    'ratio',
    'The health regained for each point of spirit past 50, by class and level.',
  ),
  gameTable(
    'gtRegenMPPerSpt',
    SINCE_REGENERATION,
    'ratio',
    'The mana regained for each point of spirit, by class and level. From 2.4 it is multiplied by the root of intellect.',
  ),
  defineTable({
    name: 'gtOCTClassCombatRatingScalar',
    about: 'Multiplies what each class gets from each rating.',
    layouts: [{ builds: '3.1.0.9767-5.4.8.18414', columns: 'ID Data:float' }],
    columns: {},
    serverNames: { Data: 'ratio' },
  }),
  defineTable({
    name: 'TeamContributionPoints',
    about:
      "The honor that a kill is worth, in 14 runs of 100 levels. Servers scale a quest's honor by the first.",
    layouts: [{ builds: '3.3.0.10958-4.2.0.14316', columns: 'ID Data:float' }],
    columns: {},
    serverNames: { ID: 'entry', Data: 'value' },
  }),
];
