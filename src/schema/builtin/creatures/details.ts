import type { TableDefinition } from '../../schema';
import { untilWrath, VANILLA_TO_WRATH } from '../eras';
import { WEAPON_KINDS } from '../items/item-kinds';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key } from '../notation/readings';
import { describeEach, SEX, soundId } from '../shared-readings';

const EXTRA = 'ID DisplayRaceID DisplaySexID SkinID FaceID HairStyleID HairColorID FacialHairID';
const WORN = [
  'helmet',
  'shoulders',
  'shirt',
  'chest',
  'belt',
  'legs',
  'boots',
  'bracers',
  'gloves',
  'tabard',
  'cloak',
];

const COMBAT_SOUNDS = `SoundExertionID SoundExertionCriticalID SoundInjuryID SoundInjuryCriticalID
  SoundInjuryCrushingBlowID SoundDeathID SoundStunID SoundStandID`;
const ALERT_SOUNDS = 'SoundAggroID SoundWingFlapID SoundWingGlideID SoundAlertID';
const JUMP_AND_PET_SOUNDS =
  'SoundJumpStartID SoundJumpEndID SoundPetAttackID SoundPetOrderID SoundPetDismissID';
const LATER_SOUNDS = 'BirthSoundID SpellCastDirectedSoundID SubmergeSoundID SubmergedSoundID';

function soundColumns(fidgets: number): string {
  return `ID ${COMBAT_SOUNDS} SoundFootstepID ${ALERT_SOUNDS} SoundFidget[${fidgets}] CustomAttack[4] NPCSoundID
    LoopSoundID CreatureImpactType ${JUMP_AND_PET_SOUNDS}`;
}

const LATER_SOUND_DATA = `${soundColumns(5)} FidgetDelaySecondsMin:float FidgetDelaySecondsMax:float ${LATER_SOUNDS}`;
const PLAIN_SOUNDS = `${COMBAT_SOUNDS} ${ALERT_SOUNDS} ${JUMP_AND_PET_SOUNDS} ${LATER_SOUNDS} CustomAttack LoopSoundID`;

const BLOOD_SPURT = key('SpellVisualEffectName');

