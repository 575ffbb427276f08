import type { TableDefinition } from '../../schema';
import { BURNING_CRUSADE, enumByEra, untilWrath, VANILLA, WRATH } from '../eras';
import { defineTable, type LayoutSpec } from '../notation/define-table';
import { flags, key } from '../notation/readings';
import { EXPANSION, POWER_TYPES, SPELL_FAMILY } from '../shared-readings';

const LEGION_WIDE = `PetNameToken:string Name_lang Name_female_lang Name_male_lang Filename:string
  CreateScreenFileDataID:u32 SelectScreenFileDataID:u32 LowResScreenFileDataID:u32 IconFileDataID:u32`;
const LEGION_NARROW = `Flags:u16 CinematicSequenceID:u16 DefaultSpec:u16 DisplayPower:u8 SpellClassSet:u8
  AttackPowerPerStrength:u8 AttackPowerPerAgility:u8 RangedAttackPowerPerAgility:u8 PrimaryStatPriority:u8`;

const NAMES = 'Name_lang Filename:string Name_male_lang Name_female_lang PetNameToken:string';
const TEXTS = `${NAMES} Description_lang RoleInfoString_lang DisabledString_lang Hyphenated_name_male_lang
  Hyphenated_name_female_lang`;
const SCREENS =
  'CreateScreenFileDataID:u32 SelectScreenFileDataID:u32 IconFileDataID:u32 LowResScreenFileDataID:u32';
const BLOB = 'SpellTextureBlobFileDataID:u32';
const DEFAULTS = 'CinematicSequenceID:u16 DefaultSpec:u16';
const COMBAT =
  'RangedAttackPowerPerAgility:u8 AttackPowerPerAgility:u8 AttackPowerPerStrength:u8 SpellClassSet:u8';
const UNSIGNED_POWER = `PrimaryStatPriority:u8 DisplayPower:u8 ${COMBAT}`;
const MIXED_POWER = `PrimaryStatPriority:u8 DisplayPower:i8 ${COMBAT}`;
const SIGNED_POWER = `PrimaryStatPriority:i8 DisplayPower:i8 ${COMBAT}`;
const CREATION = `ArmorTypeMask:u32 Unknown MaleCharacterCreationVisualFallback
  MaleCharacterCreationIdleVisualFallback FemaleCharacterCreationVisualFallback
  FemaleCharacterCreationIdleVisualFallback CharacterCreationIdleGroundVisualFallback
  CharacterCreationGroundVisualFallback AlteredFormCharacterCreationIdleVisualFallback
  CharacterCreationAnimLoopWaitTimeMsFallback ${DEFAULTS}`;
const COLOR = 'ClassColorR:u8 ClassColorG:u8 ClassColorB:u8';
const OLD_RULES = 'DamageBonusStat:u8 HasRelicSlot:u8';
const AZEROTH_START = `${NAMES} ID ${SCREENS} StartingLevel`;
const AZEROTH_END = `Flags:u16 ${DEFAULTS} ${UNSIGNED_POWER}`;

/** Legion and later. Layouts that only test builds had are left to WoWDBDefs. */
const CHR_CLASSES_RETAIL_LAYOUTS: readonly LayoutSpec[] = [
  { hashes: '8881D5B2', builds: '7.3.0.24473-7.3.2.25549', columns: `${LEGION_WIDE} ${LEGION_NARROW} ID` },
  {
    hashes: '6F7AB8E7',
    builds: '7.3.5.25928-8.0.1.26231',
    columns: `${LEGION_WIDE} StartingLevel ${LEGION_NARROW} ID`,
  },
  { hashes: '2CD115AC', builds: '8.0.1.26788-8.1.5.29385', columns: `${AZEROTH_START} ${AZEROTH_END}` },
  {
    hashes: '16C686A5 B036848B',
    builds: '8.1.5.29418-8.3.7.35662',
    columns: `${AZEROTH_START} ${BLOB} ${AZEROTH_END}`,
  },
  {
    hashes: '7EF5ADB3 090C9967 0E250ECA CD8CBEDA',
    builds: '9.0.1.35828-10.1.7.50442',
    columns: `${TEXTS} ID ${SCREENS} Flags ${BLOB} RolesMask:u32 ${CREATION} ${UNSIGNED_POWER} ${COLOR}`,
  },
  {
    hashes: 'A9224C3E',
    builds: '10.1.7.50505-10.2.7.55664',
    columns: `${TEXTS} ID ${SCREENS} Flags ${BLOB} ${CREATION} ${UNSIGNED_POWER} ${COLOR} RolesMask:u8`,
  },
  {
    hashes: 'A8322662 B3938245',
    builds: '11.0.0.53687-11.0.7.59302',
    columns: `${TEXTS} ID ${SCREENS} Flags ${BLOB} ${CREATION} ${MIXED_POWER} ${COLOR} RolesMask:u8`,
  },
  {
    hashes: '6D301B0D',
    builds: '11.1.0.58221-11.1.0.60257',
    columns: `${TEXTS} ${SCREENS} Flags ${BLOB} ${CREATION} ID:i8 ${MIXED_POWER} ${COLOR} RolesMask:u8`,
  },
  {
    hashes: '03A0FD4D',
    builds: '11.1.5.59571-11.1.7.61967',
    columns: `${TEXTS} ${SCREENS} Flags ${BLOB} ${CREATION} ID:i8 ${SIGNED_POWER} ${COLOR} RolesMask:u8`,
  },
  {
    hashes: 'AFC9B0C2',
    builds: `11.2.0.61476-12.1.0.69404, 1.15.8.63829-1.15.9.69109, 2.5.5.64508-2.5.6.69110,
      3.80.0.64140-3.80.2.69077, 5.5.0.61411-5.5.4.69383`,
    columns: `${TEXTS} ${SCREENS} Flags StartingLevel ${BLOB} ${CREATION} ID:i8 HasStrengthAttackBonus:u8
      ${SIGNED_POWER} ${COLOR} RolesMask:u8 ${OLD_RULES}`,
  },
];

