import type { TableDefinition } from '../../table-definition';
import { EARLY_LEGION, WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags } from '../notation/readings';
import { ANIMATION } from '../shared-readings';
import { MODERN_ANIMATION_FLAGS, VANILLA_ANIMATION_FLAGS, WRATH_ANIMATION_FLAGS } from './animation-flags';

// In these builds wowdev.wiki names the last three cells one place too early.
const SEVEN_CELLS = '0.11.0.3925-3.0.1.8391';

const FLAGS = 'How the animation is used, and how its fallback is played.';
const FALLBACK = 'What a model plays when it lacks this animation. 0 is Stand, where a chain ends.';
const LEGION = 'ID Name:string Flags Fallback:u16 BehaviorID:u16 BehaviorTier:u8';

export const ANIMATION_DATA: TableDefinition = defineTable({
  name: 'AnimationData',
  about: 'Every animation that a model can have, and what it plays instead when it lacks one.',
  label: ['{Name}'],
  layouts: [
    { builds: SEVEN_CELLS, columns: 'ID Name:string WeaponFlags BodyFlags Unknown Flags Fallback' },
    {
      builds: '3.0.1.8471-4.1.0.13875, 4.2.0.14040-4.2.0.14316',
      columns: 'ID Name:string WeaponFlags BodyFlags Flags Fallback BehaviorID BehaviorTier',
    },
    {
      builds: '4.1.0.13914-4.1.0.14007, 4.2.0.14333-7.0.1.21737',
      columns: 'ID Name:string Flags Fallback BehaviorID BehaviorTier',
    },
    { builds: EARLY_LEGION, columns: LEGION },
  ],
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
