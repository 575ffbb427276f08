import type { TableDefinition } from '../../table-definition';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key } from '../notation/readings';
import { EXPANSION, SPELL_FAMILY, WRATH_POWER_TYPES } from '../shared-readings';
import { CHR_CLASSES_LAYOUTS } from './chr-classes-layouts';

export const CHR_CLASSES: TableDefinition = defineTable({
  name: 'ChrClasses',
  about: 'The classes of characters.',
  label: ['{Name_lang}', '{Filename}'],
  layouts: CHR_CLASSES_LAYOUTS,
  columns: {
    ID: "A class's bit in a class mask is 1 << (ID − 1).",
    DamageBonusStat: untilWrath('The stat that adds to its damage.', enumOf({ 0: 'Strength', 1: 'Agility' })),
    DisplayPower: untilWrath('The resource shown under its health.', enumOf(WRATH_POWER_TYPES)),
    PetNameToken: 'What the interface calls its pets.',
    Filename: 'The name in scripts and file paths, which is the same in every language.',
    SpellClassSet: untilWrath("The family of its spells, as in Spell's column of this name.", SPELL_FAMILY),
    Flags: untilWrath(
      'What it wears, and what the interface shows for it.',
      flags({
        0x2: 'Player class',
        0x4: 'Shows a pet',
        0x8: 'Uses the relic slot',
        0x10: 'Can wear mail',
        0x20: 'Can wear plate',
        0x40: 'Hero class',
      }),
    ),
    CinematicSequenceID: { about: "Replaces the race's opening flight.", reading: key('CinematicSequences') },
    Required_expansion: { about: 'The expansion that an account needs for it.', reading: EXPANSION },
    DefaultSpec: key('ChrSpecialization'),
  },
  azerothCore: { unsigned: [], asInteger: ['PetNameToken'] },
});
