import type { TableDefinition } from '../../schema';
import { EARLY_LEGION } from '../eras';
import { defineTable, type LayoutSpec } from '../notation/define-table';
import { flags, key, prefixed } from '../notation/readings';
import { FACTION_GROUP_MASK } from '../shared-readings';

const MASK_AND_ICONS = 'MaskID:u8 HonorCurrencyTextureFileID ConquestCurrencyTextureFileID';

export const FACTION_GROUP: TableDefinition = defineTable({
  name: 'FactionGroup',
  about: 'The broad sides, such as Alliance and Monster, that the masks of FactionTemplate are made of.',
  label: ['{Name_lang}', '{InternalName}'],
  layouts: [
    { builds: '0.5.3.3368-6.2.4.21742', columns: 'ID MaskID InternalName:string Name_lang' },
    { builds: EARLY_LEGION, columns: '(ID) InternalName:string Name_lang MaskID:u8' },
    {
      hashes: '66A05B13 57C52A03 E0653543 5CCF4BE3 8BC1F2F3 81589733',
      builds: '7.3.0.24473-7.3.2.25549, 9.1.0.38549-12.1.0.69404',
      columns: `(ID) InternalName:string Name_lang ${MASK_AND_ICONS}`,
    },
    {
      hashes: '7A7F9A51 B9B4369B 23EDF09E 059DA8DE 4A40A16E 62684017 1587C7D7',
      builds: '7.3.5.25928-9.1.0.38524, 1.13.0.28211-5.5.4.69383',
      columns: `InternalName:string Name_lang ID ${MASK_AND_ICONS}`,
    },
  ],
  columns: {
    MaskID: "A bit number: in FactionTemplate's masks this group is 1 << MaskID.",
    InternalName: 'The name that is the same in every language.',
    Name_lang: 'The name that players see. Empty for groups that they never do.',
  },
});

const GROUPS = 'FactionGroup:u8 FriendGroup:u8 EnemyGroup:u8';
const LEGION = `(ID) Faction:u16 Flags:u16 Enemies[4]:u16 Friend[4]:u16 ${GROUPS}`;

const FACTION_TEMPLATE_LAYOUTS: readonly LayoutSpec[] = [
  {
    builds: '0.5.3.3368-0.11.0.3925',
    columns: 'ID Faction FactionGroup FriendGroup EnemyGroup Enemies[4] Friend[4]',
  },
  {
    builds: '0.12.0.3988-6.2.4.21742',
    columns: 'ID Faction Flags FactionGroup FriendGroup EnemyGroup Enemies[4] Friend[4]',
  },
  { builds: EARLY_LEGION, columns: LEGION },
  { hashes: '6F1D2135 AE060039', builds: '7.3.0.24473-8.0.1.26766, 1.13.0.28211', columns: LEGION },
  {
    hashes: 'D7143473 DB7D5E30 0DCC3090',
    builds:
      '8.0.1.26788-10.0.0.44167, 1.13.2.30073-1.14.3.49821, 2.5.1.38043-2.5.4.44833, 3.4.0.43659-3.4.0.47659',
    columns: `(ID) Faction:u16 Flags:u16 ${GROUPS} Enemies[4]:u16 Friend[4]:u16`,
  },
  {
    hashes: '207C5E80 B6FC1C72',
    builds:
      '10.0.0.44351-10.2.7.55664, 1.14.4.50252-1.15.3.56626, 3.4.1.46722-3.4.3.58936, 4.4.0.53627-4.4.0.57244',
    columns: `(ID) Faction:u16 Flags:u16 ${GROUPS} Enemies[8]:u16 Friend[8]:u16`,
  },
  {
    hashes: 'D6FAFA3F 47624A42 22B6DC22',
    builds: `11.0.0.53687-12.1.0.69404, 1.15.4.56400-1.15.9.69109, 2.5.5.64508-2.5.6.69110,
      3.4.4.59817-3.80.2.69077, 4.4.1.56464-5.5.4.69383`,
    columns: `(ID) Faction:u16 Flags ${GROUPS} Enemies[8]:u16 Friend[8]:u16`,
  },
];

