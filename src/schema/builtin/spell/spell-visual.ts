import type { TableDefinition } from '../../schema';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, MILLISECONDS } from '../notation/readings';
import { ANIMATION, soundId } from '../shared-readings';

const KIT = key('SpellVisualKit');
const MODEL = key('SpellVisualEffectName');

const START = 'ID PrecastKit CastKit ImpactKit StateKit';
const MISSILE =
  'ChannelKit HasMissile MissileModel MissilePathType MissileDestinationAttachment MissileSound';
const LATER = `AnimEventSoundID Flags CasterImpactKit TargetImpactKit MissileAttachment MissileFollowGroundHeight
  MissileFollowGroundDropSpeed MissileFollowGroundApproach MissileFollowGroundFlags MissileMotion
  MissileTargetingKit InstantAreaKit ImpactAreaKit PersistentAreaKit`;

const SPELL_VISUAL: TableDefinition = defineTable({
  name: 'SpellVisual',
  about: "A spell's look: a kit for each stage of the cast, and its missile.",
  label: ['{MissileModel}', '{CastKit}', '{ImpactKit}', '{StateKit}', '{ChannelKit}', '{PrecastKit}'],
  layouts: [
    {
      builds: '0.7.0.3694-1.12.3.6141',
      columns: `${START} ${MISSILE} HasAreaEffect AreaModel AreaKit AnimEventSoundID Flags`,
    },
    { builds: '2.4.0.8089-3.0.9.9551', columns: `${START} ${MISSILE} ${LATER}` },
    {
      builds: '3.2.0.10192-4.1.0.13875',
      columns: `${START} StateDoneKit ${MISSILE} ${LATER} MissileCastOffset[3]:float MissileImpactOffset[3]:float`,
    },
  ],
  columns: {
    PrecastKit: { about: 'Plays while the cast bar fills.', reading: KIT },
    CastKit: { about: 'Plays as the spell goes off.', reading: KIT },
    ImpactKit: { about: 'Plays on whatever is hit.', reading: KIT },
    StateKit: { about: 'Plays while the aura lasts.', reading: KIT },
    StateDoneKit: { about: 'Plays as the aura ends.', reading: KIT },
    ChannelKit: { about: 'Plays while it is channeled.', reading: KIT },
    MissileModel: {
      about: 'The model that flies. Negative values stand for a weapon or ammunition.',
      reading: MODEL,
    },
    MissileDestinationAttachment: "The point on the target's model that the missile flies to.",
    MissileSound: soundId(),
    AreaModel: MODEL,
    AreaKit: KIT,
    AnimEventSoundID: soundId(),
    Flags: flags(),
    CasterImpactKit: { about: 'Plays on the caster when it hits.', reading: KIT },
    TargetImpactKit: { about: 'Plays on the target when it hits.', reading: KIT },
    MissileAttachment: "The point on the caster's model that the missile leaves from.",
    MissileFollowGroundFlags: flags(),
    MissileMotion: key('SpellMissileMotion'),
    MissileTargetingKit: KIT,
    InstantAreaKit: { about: 'Plays on the ground as it is cast.', reading: KIT },
    ImpactAreaKit: { about: 'Plays on the ground when it hits.', reading: KIT },
    PersistentAreaKit: { about: 'Plays on the ground while it lasts.', reading: KIT },
  },
  serverNames: { CastKit: 'CastingKit', MissileMotion: 'MissileMotionId' },
});

const BODY = 'AnimID HeadEffect ChestEffect BaseEffect LeftHandEffect RightHandEffect BreathEffect';
const WEAPONS = 'LeftWeaponEffect RightWeaponEffect';
const REST = `SpecialEffect[3] WorldEffect SoundID ShakeID CharProc[4] CharParamZero[4]:float
  CharParamOne[4]:float CharParamTwo[4]:float CharParamThree[4]:float`;

