import type { TableDefinition } from '../../table-definition';
import { type ColumnSpecs, defineTable } from '../notation/define-table';
import { flags, key } from '../notation/readings';
import { CLASS_MASK, RACE_MASK } from '../player-masks';
import { EXPANSION, REPUTATION_RANK } from '../shared-readings';
import { FACTION_DB2_LAYOUTS } from './faction-db2-layouts';
import { FACTION_LAYOUTS } from './faction-layouts';

const REPUTATION_FLAGS = flags({
  0x1: { name: 'Visible', about: 'Listed in the reputation pane from the start.' },
  0x2: { name: 'At war', about: 'The player starts at war with it.' },
  0x4: { name: 'Hidden', about: 'Reputation is kept, but not listed.' },
  0x8: { name: 'Forced invisible', about: 'Never becomes visible.' },
  0x10: { name: 'Forced peace', about: 'The player cannot declare war on it.' },
  0x20: { name: 'Inactive', about: 'Listed among the inactive factions.' },
  0x40: { name: 'Rival', about: 'One of two factions that compete for the player.' },
});

/** From 12.0.5 each slot's race mask is a column of two words. */
function splitRaceMasks(): ColumnSpecs {
  return Object.fromEntries(
    [0, 1, 2, 3].flatMap((slot) => [
      [`ReputationRaceMasks${slot}`, { about: `The races of slot ${slot}.`, reading: RACE_MASK }],
      [
        `ReputationRaceMasks${slot}_1`,
        { about: `The races of slot ${slot}, from bit 32.`, reading: flags() },
      ],
    ]),
  );
}

export const FACTION: TableDefinition = defineTable({
  name: 'Faction',
  about: 'Named factions and the reputation that a new character has with each.',
  label: ['{Name_lang}'],
  layouts: [...FACTION_LAYOUTS, ...FACTION_DB2_LAYOUTS],
  columns: {
    ID: "The Faction ID. A creature's faction in a server database is not this, but a FactionTemplate ID.",
    ReputationIndex:
      "Its place in a player's list of reputations, or −1 for none. With a place, rank decides how it treats players.",
    ReputationRaceMask: {
      about: 'The races of each slot. The first slot that fits both race and class applies.',
      reading: RACE_MASK,
    },
    ReputationClassMask: { about: 'The classes of each slot. 0 fits every class.', reading: CLASS_MASK },
    ReputationBase:
      'The starting reputation of each slot. Ranks begin at: Hated −42,000, Hostile −6,000, ' +
      'Unfriendly −3,000, Neutral 0, Friendly 3,000, Honored 9,000, Revered 21,000, Exalted 42,000.',
    ReputationFlags: { about: 'The starting state of each slot.', reading: REPUTATION_FLAGS },
    ReputationMax: 'The most reputation that each slot can reach.',
    ParentFactionID: { about: 'The faction that it is listed under.', reading: key('Faction') },
    ParentFactionMod: 'The share of reputation that spills over: first into this faction, then out of it.',
    ParentFactionCap: {
      about: 'The highest rank at which reputation still spills over.',
      reading: REPUTATION_RANK,
    },
    Name_lang: 'The name that players see.',
    Description_lang: 'The text in the reputation pane.',
    Expansion: { about: 'The expansion that it belongs to.', reading: EXPANSION },
    Flags: flags(),
    ParagonFactionID: { about: 'The faction that counts reputation past Exalted.', reading: key('Faction') },
    RenownFactionID: key('Faction'),
    RenownCurrencyID: { about: 'The currency that counts its renown.', reading: key('CurrencyTypes') },
    ...splitRaceMasks(),
    FriendshipRepID: { about: 'Ranks that replace the usual ones.', reading: key('FriendshipReputation') },
  },
  azerothCore: { unsigned: [] },
});
