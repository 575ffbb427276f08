import type { TableDefinition } from '../../schema';
import { defineTable, type ColumnSpecs, type LayoutSpec } from '../notation/define-table';
import { flags, key, orAll, prefixed } from '../notation/readings';
import { CLASS_MASK, EXPANSION, RACE_MASK, REPUTATION_RANK } from '../shared-readings';

const TEXTS = 'Name_lang Description_lang';
const RACES_AND_TEXTS = `ReputationRaceMask[4]:i64 ${TEXTS}`;

const LEGION_AMOUNTS = 'ReputationBase[4] ParentFactionMod[2]:float';
const LEGION_SLOTS = `ReputationMax[4] ReputationIndex:i16 ReputationClassMask[4]:u16 ReputationFlags[4]:u16
  ParentFactionID:u16`;
const LEGION_START = `ID ReputationRaceMask[4] ${LEGION_AMOUNTS} ${TEXTS} ${LEGION_SLOTS}`;
const LEGION_END = 'ParagonFactionID:u16 ParentFactionCap[2]:u8 Expansion:u8 FriendshipRepID:u8 Flags:u8';

const PLACE = 'ReputationIndex:i16 ParentFactionID:u16 Expansion:u8';
const DB2_SLOTS = `ReputationClassMask[4]:i16 ReputationFlags[4]:u16 ReputationBase[4] ReputationMax[4]
  ParentFactionMod[2]:float ParentFactionCap[2]:u8`;
const RENOWN = 'ParagonFactionID:u16 RenownFactionID RenownCurrencyID';
const SPLIT_RACES =
  'ReputationRaceMasks0[2] ReputationRaceMasks1[2] ReputationRaceMasks2[2] ReputationRaceMasks3[2]';

const BEFORE_RENOWN = `${PLACE} FriendshipRepID:u32 Flags:u8 ParagonFactionID:u16 ${DB2_SLOTS}`;
const RETAIL = `${PLACE} FriendshipRepID:u32 Flags ${RENOWN} ${DB2_SLOTS}`;
const CLASSIC = `${PLACE} FriendshipRepID:u8 Flags ${RENOWN} ${DB2_SLOTS}`;

/** Legion and later. Layouts that only test builds had are left to WoWDBDefs. */
const FACTION_DB2_LAYOUTS: readonly LayoutSpec[] = [
  {
    builds: '7.0.3.21846-7.1.5.23420',
    columns: `${LEGION_START} ParentFactionCap[2]:u8 Expansion:u8 Flags:u8 FriendshipRepID:u8`,
  },
  { builds: '7.2.0.23436-7.2.5.24742', columns: `${LEGION_START} ${LEGION_END}` },
  {
    hashes: 'B9B47D44 4208D7B7',
    builds: '7.3.0.24473-7.3.2.25549',
    columns: `${LEGION_START} ${LEGION_END}`,
  },
  {
    hashes: '6BFE8737',
    builds: '7.3.5.25928-8.0.1.25902, 1.13.0.28211',
    columns: `${RACES_AND_TEXTS} ID ${LEGION_AMOUNTS} ${LEGION_SLOTS} ${LEGION_END}`,
  },
  {
    hashes: '86FE2D69 B7AB2004',
    builds: '8.0.1.26788-8.0.1.28153, 1.13.2.30073-1.13.7.39692, 3.4.0.43659-3.4.0.47659',
    columns: `${RACES_AND_TEXTS} ID ${PLACE} FriendshipRepID:u8 Flags:u8 ParagonFactionID:u16 ${DB2_SLOTS}`,
  },
  {
    hashes: 'B6C3CC81 451E56EC 2A4EC384',
    builds: '8.1.0.27826-9.1.0.38524, 1.14.0.39802-1.14.3.49821, 2.5.1.38043-2.5.4.44833',
    columns: `${RACES_AND_TEXTS} ID ${BEFORE_RENOWN}`,
  },
  {
    hashes: 'CA98EC6B EB3D0F9B',
    builds: '9.1.0.38549-10.0.0.44167',
    columns: `(ID) ${RACES_AND_TEXTS} ${BEFORE_RENOWN}`,
  },
  { hashes: 'BE1F09D5', builds: '10.0.0.44840-11.0.0.54361', columns: `(ID) ${RACES_AND_TEXTS} ${RETAIL}` },
  { hashes: 'CD0F0C19', builds: '11.0.0.54464-12.0.1.66838', columns: `(ID) ${RACES_AND_TEXTS} ${RETAIL}` },
  {
    hashes: '8119728D',
    builds: '12.0.5.66330-12.0.5.67823',
    columns: `(ID) ${RACES_AND_TEXTS} ${RETAIL} ${SPLIT_RACES}`,
  },
  {
    hashes: 'E7553DC7',
    builds: '12.0.7.67227-12.1.0.69404',
    columns: `(ID) ${TEXTS} ${RETAIL} ${SPLIT_RACES}`,
  },
  {
    hashes: '767B5394 E3A94265',
    builds:
      '1.14.4.50252-1.15.8.67156, 2.5.5.64508-2.5.5.68101, 3.4.1.46722-3.80.1.68805, 4.4.0.53627-5.5.3.67509',
    columns: `${RACES_AND_TEXTS} ID ${CLASSIC}`,
  },
  {
    hashes: '11322013',
    builds:
      '1.15.9.68808-1.15.9.69109, 2.5.5.68575-2.5.6.69110, 3.80.2.68943-3.80.2.69077, 5.5.4.67090-5.5.4.69383',
    columns: `${TEXTS} ID ${CLASSIC} ${SPLIT_RACES}`,
  },
];