/** What completes a creature's model: clothes, voice, blood, footprints and swings. */
export const DETAIL_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'CreatureDisplayInfoExtra',
    about: 'The face, hair and clothes of a creature that looks like a character.',
    label: ['{DisplayRaceID}, {DisplaySexID}'],
    layouts: [
      { builds: '0.5.3.3368-2.0.0.5991', columns: `${EXTRA} NPCItemDisplay[10] BakeName:string` },
      { builds: '2.0.0.6080-4.3.4.15595', columns: `${EXTRA} NPCItemDisplay[11] Flags BakeName:string` },
    ],
    columns: {
      DisplayRaceID: key('ChrRaces'),
      DisplaySexID: SEX,
      SkinID: 'The ColorIndex of its skin in CharSections.',
      FaceID: 'The VariationIndex of its face in CharSections.',
      HairStyleID: 'A VariationID in CharHairGeosets.',
      HairColorID: 'The ColorIndex of its hair in CharSections.',
      FacialHairID: 'A VariationID in CharacterFacialHairStyles.',
      ...describeEach('NPCItemDisplay', (part) => `Its ${part}.`, WORN, key('ItemDisplayInfo')),
      Flags: { builds: VANILLA_TO_WRATH, reading: flags() },
      BakeName: 'Its skin with the clothes painted on, in Textures\\BakedNpcTextures.',
    },
  }),
  defineTable({
    name: 'CreatureSoundData',
    about: 'The sounds that a creature makes as it fights, idles and dies.',
    label: [
      '{SoundExertionID}',
      '{SoundAggroID}',
      '{SoundDeathID}',
      '{SoundInjuryID}',
      '{LoopSoundID}',
      '{SoundFidget_0}',
    ],
    layouts: [
      { builds: '1.11.0.5344-2.0.0.5965', columns: soundColumns(4) },
      { builds: '2.1.0.6692-3.0.9.9551', columns: LATER_SOUND_DATA },
      { builds: '3.1.0.9767-3.3.5.12340', columns: `${LATER_SOUND_DATA} CreatureSoundDataIDPet` },
    ],
    columns: {
      ...Object.fromEntries(PLAIN_SOUNDS.split(/\s+/).map((column) => [column, soundId()])),
      SoundExertionID: soundId('When it attacks.'),
      SoundFidget: soundId('Now and then, while it idles.'),
      SoundFootstepID: untilWrath(
        'Its kind of foot, which has a sound for each ground.',
        key('FootstepTerrainLookup', { column: 'CreatureFootstepID' }),
      ),
      NPCSoundID: { builds: VANILLA_TO_WRATH, reading: key('NPCSounds') },
      CreatureImpactType: untilWrath(
        'What a blow on it sounds like.',
        enumOf({ 0: 'Flesh', 1: 'Stone', 2: 'Wood', 3: 'Ethereal' }),
      ),
      CreatureSoundDataIDPet: {
        about: 'The sounds that it makes as a pet.',
        reading: key('CreatureSoundData'),
      },
    },
  }),
  defineTable({
    name: 'CreatureSpellData',
    about: "The spells that a beast knows when tamed. A creature's PetSpellDataId is one of these.",
    label: ['{Spells_0}, {Spells_1}', '{Spells_0}'],
    layouts: [{ builds: '1.8.0.4714-4.3.4.15595', columns: 'ID Spells[4] Availability[4]' }],
    columns: { Spells: key('Spell'), Availability: 'The chance that it knows the spell, in percent.' },
    serverNames: { Spells: 'spellId' },
  }),
  defineTable({
    name: 'CreatureMovementInfo',
    about: "How smoothly a creature turns. A creature's movementId is one of these.",
    label: ['Turn rate {SmoothFacingChaseRate}'],
    layouts: [{ builds: '3.1.0.9767-4.3.4.15595', columns: 'ID SmoothFacingChaseRate:float' }],
    columns: {},
  }),
  defineTable({
    name: 'UnitBlood',
    about: 'The spurts and stains of each colour of blood.',
    label: ['{GroundBlood_0:file}', '{CombatBloodSpurtFront_0}'],
    layouts: [
      {
        builds: '0.5.3.3368-4.3.4.15595',
        columns: 'ID CombatBloodSpurtFront[2] CombatBloodSpurtBack[2] GroundBlood[5]:string',
      },
    ],
    columns: {
      CombatBloodSpurtFront: untilWrath('When hit from the front: small, then large.', BLOOD_SPURT),
      CombatBloodSpurtBack: untilWrath('When hit from behind: small, then large.', BLOOD_SPURT),
    },
  }),
  defineTable({
    name: 'UnitBloodLevels',
    about: "The blood that is shown at each of the client's violence levels.",
    label: ['{Violencelevel_2}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID Violencelevel[3]' }],
    columns: { Violencelevel: untilWrath('From no blood to the most.', key('UnitBlood')) },
  }),
  defineTable({
    name: 'FootprintTextures',
    about: 'The prints that feet, hooves and paws leave.',
    label: ['{FootstepFilename:file}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID FootstepFilename:string' }],
    columns: {},
  }),
  defineTable({
    name: 'AttackAnimKits',
    about: 'The swings and thrusts that each kind of weapon chooses from.',
    label: ['{ItemSubclassID}: {AnimTypeID}'],
    layouts: [
      { builds: '0.5.3.3368-5.4.8.18414', columns: 'ID ItemSubclassID AnimTypeID AnimFrequency WhichHand' },
    ],
    columns: {
      ItemSubclassID: enumOf(WEAPON_KINDS),
      AnimTypeID: key('AttackAnimTypes', { column: 'AnimID' }),
      AnimFrequency: "Its weight among the weapon's other animations.",
      WhichHand: enumOf({ 0: 'Main hand', 1: 'Off hand' }),
    },
  }),
  defineTable({
    name: 'AttackAnimTypes',
    about: 'The kinds of melee swing and thrust.',
    label: ['{AnimName}'],
    layouts: [{ builds: '0.5.3.3368-5.4.8.18414', columns: '*AnimID AnimName:string' }],
    columns: {},
  }),
  defineTable({
    name: 'ParticleColor',
    about: "Colours that replace those of up to three of a model's particle emitters.",
    label: ['{Start_0} → {End_0}'],
    layouts: [{ builds: '2.4.0.8089-4.3.4.15595', columns: 'ID Start[3] MID[3] End[3]' }],
    columns: {
      Start: { about: "At the start of a particle's life.", reading: { kind: 'color' } },
      MID: { about: 'Halfway through it.', reading: { kind: 'color' } },
      End: { about: 'At its end.', reading: { kind: 'color' } },
    },
  }),
];
