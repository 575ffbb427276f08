import type { TableDefinition } from '../../table-definition';
import { BURNING_CRUSADE, enumByEra, untilWrath, VANILLA, WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { flags, key } from '../notation/readings';
import { EXPANSION, POWER_TYPES, SPELL_FAMILY } from '../shared-readings';
import { CHR_CLASSES_CLASSIC_LAYOUTS, CHR_CLASSES_RETAIL_LAYOUTS } from './chr-classes-db2-layouts';
import { CHR_CLASSES_LAYOUTS } from './chr-classes-layouts';

const FLAGS = flags({
  0x2: 'Player class',
  0x4: 'Shows a pet',
  0x8: 'Uses the relic slot',
  0x10: 'Can wear mail heirlooms',
  0x20: 'Can wear plate heirlooms',
  0x40: 'Bound to its starting area',
});

export const CHR_CLASSES: TableDefinition = defineTable({
  name: 'ChrClasses',
  about: 'The classes of characters.',
  label: ['{Name_lang}', '{Filename}'],
  layouts: [...CHR_CLASSES_LAYOUTS, ...CHR_CLASSES_RETAIL_LAYOUTS, ...CHR_CLASSES_CLASSIC_LAYOUTS],
  columns: {
    ID: "A class's bit in a class mask is 1 << (ID − 1).",
    DamageBonusStat: 'The stat that adds to its damage: 0 is strength and 1 agility.',
    DisplayPower: enumByEra('The resource shown under its health.', POWER_TYPES),
    PetNameToken: 'What the interface calls its pets.',
    Filename: 'The name in scripts and file paths, which is the same in every language.',
    SpellClassSet: untilWrath("The family of its spells, as in Spell's column of this name.", SPELL_FAMILY),
    Flags: [
      { builds: VANILLA, reading: flags({ 0x1: 'Uses the relic slot' }) },
      {
        builds: `${BURNING_CRUSADE}, ${WRATH}`,
        about: 'What it wears, and what the interface shows for it.',
        reading: FLAGS,
      },
    ],
    CinematicSequenceID: { about: "Replaces the race's opening flight.", reading: key('CinematicSequences') },
    Required_expansion: { about: 'The expansion that an account needs for it.', reading: EXPANSION },
    DefaultSpec: key('ChrSpecialization'),
  },
  azerothCore: { unsigned: [], asInteger: ['PetNameToken'] },
});