const SPELL_VISUAL_KIT: TableDefinition = defineTable({
  name: 'SpellVisualKit',
  about: "One stage of a spell's look: an animation, attached models and a sound.",
  label: ['{SoundID}', '{BaseEffect}', '{ChestEffect}', '{RightHandEffect}', '{HeadEffect}', '{AnimID}'],
  layouts: [
    { builds: '0.8.0.3734-2.0.3.6282', columns: `ID KitType ${BODY} ${REST}` },
    { builds: '2.1.0.6692-3.0.1.8334', columns: `ID KitType ${BODY} ${WEAPONS} ${REST} Flags` },
    { builds: '3.1.0.9767-3.3.5.12340', columns: `ID StartAnimID ${BODY} ${WEAPONS} ${REST} Flags` },
  ],
  columns: {
    StartAnimID: { about: 'Played once before the main animation. −1 is none.', reading: ANIMATION },
    AnimID: { about: 'The animation that it plays. −1 is none.', reading: ANIMATION },
    HeadEffect: MODEL,
    ChestEffect: MODEL,
    BaseEffect: { about: 'A model at the feet.', reading: MODEL },
    LeftHandEffect: MODEL,
    RightHandEffect: MODEL,
    BreathEffect: { about: 'A model at the mouth.', reading: MODEL },
    LeftWeaponEffect: MODEL,
    RightWeaponEffect: MODEL,
    SpecialEffect: MODEL,
    WorldEffect: { about: 'A model that stays where it appears.', reading: MODEL },
    SoundID: soundId(),
    ShakeID: { about: 'How the camera shakes.', reading: key('SpellEffectCameraShakes') },
    CharProc:
      'A built-in effect, such as a tint or a beam, with the CharParam columns as its arguments. −1 is none.',
    Flags: flags(),
  },
});

const CHAIN =
  'ID AvgSegLen:float Width:float NoiseScale:float TexCoordScale:float SegDuration SegDelay Texture:string';
const LATER_CHAIN = `${CHAIN} Flags JointCount JointOffsetRadius:float JointsPerMinorJoint MinorJointsPerMajorJoint
  MinorJointScale:float MajorJointScale:float JointMoveSpeed:float JointSmoothness:float
  MinDurationBetweenJointJumps:float MaxDurationBetweenJointJumps:float WaveHeight:float
  WaveFreq:float WaveSpeed:float MinWaveAngle:float MaxWaveAngle:float MinWaveSpin:float
  MaxWaveSpin:float ArcHeight:float MinArcAngle:float MaxArcAngle:float MinArcSpin:float
  MaxArcSpin:float DelayBetweenEffects:float MinFlickerOnDuration:float MaxFlickerOnDuration:float
  MinFlickerOffDuration:float MaxFlickerOffDuration:float PulseSpeed:float PulseOnLength:float
  PulseFadeLength:float Alpha:u8 Red:u8 Green:u8 Blue:u8 BlendMode:u8 Combo:string RenderLayer
  TextureLength:float`;

const EFFECT_MODEL = 'ID Name:string FileName:string';

