import type { TableDefinition } from '../../table-definition';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key } from '../notation/readings';
import { EXPANSION, soundId } from '../shared-readings';
import { CHR_RACES_CLASSIC_LAYOUTS, CHR_RACES_RETAIL_LAYOUTS } from './chr-races-db2-layouts';
import { CHR_RACES_LAYOUTS } from './chr-races-layouts';

export const CHR_RACES: TableDefinition = defineTable({
  name: 'ChrRaces',
  about: 'The races of characters, playable or not.',
  label: ['{Name_lang}', '{ClientFileString}'],
  layouts: [...CHR_RACES_LAYOUTS, ...CHR_RACES_RETAIL_LAYOUTS, ...CHR_RACES_CLASSIC_LAYOUTS],
  columns: {
    ID: "Up to 6.x, a race's bit in a race mask is 1 << (ID − 1).",
    Flags: {
      about: 'Whether players can choose it, and how it is drawn.',
      reading: flags({ 0x1: 'Not playable', 0x2: 'Bare feet', 0x4: 'Can mount' }),
    },
    FactionID: {
      about: 'The template of its players. Despite the name, this is not a Faction ID.',
      reading: key('FactionTemplate'),
    },
    ExplorationSoundID: soundId('Played on discovering an area.'),
    MaleDisplayID: key('CreatureDisplayInfo'),
    FemaleDisplayID: key('CreatureDisplayInfo'),
    ClientPrefix: 'The letters that stand for the race in the file names of helmets.',
    BaseLanguage: { about: 'The language that its side speaks.', reading: key('Languages') },
    CreatureType: key('CreatureType'),
    LoginEffectSpellID: { about: 'Cast on entering the world.', reading: key('Spell') },
    CombatStunSpellID: { about: 'Cast when dazed from behind.', reading: key('Spell') },
    ResSicknessSpellID: { about: 'Cast when a spirit healer resurrects it.', reading: key('Spell') },
    SplashSoundID: soundId('Played on entering water.'),
    StartingTaxiNodes: { about: 'The flight points known from the start.', reading: flags() },
    ClientFileString: 'The name in file paths, which is the same in every language.',
    CinematicSequenceID: { about: "A new character's opening flight.", reading: key('CinematicSequences') },
    Alliance: {
      about: 'The side that it is on.',
      reading: enumOf({ 0: 'Alliance', 1: 'Horde', 2: 'Neither' }),
    },
    FacialHairCustomization: 'What the facial feature option is called: for males, then for females.',
    HairCustomization: 'What the hair option is called.',
    Required_expansion: { about: 'The expansion that an account needs for it.', reading: EXPANSION },
    UnalteredVisualRaceID: { about: 'The race of its other form.', reading: key('ChrRaces') },
    PlayableRaceBit: 'Its bit number in a race mask. −1 for a race that players cannot be.',
    DefaultClassID: key('ChrClasses'),
    NeutralRaceID: { about: 'The race that it is before it picks a side.', reading: key('ChrRaces') },
    HighResMaleDisplayID: key('CreatureDisplayInfo'),
    HighResFemaleDisplayID: key('CreatureDisplayInfo'),
  },
  azerothCore: { unsigned: [] },
});
