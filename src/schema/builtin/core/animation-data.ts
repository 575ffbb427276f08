import type { TableDefinition } from '../../table-definition';
import { WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags } from '../notation/readings';
import { ANIMATION } from '../shared-readings';
import { MODERN_ANIMATION_FLAGS, VANILLA_ANIMATION_FLAGS, WRATH_ANIMATION_FLAGS } from './animation-flags';
import { ANIMATION_DATA_LAYOUTS, SEVEN_CELLS } from './animation-layouts';

const FLAGS = 'How the animation is used, and how its fallback is played.';
const FALLBACK = 'What a model plays when it lacks this animation. 0 is Stand, where a chain ends.';

export const ANIMATION_DATA: TableDefinition = defineTable({
  name: 'AnimationData',
  about: 'Every animation that a model can have, and what it plays instead when it lacks one.',
  label: ['{Name}'],
  layouts: ANIMATION_DATA_LAYOUTS,
  columns: {
    ID: { about: 'The number by which models and other tables ask for this animation.', wikiName: 'm_ID' },
    Name: { about: "The animation's internal name.", wikiName: 'm_Name' },
    WeaponFlags: {
      about: 'What happens to weapons while it plays. 0 leaves them alone.',
      reading: flags({
        0x4: { name: 'Put weapons away', about: 'Often set together with 0x10, which does the same.' },
        0x10: { name: 'Put weapons away (2)', about: 'Often set together with 0x4, which does the same.' },
        0x20: 'Draw weapons',
      }),
    },
    BodyFlags: { about: 'The meanings of these bits are unknown.', reading: flags() },
    Unknown: {
      about:
        'Holds 0, 1, 10, 20, 500 and the like. The wiki takes it for the flags, which are the next cell.',
      wikiName: 'm_Flags',
    },
    Flags: [
      {
        builds: SEVEN_CELLS,
        about: `${FLAGS} The wiki takes this cell for the fallback, which is the next.`,
        wikiName: 'm_Fallback',
        reading: VANILLA_ANIMATION_FLAGS,
      },
      { builds: WRATH, about: FLAGS, wikiName: 'm_Flags', reading: WRATH_ANIMATION_FLAGS },
      { builds: '4.0.0.11792-', about: FLAGS, wikiName: 'm_Flags', reading: MODERN_ANIMATION_FLAGS },
    ],
    Flags_1: { about: 'A second word of flags.', reading: flags() },
    Fallback: [
      { builds: SEVEN_CELLS, about: FALLBACK, wikiName: 'previous', reading: ANIMATION },
      { about: FALLBACK, wikiName: 'm_Fallback', reading: ANIMATION },
    ],
    BehaviorID: {
      about: 'Its own ID for a normal animation; for a flying one, its twin on the ground.',
      wikiName: 'm_BehaviorID',
      reading: ANIMATION,
    },
    BehaviorTier: {
      about: 'Whether it is played on the ground or in flight.',
      wikiName: 'm_BehaviorTier',
      reading: enumOf({ 0: 'Normal', 3: 'Flying' }),
    },
  },
});