const SLOTS = 'ID ReputationIndex ReputationRaceMask[4] ReputationClassMask[4] ReputationBase[4]';
const WRATH = `${SLOTS} ReputationFlags[4] ParentFactionID ParentFactionMod[2]:float ParentFactionCap[2] ${TEXTS}`;

const FACTION_LAYOUTS: readonly LayoutSpec[] = [
  { builds: '0.5.3.3368-0.9.1.3810', columns: `${SLOTS} Name_lang` },
  { builds: '0.10.0.3892-1.1.2.4125', columns: `${SLOTS} ParentFactionID Name_lang` },
  { builds: '1.2.0.4147-1.3.1.4297', columns: `${SLOTS} ReputationFlags[4] ParentFactionID Name_lang` },
  { builds: '1.4.0.4341-3.2.2.10505', columns: `${SLOTS} ReputationFlags[4] ParentFactionID ${TEXTS}` },
  { builds: '3.3.0.10958-4.0.0.11792', columns: WRATH },
  { builds: '4.0.0.11927-5.1.0.16357', columns: `${WRATH} Expansion` },
  { builds: '5.2.0.16516-5.3.0.17116', columns: `${WRATH} Expansion Flags` },
  { builds: '5.4.0.17266-6.2.4.21742', columns: `${WRATH} Expansion Flags FriendshipRepID` },
];

const REPUTATION_FLAGS = flags(
  prefixed('FACTION_FLAG_', {
    0x1: { name: 'Visible', about: 'Listed in the reputation pane from the start.', constant: 'VISIBLE' },
    0x2: { name: 'At war', about: 'The player starts at war with it.', constant: 'AT_WAR' },
    0x4: { name: 'Hidden', about: 'Reputation is kept, but not listed.', constant: 'HIDDEN' },
    0x8: { name: 'Forced invisible', about: 'Never becomes visible.', constant: 'INVISIBLE_FORCED' },
    0x10: { name: 'Forced peace', about: 'The player cannot declare war on it.', constant: 'PEACE_FORCED' },
    0x20: { name: 'Inactive', about: 'Listed among the inactive factions.', constant: 'INACTIVE' },
    0x40: { name: 'Rival', about: 'One of two factions that compete for the player.', constant: 'RIVAL' },
    0x80: {
      name: 'Special',
      about: 'On the capitals of each side and their allies in Northrend.',
      constant: 'SPECIAL',
    },
  }),
);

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
    ReputationClassMask: {
      about: 'The classes of each slot. 0 fits every class.',
      reading: orAll(CLASS_MASK),
    },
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
  // In 1.2 and 1.3, where there is no description.
  dbdNames: { Name_lang: 'Description_lang' },
  serverNames: {
    ReputationIndex: 'reputationListID',
    ReputationRaceMask: 'BaseRepRaceMask',
    ReputationClassMask: 'BaseRepClassMask',
    ReputationBase: 'BaseRepValue',
    ParentFactionID: 'team',
    ParentFactionMod_0: 'spilloverRateIn',
    ParentFactionMod_1: 'spilloverRateOut',
    ParentFactionCap_0: 'spilloverMaxRankIn',
  },
});
