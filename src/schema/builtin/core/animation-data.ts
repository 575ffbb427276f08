import type { FlagsReading } from '../../meaning';
import type { TableDefinition } from '../../schema';
import { EARLY_LEGION, WRATH } from '../eras';
import { defineTable, type LayoutSpec } from '../notation/define-table';
import { enumOf, flags, type Terms } from '../notation/readings';
import { ANIMATION } from '../shared-readings';

/** The builds whose last three cells wowdev.wiki names one place too early. */
const SEVEN_CELLS = '0.11.0.3925-3.0.1.8391';

const LEGION = 'Flags Fallback:u16 BehaviorID:u16 BehaviorTier:u8';

const ANIMATION_DATA_LAYOUTS: readonly LayoutSpec[] = [
  { builds: SEVEN_CELLS, columns: 'ID Name:string WeaponFlags BodyFlags Unknown Flags Fallback' },
  {
    builds: '3.0.1.8471-4.1.0.13875, 4.2.0.14040-4.2.0.14316',
    columns: 'ID Name:string WeaponFlags BodyFlags Flags Fallback BehaviorID BehaviorTier',
  },
  {
    builds: '4.1.0.13914-4.1.0.14007, 4.2.0.14333-7.0.1.21737',
    columns: 'ID Name:string Flags Fallback BehaviorID BehaviorTier',
  },
  { builds: EARLY_LEGION, columns: `ID Name:string ${LEGION}` },
  { hashes: 'E2DBDDDA E78637DA', builds: '7.3.0.24473-7.3.0.24715', columns: `ID Name:string ${LEGION}` },
  { hashes: '03182786', builds: '7.3.0.24727-8.0.1.26231, 1.13.0.28211', columns: `(ID) ${LEGION}` },
  {
    hashes: '5C7AF6BE',
    builds: '8.0.1.26287-8.0.1.26683',
    columns: '(ID) Flags[2] BehaviorID:u16 Fallback:u16 BehaviorTier:u8',
  },
  {
    hashes: '9F18371E',
    builds: '8.0.1.26707-8.0.1.26766',
    columns: '(ID) Flags[2] Fallback:u16 BehaviorID:u16 BehaviorTier:u8',
  },
  {
    hashes: 'FB408E92 00A3FC97 E4D647E7 1071E63C',
    builds: `8.0.1.26788-10.2.7.55664, 1.13.2.30073-1.15.3.56626, 2.5.1.38043-2.5.4.44833,
      3.4.0.43659-3.4.3.58936, 4.4.0.53627-4.4.0.57244`,
    columns: '(ID) Fallback:u16 BehaviorTier:u8 BehaviorID Flags[2]',
  },
  {
    hashes: 'B64450EB 18A959FC',
    builds:
      '11.0.0.53687-11.2.0.61703, 1.15.4.56400-1.15.7.63696, 3.4.4.59817-3.4.5.63623, 4.4.1.56464-5.5.0.62959',
    columns: '(ID) Fallback:u16 BehaviorTier:u8 BehaviorID:i16 Flags[2]',
  },
  {
    hashes: 'BBF66A3C',
    builds: `11.2.0.61787-12.1.0.69404, 1.15.8.63829-1.15.9.69109, 2.5.5.64508-2.5.6.69110,
      3.80.0.64140-3.80.2.69077, 5.5.1.62856-5.5.4.69383`,
    columns: '(ID) Fallback:u16 BehaviorTier:i8 BehaviorID:i16 Flags[2]',
  },
];

// From 0x4 upward, wowdev.wiki puts each meaning one bit lower than real files have it.

const SINCE_VANILLA: Terms = {
  0x1: { name: 'Used for emotes', wiki: { constant: 'ANIM_FLAG_UNK1', meaning: 'Used for emotes' } },
  0x2: { name: 'Used for spells', wiki: { constant: 'ANIM_FLAG_UNK2', meaning: 'Used for spells' } },
  0x10: {
    name: 'Fallback plays backwards',
    wiki: { constant: 'ANIM_FLAG_UNK5', meaning: 'Fallback holds last frame' },
  },
  0x20: {
    name: 'Fallback holds last frame',
    wiki: { constant: 'ANIM_FLAG_UNK6', meaning: 'Load only on demand' },
  },
};

const SINCE_WRATH: Terms = {
  ...SINCE_VANILLA,
  0x40: {
    name: 'Load only on demand',
    wiki: { constant: 'ANIM_FLAG_UNK7', meaning: 'Fallback to variation zero' },
  },
};

// Up to 3.3.5, 0x4 is on Walk and Run and 0x8 on Death and Sheath, which the later names do not explain.
const VANILLA_ANIMATION_FLAGS: FlagsReading = flags(SINCE_VANILLA);
export const WRATH_ANIMATION_FLAGS: FlagsReading = flags(SINCE_WRATH);

export const MODERN_ANIMATION_FLAGS: FlagsReading = flags({
  ...SINCE_WRATH,
  0x4: {
    name: 'Pierce animation',
    about: 'Named so by WoWDBDefs; unconfirmed.',
    wiki: { constant: 'ANIM_FLAG_UNK3', meaning: 'Hide weapons' },
  },
  0x8: { name: 'Hide weapons', wiki: { constant: 'ANIM_FLAG_UNK4', meaning: 'Fallback plays backwards' } },
  0x80: {
    name: 'Fallback to variation zero',
    wiki: { constant: 'ANIM_FLAG_UNK8', meaning: 'Never allow spine or head twist' },
  },
  0x100: {
    name: 'Never allow spine or head twist',
    wiki: { constant: 'ANIM_FLAG_UNK9', meaning: 'Pitch and roll track the ground' },
  },
  0x200: { name: 'Pitch and roll track the ground', wiki: { constant: 'ANIM_FLAG_UNK10', meaning: 'None' } },
  0x400: {
    name: 'Unapproved',
    about: 'A placeholder.',
    wiki: { constant: 'ANIM_FLAG_RETAIN_SHEATH', meaning: 'Move weapons to sheath' },
  },
  0x800: {
    name: 'Move weapons to sheath',
    wiki: { constant: 'ANIM_FLAG_FORCE_WEAP_WITHDRAW', meaning: 'Move melee weapons to hand' },
  },
  0x1000: {
    name: 'Move melee weapons to hand',
    wiki: { constant: 'ANIM_FLAG_UNK13', meaning: 'Scale to ground' },
  },
  0x2000: 'Scale to ground',
  0x4000: 'Scale to ground, reversed',
  0x8000: 'Always scale to ground',
  0x10000: 'Split body',
  0x20000: 'Bow',
  0x40000: 'Rifle',
  0x80000: 'Thrown weapon',
  0x100000: 'Death',
  0x200000: 'Melee combat',
  0x400000: 'Special combat',
  0x800000: 'Wound',
  0x1000000: 'Unarmed',
  0x2000000: 'Nameplate as when mounted',
  0x4000000: 'Turn spears around',
  0x8000000: 'Battle pets need it',
  0x10000000: 'Battle pets may have it',
  0x20000000: 'Spell combat',
  0x40000000: 'Brewmaster sheathing',
  0x80000000: 'Meta animation',
});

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