const FLAGS = flags(
  prefixed('FACTION_TEMPLATE_FLAG_', {
    0x1: 'Respond to call for help = RESPOND_TO_CALL_FOR_HELP',
    0x2: {
      name: 'Broadcast to enemies: low',
      about: 'Broadcast to enemies, with low priority.',
      constant: 'BROADCAST_TO_ENEMIES_LOW_PRIORITY',
    },
    0x4: {
      name: 'Broadcast to enemies: medium',
      about: 'Broadcast to enemies, with medium priority.',
      constant: 'BROADCAST_TO_ENEMIES_MED_PRIORITY',
    },
    0x8: {
      name: 'Broadcast to enemies: high',
      about: 'Broadcast to enemies, with high priority.',
      constant: 'BROADCAST_TO_ENEMIES_HIGH_PRIORITY',
    },
    0x10: {
      name: 'Search for enemies: low',
      about: 'Search for enemies, with low priority.',
      constant: 'SEARCH_FOR_ENEMIES_LOW_PRIORITY',
    },
    0x20: {
      name: 'Search for enemies: medium',
      about: 'Search for enemies, with medium priority.',
      constant: 'SEARCH_FOR_ENEMIES_MED_PRIORITY',
    },
    0x40: {
      name: 'Search for enemies: high',
      about: 'Search for enemies, with high priority.',
      constant: 'SEARCH_FOR_ENEMIES_HIGH_PRIORITY',
    },
    0x80: {
      name: 'Search for friends: low',
      about: 'Search for friends, with low priority.',
      constant: 'SEARCH_FOR_FRIENDS_LOW_PRIORITY',
    },
    0x100: {
      name: 'Search for friends: medium',
      about: 'Search for friends, with medium priority.',
      constant: 'SEARCH_FOR_FRIENDS_MED_PRIORITY',
    },
    0x200: {
      name: 'Search for friends: high',
      about: 'Search for friends, with high priority.',
      constant: 'SEARCH_FOR_FRIENDS_HIGH_PRIORITY',
    },
    0x400: 'Flee from call for help = FLEE_FROM_CALL_FOR_HELP',
    0x800: {
      name: 'PvP',
      about: 'Assists players.',
      aliases: ['FACTION_TEMPLATE_FLAG_PVP'],
      constant: 'ASSIST_PLAYERS',
    },
    0x1000: {
      name: 'Contested guard',
      about: 'Attacks PvP-active players.',
      aliases: ['FACTION_TEMPLATE_FLAG_CONTESTED_GUARD'],
      constant: 'ATTACK_PVP_ACTIVE_PLAYERS',
    },
    0x2000: {
      name: 'Hostile by default',
      about: 'Hates all except friends.',
      aliases: ['FACTION_TEMPLATE_FLAG_HOSTILE_BY_DEFAULT'],
      constant: 'HATES_ALL_EXCEPT_FRIENDS',
    },
  }),
);

export const FACTION_TEMPLATE: TableDefinition = defineTable({
  name: 'FactionTemplate',
  about: "Who is hostile or friendly to whom. A creature's faction in a server database is one of these IDs.",
  label: ['{Faction}'],
  layouts: FACTION_TEMPLATE_LAYOUTS,
  columns: {
    ID: "The template ID, which a server stores as a creature's faction. It is not a Faction ID.",
    Faction: {
      about: 'The faction that gives this template its name and reputation.',
      reading: key('Faction'),
    },
    Flags: { about: 'How its creatures call for help, look for others and treat PvP.', reading: FLAGS },
    FactionGroup: { about: 'The groups that it belongs to.', reading: FACTION_GROUP_MASK },
    FriendGroup: { about: 'The groups that it likes.', reading: FACTION_GROUP_MASK },
    EnemyGroup: { about: 'The groups that it hates.', reading: FACTION_GROUP_MASK },
    Enemies: {
      about: 'Factions that are always enemies, whatever the masks say. 0 is none.',
      reading: key('Faction'),
    },
    Friend: {
      about: 'Factions that are always friends, whatever the masks say. 0 is none.',
      reading: key('Faction'),
    },
  },
  serverNames: {
    Flags: 'factionFlags',
    FactionGroup: 'ourMask',
    FriendGroup: 'friendlyMask',
    EnemyGroup: 'hostileMask',
    Enemies: 'enemyFaction',
    Friend: 'friendFaction',
  },
});
