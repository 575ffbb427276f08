import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { enumOf, key } from '../notation/readings';

const SOUND = key('SoundEntries');
const BY_SEX = { about: 'For a male, then for a female.', reading: SOUND };
const IMPACTS = {
  about:
    'On flesh, mail, plate, a metal and a wooden shield, a metal and a wooden weapon, wood, stone and a ghost.',
  reading: SOUND,
};

// Named by the sounds that the rows lead to. The values whose rows have none stay unnamed.
const SPOKEN_ERRORS = enumOf({
  0: 'Inventory full',
  1: 'No ammunition',
  2: 'Level too low to equip',
  3: 'Can never equip',
  4: 'Cannot drop a soulbound item',
  5: 'Item on cooldown',
  8: 'Cannot invite',
  10: 'Target too far',
  11: 'Invalid target',
  12: 'Spell on cooldown',
  13: 'Cannot learn the spell',
  14: 'Locked',
  15: 'No mana',
  17: 'Cannot loot',
  18: 'Cannot create here',
  20: 'Already in a group',
  22: 'Cannot afford a bank slot',
  25: 'Not a bag',
  26: 'Cannot put in the bag',
  27: 'Wrong slot',
  28: 'Ammunition only',
  29: 'Bag full',
  30: 'Cannot carry more',
  31: 'Did not kill it',
  33: 'Loot is locked',
  35: 'Too far to loot',
  38: 'Nothing to attack',
  39: 'Cannot afford it',
  40: 'Not enough money',
  41: 'No skill to equip',
  42: 'Both hands in use',
  43: 'No two-handed skill',
  44: 'Cannot be equipped',
  45: 'No target',
  46: 'Out of range',
  47: 'Potion on cooldown',
  48: 'No proficiency',
  49: 'Must equip it first',
  50: 'Ability on cooldown',
  51: 'Cannot use',
  52: 'Chest in use',
  54: 'Cannot afford the flight',
  55: 'Cannot use while locked',
  57: 'Too far to use',
  59: 'Cannot trade a soulbound item',
  61: 'Item is locked',
  62: 'No guild permission',
  63: 'No rage',
  64: 'No energy',
});

export const ACTION_SOUND_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'NPCSounds',
    about: 'What a creature says when it is clicked.',
    label: ['{SoundID_0}'],
    layouts: [since('0.5.3.3368', 'ID SoundID[4]')],
    columns: {
      SoundID: { about: 'Its greeting, its farewell, and its annoyance at many clicks.', reading: SOUND },
    },
  },
  {
    name: 'VocalUISounds',
    about: "What each race's characters say when an action fails.",
    label: ['{RaceID}: {VocalUIEnum}', '{VocalUIEnum}'],
    layouts: [since('0.5.3.3368', 'ID VocalUIEnum RaceID NormalSoundID[2] PissedSoundID[2]')],
    columns: {
      VocalUIEnum: SPOKEN_ERRORS,
      RaceID: key('ChrRaces'),
      NormalSoundID: BY_SEX,
      PissedSoundID: BY_SEX,
    },
  },
  {
    name: 'SoundCharacterMacroLines',
    about: 'The voice commands of early builds. In 1.12 the file is empty, and EmotesTextSound has its job.',
    label: ['{SoundID}'],
    layouts: [{ builds: '0.5.3.3368-2.0.0.5991', columns: 'ID Category Sex Race SoundID' }],
    columns: { Race: key('ChrRaces'), SoundID: SOUND },
  },
  {
    name: 'UISoundLookups',
    about: "Names for the interface's sounds.",
    label: ['{SoundName}'],
    layouts: [since('0.5.3.3368', 'ID SoundID SoundName:string')],
    columns: { SoundID: SOUND },
  },
  {
    name: 'TerrainTypeSounds',
    about: 'The kinds of ground that sound different. It holds nothing but their IDs.',
    layouts: [since('0.5.3.3368', 'ID')],
    columns: {},
  },
  {
    name: 'FootstepTerrainLookup',
    about: 'The sound of each kind of foot on each kind of ground.',
    label: ['{SoundID}'],
    layouts: [since('0.5.3.3368', 'ID CreatureFootstepID TerrainSoundID SoundID SoundIDSplash')],
    columns: {
      CreatureFootstepID: {
        about: "The kind of foot, as CreatureSoundData's SoundFootstepID gives it.",
        isPlain: true,
      },
      TerrainSoundID: key('TerrainTypeSounds'),
      SoundID: SOUND,
      SoundIDSplash: { about: 'In shallow water.', reading: SOUND },
    },
  },
  {
    name: 'DeathThudLookups',
    about: 'The sound of a body of each size falling on each kind of ground.',
    label: ['{SoundEntryID}', '{SizeClass}'],
    layouts: [since('0.5.3.3368', 'ID SizeClass TerrainTypeSoundID SoundEntryID SoundEntryIDWater')],
    columns: {
      SizeClass: enumOf({ 0: 'Small', 1: 'Medium', 2: 'Large', 3: 'Giant', 4: 'Colossal' }),
      TerrainTypeSoundID: key('TerrainTypeSounds'),
      SoundEntryID: SOUND,
      SoundEntryIDWater: SOUND,
    },
  },
  {
    name: 'SheatheSoundLookups',
    about: 'The sounds of drawing and putting away each kind of weapon and shield.',
    label: ['{SheatheSound}'],
    layouts: [
      since('0.5.3.3368', 'ID ClassID SubclassID Material CheckMaterial SheatheSound UnsheatheSound'),
    ],
    columns: {
      ClassID: enumOf({ 2: 'Weapon = ITEM_CLASS_WEAPON', 4: 'Armor = ITEM_CLASS_ARMOR' }),
      Material: key('Material'),
      CheckMaterial: '1 if the row is only for items of that material.',
      SheatheSound: SOUND,
      UnsheatheSound: SOUND,
    },
  },
  {
    name: 'WeaponImpactSounds',
    about: 'The sounds of each kind of weapon hitting each kind of surface.',
    label: ['{ImpactSoundID_0}'],
    layouts: [
      since('0.5.3.3368', 'ID WeaponSubClassID ParrySoundType ImpactSoundID[10] CritImpactSoundID[10]'),
    ],
    columns: {
      ParrySoundType: { about: 'What the weapon is made of.', reading: enumOf({ 0: 'Wood', 1: 'Metal' }) },
      ImpactSoundID: IMPACTS,
      CritImpactSoundID: IMPACTS,
    },
  },
  {
    name: 'WeaponSwingSounds2',
    about: 'The sound of a weapon swung through the air.',
    label: ['{SoundID}', '{SwingType}'],
    layouts: [since('0.5.3.3368', 'ID SwingType Crit SoundID')],
    columns: { SwingType: enumOf({ 0: 'Light', 1: 'Medium', 2: 'Heavy' }), SoundID: SOUND },
  },
]);
