import type { TableDefinition } from '../../schema';
import { untilWrath, VANILLA_TO_WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, MONEY } from '../notation/readings';
import { itemId } from '../shared-readings';

const TOKENS = 'ItemID[5] ItemCount[5] RequiredArenaRating';
const HONOR = '{HonorPoints:filled} honor';
const ARENA = '{ArenaPoints:filled} arena points';
const FIRST_ITEM = '{ItemCount_0:filled} × {ItemID_0:item}';
const SECOND_ITEM = '{ItemCount_1:filled} × {ItemID_1:item}';

/** What items cost to buy, repair and auction. */
export const PRICE_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'ItemExtendedCost',
    about: "A price in honor, arena points or tokens. A vendor's ExtendedCost is one of these.",
    label: [
      `${HONOR}, ${ARENA}`,
      `${HONOR}, ${FIRST_ITEM}`,
      `${ARENA}, ${FIRST_ITEM}`,
      `${FIRST_ITEM}, ${SECOND_ITEM}, {ItemCount_2:filled} × …`,
      `${FIRST_ITEM}, ${SECOND_ITEM}`,
      HONOR,
      ARENA,
      FIRST_ITEM,
    ],
    layouts: [
      { builds: '2.3.0.7561-3.0.1.8391', columns: `ID HonorPoints ArenaPoints ${TOKENS}` },
      {
        builds: '3.2.2.10192-4.0.0.11792',
        columns: `ID HonorPoints ArenaPoints ArenaBracket ${TOKENS} ItemPurchaseGroup`,
      },
    ],
    columns: {
      ArenaBracket: untilWrath(
        'The teams in which the rating counts.',
        enumOf({ 0: 'Any team', 1: '3v3 or 5v5', 2: '5v5' }),
      ),
      ItemID: itemId('The tokens to hand over.'),
      RequiredArenaRating: 'The personal and team rating that the buyer needs.',
      ItemPurchaseGroup: { builds: VANILLA_TO_WRATH, reading: key('ItemPurchaseGroup') },
    },
    serverNames: {
      HonorPoints: 'reqhonorpoints',
      ArenaPoints: 'reqarenapoints',
      ArenaBracket: 'reqarenaslot',
      ItemID: 'reqitem',
      ItemCount: 'reqitemcount',
      RequiredArenaRating: 'reqpersonalarenarating',
    },
  }),
  defineTable({
    name: 'ItemCondExtCosts',
    about: 'Prices that change with the arena season.',
    label: ['Season {ArenaSeason}: {ItemExtendedCostEntry}', 'Season {ArenaSeason}'],
    layouts: [
      { builds: '2.3.0.7561-4.2.0.14316', columns: 'ID CondExtendedCost ItemExtendedCostEntry ArenaSeason' },
    ],
    columns: {
      CondExtendedCost: "The number that an item's rows share.",
      ItemExtendedCostEntry: key('ItemExtendedCost'),
    },
  }),
  defineTable({
    name: 'ItemPurchaseGroup',
    about: 'Items that a price can treat as one group.',
    label: ['{Name_lang}'],
    layouts: [{ builds: '3.0.1.8471-5.4.8.18414', columns: 'ID ItemID[8] Name_lang' }],
    columns: { ItemID: key('Item') },
  }),
  defineTable({
    name: 'CurrencyTypes',
    about: 'The items that are kept in the currency tab instead of in bags.',
    label: ['Item {ItemID:stored}'],
    layouts: [{ builds: '3.0.1.8622-4.0.0.11792', columns: 'ID ItemID CategoryID BitIndex' }],
    columns: {
      ItemID: key('Item'),
      CategoryID: key('CurrencyCategory'),
      BitIndex: "Its bit in a character's known currencies, from 1.",
    },
    serverNames: { CategoryID: 'Category' },
  }),
  defineTable({
    name: 'CurrencyCategory',
    about: 'The headings of the currency tab.',
    label: ['{Name_lang}'],
    layouts: [{ builds: '3.0.1.8622-4.3.4.15595', columns: 'ID Flags Name_lang' }],
    columns: { Flags: untilWrath('Only the heading Unused has any.', flags()) },
  }),
  defineTable({
    name: 'DurabilityCosts',
    about: "What one point of durability costs to repair. The ID is the item's level.",
    label: ['Item level {ID}'],
    layouts: [
      { builds: '0.12.0.3988-4.3.4.15595', columns: 'ID WeaponSubClassCost[21] ArmorSubClassCost[8]' },
    ],
    columns: {
      WeaponSubClassCost: { about: 'One for each subclass of weapon in ItemSubClass.', reading: MONEY },
      ArmorSubClassCost: {
        about: 'One for each subclass of armor: 1 is cloth, 2 leather, 3 mail, 4 plate and 6 shields.',
        reading: MONEY,
      },
    },
    serverNames: { ID: 'Itemlvl' },
  }),
  defineTable({
    name: 'DurabilityQuality',
    about: "Multiplies a repair's price by the item's quality. Servers read row 2 × (quality + 1).",
    label: ['× {Data}'],
    layouts: [{ builds: '0.12.0.3988-4.3.4.15595', columns: 'ID Data:float' }],
    columns: {},
    serverNames: { Data: 'quality_mod' },
  }),
  defineTable({
    name: 'AuctionHouse',
    about: 'The auction houses and their fees.',
    label: ['{Name_lang}'],
    layouts: [
      { builds: '0.8.0.3734-4.3.4.15595', columns: 'ID FactionID DepositRate ConsignmentRate Name_lang' },
    ],
    columns: {
      FactionID: key('Faction'),
      DepositRate: "The percentage of an item's vendor price that the deposit is figured from.",
      ConsignmentRate: 'The percentage of the winning bid that the house keeps.',
    },
    serverNames: {
      ID: 'houseId',
      FactionID: 'faction',
      DepositRate: 'depositPercent',
      ConsignmentRate: 'cutPercent',
    },
  }),
];