export const SPELL_LOOK_TABLES: readonly TableDefinition[] = [
  SPELL_VISUAL,
  SPELL_VISUAL_KIT,
  defineTable({
    name: 'SpellVisualEffectName',
    about: 'The models that spells attach to units, throw or leave on the ground.',
    label: ['{Name}', '{FileName:file}'],
    layouts: [
      {
        builds: '0.8.0.3734-1.12.3.6141',
        columns: `${EFFECT_MODEL} SpecialAttachPoint AreaEffectSize:float`,
      },
      { builds: '2.4.0.8089-3.0.1.8788', columns: `${EFFECT_MODEL} AreaEffectSize:float Scale:float` },
      {
        builds: '3.0.1.8820-3.3.5.12340',
        columns: `${EFFECT_MODEL} AreaEffectSize:float Scale:float MinAllowedScale:float MaxAllowedScale:float`,
      },
    ],
    columns: { FileName: "The model's path. For .mdx and .mdl the client loads the .m2 of that name." },
  }),
  defineTable({
    name: 'SpellVisualKitModelAttach',
    about: 'More models for a visual kit, each at its own place and angle.',
    label: ['{SpellVisualEffectNameID}'],
    layouts: [
      {
        builds: '3.2.0.10192-3.3.5.12340',
        columns: `ID ParentSpellVisualKitID SpellVisualEffectNameID AttachmentID Offset[3]:float Yaw:float
          Pitch:float Roll:float`,
      },
    ],
    columns: {
      ParentSpellVisualKitID: KIT,
      SpellVisualEffectNameID: MODEL,
      AttachmentID: "The point on the unit's model that it hangs from. −1 is none.",
      Yaw: 'In radians, as are Pitch and Roll.',
    },
  }),
  defineTable({
    name: 'SpellVisualKitAreaModel',
    about: 'The models that are scattered over an area, as by Blizzard and Rain of Fire.',
    label: ['{Name:file}'],
    layouts: [{ builds: '3.1.0.9767-3.3.5.12340', columns: 'ID Name:string EnumID' }],
    columns: { Name: "The model's path.", EnumID: 'Its number in the list, from 0.' },
  }),
  defineTable({
    name: 'SpellVisualPrecastTransitions',
    about: 'Which animation holds a ranged weapon ready, after the one that loads it.',
    label: ['{PrecastLoadAnimName} → {PrecastHoldAnimName}'],
    layouts: [
      {
        builds: '0.5.3.3368-3.3.5.12340',
        columns: 'ID PrecastLoadAnimName:string PrecastHoldAnimName:string',
      },
    ],
    columns: {},
  }),
  defineTable({
    name: 'SpellChainEffects',
    about: 'The beams and lightning drawn between a caster and its targets.',
    label: ['{Texture:file}'],
    layouts: [
      { builds: '0.5.3.3368-2.0.6.6337', columns: CHAIN },
      { builds: '2.4.0.8089-3.1.3.9947', columns: LATER_CHAIN },
      { builds: '3.2.0.10192-3.3.5.12340', columns: `${LATER_CHAIN} WavePhase:float` },
    ],
    columns: {
      AvgSegLen: 'The usual length of one straight piece, in yards.',
      NoiseScale: 'How jagged it is.',
      SegDuration: { about: 'How long each jump of the chain shows.', reading: MILLISECONDS },
      SegDelay: { about: 'The pause before the next jump.', reading: MILLISECONDS },
      Combo: 'Not text: the packed IDs of other rows that are drawn with it.',
    },
  }),
  defineTable({
    name: 'SpellEffectCameraShakes',
    about: 'Sets of up to three camera shakes that a visual kit plays together.',
    layouts: [{ builds: '0.5.3.3368-3.3.5.12340', columns: 'ID CameraShake[3]' }],
    columns: { CameraShake: key('CameraShakes') },
  }),
  defineTable({
    name: 'SpellMissile',
    about: "The flight of a missile that is aimed and falls, such as a siege engine's.",
    label: ['{DefaultSpeedMin}–{DefaultSpeedMax} yd/s'],
    layouts: [
      {
        builds: '3.1.0.9767-3.3.5.12340',
        columns: `ID Flags DefaultPitchMin:float DefaultPitchMax:float DefaultSpeedMin:float DefaultSpeedMax:float
          RandomizeFacingMin:float RandomizeFacingMax:float RandomizePitchMin:float RandomizePitchMax:float
          RandomizeSpeedMin:float RandomizeSpeedMax:float Gravity:float MaxDuration:float
          CollisionRadius:float`,
      },
    ],
    columns: {
      DefaultPitchMin: 'In radians above the horizon, as are the other angles.',
      DefaultSpeedMin: 'In yards a second, as are the other speeds.',
      Gravity: "In yards a second, each second. The world's own is 19.29.",
      MaxDuration: 'The longest that it flies, in seconds. 0 is no limit.',
    },
  }),
  defineTable({
    name: 'SpellMissileMotion',
    about: 'The paths that missiles follow, such as arcs and spirals.',
    label: ['{Name}'],
    layouts: [
      { builds: '2.0.3.6299-3.3.5.12340', columns: 'ID Name:string ScriptBody:string Flags MissileCount' },
    ],
    columns: {
      ScriptBody: 'Lua that moves the missile off the straight line as it flies.',
      MissileCount: 'How many missiles fly at once.',
    },
  }),
  defineTable({
    name: 'ScreenEffect',
    about: 'Changes to the whole picture and its sound, such as the world of ghosts.',
    label: ['{Name}'],
    layouts: [
      {
        builds: '3.0.1.8622-3.3.5.12340',
        columns: 'ID Name:string Effect Param[4] LightParamsID SoundAmbienceID ZoneMusicID',
      },
    ],
    columns: {
      Effect: enumOf({ 0: 'Normal glow', 1: 'Ghost', 2: 'Invisibility', 3: 'Fog' }),
      Param: 'The arguments of the effect.',
      LightParamsID:
        "Despite the name, which of a Light row's eight LightParamsID is used, from 0. −1 changes nothing.",
      SoundAmbienceID: key('SoundAmbience'),
      ZoneMusicID: key('ZoneMusic'),
    },
  }),
];