const BONUS = `${DEFAULTS} HasStrengthAttackBonus:u8`;
const CLASSIC_START = `${NAMES} ID ${SCREENS} Flags StartingLevel`;
const NARROW_ID = `${NAMES} ${SCREENS} Flags StartingLevel ${BLOB} ArmorTypeMask:u32 ${DEFAULTS} ID:i8
  HasStrengthAttackBonus:u8`;

/** The re-releases, until they rejoin retail. */
const CHR_CLASSES_CLASSIC_LAYOUTS: readonly LayoutSpec[] = [
  {
    hashes: '9A959A79',
    builds: '1.13.2.30073-1.13.7.39692',
    columns: `${AZEROTH_START} ${AZEROTH_END} HasRelicSlot:u8`,
  },
  {
    hashes: 'BBE7A546 C9F80A6A',
    builds: '1.14.0.39802-1.14.2.42597, 2.5.1.38043-2.5.3.42598',
    columns: `${AZEROTH_START} RolesMask:u32 Flags:u16 ${BONUS} ${UNSIGNED_POWER} ${OLD_RULES}`,
  },
  {
    hashes: '523B2B1C',
    builds: '1.14.3.42770-1.14.3.49821, 2.5.4.42581-2.5.4.44833',
    columns: `${AZEROTH_START} RolesMask:u32 ArmorTypeMask:u32 Flags:u16 ${BONUS} ${UNSIGNED_POWER} ${OLD_RULES}`,
  },
  {
    hashes: 'D117207F',
    builds: '1.14.4.50252-1.14.4.51829, 3.4.0.43659-3.4.2.50664',
    columns: `${CLASSIC_START} RolesMask:u32 ArmorTypeMask:u32 ${BONUS} ${UNSIGNED_POWER} ${OLD_RULES}`,
  },
  {
    hashes: '3F74F8D7 303231CB',
    builds: '1.15.0.52124-1.15.3.56626, 3.4.3.51126-3.4.3.58936, 4.4.0.53627-4.4.0.57244',
    columns: `${CLASSIC_START} ArmorTypeMask:u32 ${BONUS} ${UNSIGNED_POWER} RolesMask:u8 ${OLD_RULES}`,
  },
  {
    hashes: 'EC50880B',
    builds: '1.15.4.56400-1.15.6.58185, 4.4.1.56464-4.4.2.58486',
    columns: `${CLASSIC_START} ArmorTypeMask:u32 ${BONUS} ${MIXED_POWER} RolesMask:u8 ${OLD_RULES}`,
  },
  {
    hashes: 'E20D59D3',
    builds: '1.15.6.58658-1.15.6.59415, 4.4.2.58723-4.4.2.60895',
    columns: `${CLASSIC_START} ${BLOB} ArmorTypeMask:u32 ${BONUS} ${MIXED_POWER} RolesMask:u8 ${OLD_RULES}`,
  },
  {
    hashes: '7F76B35B',
    builds: '1.15.7.59706-1.15.7.63696, 3.4.4.59817-3.4.4.61581',
    columns: `${NARROW_ID} ${MIXED_POWER} RolesMask:u8 ${OLD_RULES}`,
  },
  {
    hashes: '3602D99B',
    builds: '3.4.5.61815-3.4.5.63623, 5.5.0.60481-5.5.0.61217',
    columns: `${NARROW_ID} ${SIGNED_POWER} RolesMask:u8 ${OLD_RULES}`,
  },
];

const ALPHA = 'ID PlayerClass DamageBonusStat DisplayPower PetNameToken:string Name_lang';
const MIDDLE = `DisplayPower PetNameToken:string Name_lang Name_female_lang Name_male_lang Filename:string
  SpellClassSet Flags`;
const ATTACK_POWER = 'AttackPowerPerStrength AttackPowerPerAgility RangedAttackPowerPerAgility';
const PANDARIA = `ID ${MIDDLE} CinematicSequenceID ${ATTACK_POWER} DefaultSpec CreateScreenFileDataID
  SelectScreenFileDataID LowResScreenFileDataID IconFileDataID`;

const CHR_CLASSES_LAYOUTS: readonly LayoutSpec[] = [
  { builds: '0.5.3.3368', columns: ALPHA },
  { builds: '1.10.0.5195-1.12.3.6141', columns: `${ALPHA} Filename:string SpellClassSet Flags` },
  { builds: '2.4.0.8089-3.0.1.8471', columns: `ID DamageBonusStat ${MIDDLE}` },
  {
    builds: '3.0.1.8681-3.3.5.12340',
    columns: `ID DamageBonusStat ${MIDDLE} CinematicSequenceID Required_expansion`,
  },
  {
    builds: '4.0.0.11792-4.3.4.15595',
    columns: `ID ${MIDDLE} CinematicSequenceID Required_expansion ${ATTACK_POWER}`,
  },
  { builds: '5.0.4.16016-6.0.1.18179', columns: PANDARIA },
  { builds: '6.2.4.21315-6.2.4.21742', columns: `${PANDARIA} Unknown` },
];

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
  serverNames: {
    ID: 'ClassID',
    DisplayPower: 'powerType',
    SpellClassSet: 'spellfamily',
    CinematicSequenceID: 'CinematicSequence',
    Required_expansion: 'expansion',
  },
});
