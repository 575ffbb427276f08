import { type EraTerms, growing } from '../eras';

export const AREA_FLAGS: EraTerms = growing(
  {
    0x1: { name: 'Breath shows', about: 'The air is cold: server code calls this snow.' },
    0x2: "Overrides parent's breath",
    0x4: 'Dungeon on the open map',
    0x8: 'Trade channel',
    0x10: 'Flags enemies for PvP',
    0x20: 'Resting',
    0x40: 'Duels allowed',
    0x80: 'Free-for-all PvP',
    0x100: 'City chat',
    0x200: "Links the cities' chat",
  },
  {
    0x400: {
      name: 'Flying',
      about: 'Set throughout Outland and Northrend, and read by server cores as: flying allowed.',
    },
    0x800: 'Sanctuary',
    0x1000: 'No ghost on release',
    0x2000: 'Own ambient light',
    0x4000: 'Flight bounds',
    0x8000: 'PvP objective',
    0x10000: { name: 'No chat channels', about: 'On arenas.' },
    0x20000: 'Not in use',
    0x40000: 'Contested',
    0x100000: { name: 'Low-level area', about: 'No duels on tournament realms.' },
  },
  {
    0x80000: 'No summoning players',
    0x200000: 'Players call guards',
    0x400000: 'Horde rests here',
    0x800000: 'Alliance rests here',
    0x1000000: { name: 'Combat zone', about: 'On Wintergrasp.' },
    0x2000000: 'Always indoors',
    0x4000000: 'Always outdoors',
    0x8000000: 'Can hearth and resurrect',
    0x10000000: 'No local defense channel',
    0x20000000: { name: 'No flying', about: 'So server cores read it. On Dalaran.' },
    0x40000000: 'Subzone',
  },
);
