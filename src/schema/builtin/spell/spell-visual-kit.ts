import type { TableDefinition } from '../../table-definition';
import { defineTable } from '../notation/define-table';
import { flags, key } from '../notation/readings';
import { ANIMATION, soundId } from '../shared-readings';

const MODEL = key('SpellVisualEffectName');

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
