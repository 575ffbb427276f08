import type { MaskReading } from '../meaning';
import { mask } from './notation/readings';

export const RACE_MASK: MaskReading = mask(
  'ChrRaces',
  {
    0x1: 'Human',
    0x2: 'Orc',
    0x4: 'Dwarf',
    0x8: 'Night Elf',
    0x10: 'Undead',
    0x20: 'Tauren',
    0x40: 'Gnome',
    0x80: 'Troll',
    0x200: 'Blood Elf',
    0x400: 'Draenei',
  },
  { bitColumn: 'PlayableRaceBit', aliasColumn: 'ClientFileString' },
);

export const CLASS_MASK: MaskReading = mask(
  'ChrClasses',
  {
    0x1: 'Warrior',
    0x2: 'Paladin',
    0x4: 'Hunter',
    0x8: 'Rogue',
    0x10: 'Priest',
    0x20: 'Death Knight',
    0x40: 'Shaman',
    0x80: 'Mage',
    0x100: 'Warlock',
    0x400: 'Druid',
  },
  { aliasColumn: 'Filename' },
);
