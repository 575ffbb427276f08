import type { TableDefinition } from '../../table-definition';
import { defineTable } from '../notation/define-table';
import { flags, key } from '../notation/readings';
import { FACTION_GROUP_MASK } from '../shared-readings';
import { FACTION_TEMPLATE_LAYOUTS } from './faction-template-layouts';

const FLAGS = flags({
  0x1: 'Respond to call for help',
  0x2: { name: 'Broadcast to enemies: low', about: 'Broadcast to enemies, with low priority.' },
  0x4: { name: 'Broadcast to enemies: medium', about: 'Broadcast to enemies, with medium priority.' },
  0x8: { name: 'Broadcast to enemies: high', about: 'Broadcast to enemies, with high priority.' },
  0x10: { name: 'Search for enemies: low', about: 'Search for enemies, with low priority.' },
  0x20: { name: 'Search for enemies: medium', about: 'Search for enemies, with medium priority.' },
  0x40: { name: 'Search for enemies: high', about: 'Search for enemies, with high priority.' },
  0x80: { name: 'Search for friends: low', about: 'Search for friends, with low priority.' },
  0x100: { name: 'Search for friends: medium', about: 'Search for friends, with medium priority.' },
  0x200: { name: 'Search for friends: high', about: 'Search for friends, with high priority.' },
  0x400: 'Flee from call for help',
  0x800: { name: 'PvP', about: 'Assists players.', constant: 'FACTION_TEMPLATE_FLAG_PVP' },
  0x1000: {
    name: 'Contested guard',
    about: 'Attacks PvP-active players.',
    constant: 'FACTION_TEMPLATE_FLAG_CONTESTED_GUARD',
  },
  0x2000: {
    name: 'Hostile by default',
    about: 'Hates all except friends.',
    constant: 'FACTION_TEMPLATE_FLAG_HOSTILE_BY_DEFAULT',
  },
});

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
  azerothCore: { unsigned: [] },
});
