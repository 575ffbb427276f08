import type { TableDefinition } from '../../schema';
import { defineTable } from '../notation/define-table';
import { flags, key } from '../notation/readings';
import { ANIMATION, soundId } from '../shared-readings';

const KIT = key('SpellVisualKit');
const MODEL = key('SpellVisualEffectName');

const START = 'ID PrecastKit CastKit ImpactKit StateKit';
const MISSILE =
  'ChannelKit HasMissile MissileModel MissilePathType MissileDestinationAttachment MissileSound';
const LATER = `AnimEventSoundID Flags CasterImpactKit TargetImpactKit MissileAttachment MissileFollowGroundHeight
  MissileFollowGroundDropSpeed MissileFollowGroundApproach MissileFollowGroundFlags MissileMotion
  MissileTargetingKit InstantAreaKit ImpactAreaKit PersistentAreaKit`;

export const SPELL_VISUAL: TableDefinition = defineTable({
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
});

const BODY = 'AnimID HeadEffect ChestEffect BaseEffect LeftHandEffect RightHandEffect BreathEffect';
const WEAPONS = 'LeftWeaponEffect RightWeaponEffect';
const REST = `SpecialEffect[3] WorldEffect SoundID ShakeID CharProc[4] CharParamZero[4]:float
  CharParamOne[4]:float CharParamTwo[4]:float CharParamThree[4]:float`;

export const SPELL_VISUAL_KIT: TableDefinition = defineTable({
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
