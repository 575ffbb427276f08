import type { LayoutSpec } from '../notation/define-table';

const TEXTS = 'Name_lang Description_lang';
const RACES_AND_TEXTS = `ReputationRaceMask[4]:i64 ${TEXTS}`;

const LEGION_AMOUNTS = 'ReputationBase[4] ParentFactionMod[2]:float';
const LEGION_SLOTS = `ReputationMax[4] ReputationIndex:i16 ReputationClassMask[4]:u16 ReputationFlags[4]:u16
  ParentFactionID:u16`;
const LEGION_START = `ID ReputationRaceMask[4] ${LEGION_AMOUNTS} ${TEXTS} ${LEGION_SLOTS}`;
const LEGION_END = 'ParagonFactionID:u16 ParentFactionCap[2]:u8 Expansion:u8 FriendshipRepID:u8 Flags:u8';

const PLACE = 'ReputationIndex:i16 ParentFactionID:u16 Expansion:u8';
const SLOTS = `ReputationClassMask[4]:i16 ReputationFlags[4]:u16 ReputationBase[4] ReputationMax[4]
  ParentFactionMod[2]:float ParentFactionCap[2]:u8`;
const RENOWN = 'ParagonFactionID:u16 RenownFactionID RenownCurrencyID';
const SPLIT_RACES =
  'ReputationRaceMasks0[2] ReputationRaceMasks1[2] ReputationRaceMasks2[2] ReputationRaceMasks3[2]';

const BEFORE_RENOWN = `${PLACE} FriendshipRepID:u32 Flags:u8 ParagonFactionID:u16 ${SLOTS}`;
const RETAIL = `${PLACE} FriendshipRepID:u32 Flags ${RENOWN} ${SLOTS}`;
const CLASSIC = `${PLACE} FriendshipRepID:u8 Flags ${RENOWN} ${SLOTS}`;

/** Legion and later. Layouts that only test builds had are left to WoWDBDefs. */
export const FACTION_DB2_LAYOUTS: readonly LayoutSpec[] = [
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
    columns: `${RACES_AND_TEXTS} ID ${PLACE} FriendshipRepID:u8 Flags:u8 ParagonFactionID:u16 ${SLOTS}`,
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
