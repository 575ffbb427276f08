import type { FlagsReading } from '../../meaning';
import { flags, type Terms } from '../notation/readings';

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
export const VANILLA_ANIMATION_FLAGS: FlagsReading = flags(SINCE_VANILLA);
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
