import type { TableDefinition } from '../../table-definition';
import { defineTable } from '../notation/define-table';
import { flags, key } from '../notation/readings';
import { soundId } from '../shared-readings';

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
