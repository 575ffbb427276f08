import type { TableDefinition } from '../../schema';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, MILLISECONDS, prefixed, when } from '../notation/readings';

const SPELL_ICON: TableDefinition = defineTable({
  name: 'SpellIcon',
  about: 'The icons of spells, skills and achievements.',
  label: ['{TextureFilename:file}'],
  layouts: [{ builds: '0.5.3.3368-6.0.1.18179', columns: 'ID TextureFilename:string' }],
  columns: { TextureFilename: "The texture's path, without .blp." },
});

const SPELL_CAST_TIMES: TableDefinition = defineTable({
  name: 'SpellCastTimes',
  about: 'The cast times that spells choose from.',
  label: ['{Base}'],
  layouts: [{ builds: '0.5.3.3368-6.2.4.21742', columns: 'ID Base PerLevel Minimum' }],
  columns: {
    Base: {
      about: 'The cast time.',
      cases: [when('Base', [0], enumOf({ 0: 'Instant' }))],
      reading: MILLISECONDS,
    },
    PerLevel: { about: 'Added for each level.', reading: MILLISECONDS },
    Minimum: { about: 'The shortest that levels can make it.', reading: MILLISECONDS },
  },
  serverNames: { Base: 'CastTime', PerLevel: 'CastTimePerLevel', Minimum: 'MinCastTime' },
});

const SPELL_DURATION: TableDefinition = defineTable({
  name: 'SpellDuration',
  about: 'The durations that spells choose from.',
  label: ['{Duration}'],
  layouts: [{ builds: '0.5.3.3368-6.2.4.21742', columns: 'ID Duration DurationPerLevel MaxDuration' }],
  columns: {
    Duration: {
      about: 'How long the spell lasts. −1 never ends.',
      cases: [when('Duration', [-1], enumOf({ [-1]: 'Until cancelled' }))],
      reading: MILLISECONDS,
    },
    DurationPerLevel: { about: 'Added for each level.', reading: MILLISECONDS },
    MaxDuration: { about: 'The longest that levels or combo points can make it.', reading: MILLISECONDS },
  },
});

const RANGE_NAMES = 'Flags DisplayName_lang DisplayNameShort_lang';

const SPELL_RANGE: TableDefinition = defineTable({
  name: 'SpellRange',
  about: 'The ranges that spells choose from.',
  label: ['{RangeMin}–{RangeMax} yd ({DisplayName_lang})', '{RangeMin}–{RangeMax} yd'],
  layouts: [
    { builds: '0.5.3.3368-2.4.3.8606', columns: `ID RangeMin:float RangeMax:float ${RANGE_NAMES}` },
    { builds: '3.0.1.8303-6.2.0.20008', columns: `ID RangeMin[2]:float RangeMax[2]:float ${RANGE_NAMES}` },
  ],
  columns: {
    RangeMin: 'The least distance in yards. From 3.x: to an enemy, then to a friend.',
    RangeMax: 'The greatest distance in yards. From 3.x: to an enemy, then to a friend.',
    Flags: untilWrath(
      "Whether it follows a weapon's reach.",
      flags({ 0x1: 'Melee = SPELL_RANGE_MELEE', 0x2: 'Ranged weapon = SPELL_RANGE_RANGED' }),
    ),
  },
});

const SPELL_RADIUS: TableDefinition = defineTable({
  name: 'SpellRadius',
  about: 'The sizes of area that spell effects choose from.',
  label: ['{Radius} yd'],
  layouts: [
    { builds: '0.5.3.3368-5.0.1.15544', columns: 'ID Radius:float RadiusPerLevel:float RadiusMax:float' },
  ],
  columns: {
    Radius: 'In yards.',
    RadiusPerLevel: 'Added for each level.',
    RadiusMax: 'The largest that levels can make it.',
  },
  serverNames: { Radius: 'RadiusMin' },
});

const SPELL_CATEGORY: TableDefinition = defineTable({
  name: 'SpellCategory',
  about: 'Groups of spells that share a cooldown.',
  layouts: [{ builds: '0.5.5.3494-4.1.0.13875', columns: 'ID Flags' }],
  columns: {
    Flags: untilWrath(
      'How the cooldown behaves.',
      flags(
        prefixed('SPELL_CATEGORY_FLAG_', {
          0x1: 'Cooldown modifies item = COOLDOWN_SCALES_WITH_WEAPON_SPEED',
          0x2: 'Global cooldown',
          0x4: 'Starts on leaving combat = COOLDOWN_STARTS_ON_EVENT',
        }),
      ),
    ),
  },
});

const SPELL_MECHANIC: TableDefinition = defineTable({
  name: 'SpellMechanic',
  about: 'The kinds of effect that one can be immune to, such as stuns and roots.',
  label: ['{StateName_lang}'],
  layouts: [{ builds: '1.8.0.4714-6.2.4.21742', columns: 'ID StateName_lang' }],
  columns: { StateName_lang: 'The word in messages such as "Can\'t do that while stunned".' },
});

const SPELL_DISPEL_TYPE: TableDefinition = defineTable({
  name: 'SpellDispelType',
  about: 'The kinds of aura that a dispel can remove.',
  label: ['{Name_lang}', '{InternalName}'],
  layouts: [
    { builds: '1.11.0.5344-2.0.6.6337', columns: 'ID Name_lang Mask InternalName:string' },
    { builds: '2.1.0.6692-6.2.4.21742', columns: 'ID Name_lang Mask ImmunityPossible InternalName:string' },
  ],
  columns: { InternalName: 'The name that interface scripts see.' },
});

export const SPELL_LOOKUP_TABLES: readonly TableDefinition[] = [
  SPELL_ICON,
  SPELL_CAST_TIMES,
  SPELL_DURATION,
  SPELL_RANGE,
  SPELL_RADIUS,
  SPELL_CATEGORY,
  SPELL_MECHANIC,
  SPELL_DISPEL_TYPE,
];
