import type { FlagsReading } from '../../meaning';
import { type EraTerms, growing } from '../eras';
import { flags, prefixed } from '../notation/readings';

export const CAST_INTERRUPTS: FlagsReading = flags(
  prefixed('SPELL_INTERRUPT_FLAG_', {
    0x1: 'Moving = MOVEMENT',
    0x2: 'Damage pushes back = PUSH_BACK',
    0x4: 'Stun or interrupt',
    0x8: 'Entering combat',
    0x10: 'Damage cancels = ABORT_ON_DMG',
  }),
);

/** Auras and channels are ended by the same events. */
export const AURA_INTERRUPTS: EraTerms = growing(
  {
    0x1: 'Hostile action',
    0x2: 'Any damage',
    0x4: 'Casting',
    0x8: 'Moving',
    0x10: 'Turning',
    0x40: 'Dismounting',
    0x80: 'Entering water',
    0x100: 'Leaving water',
    0x200: 'Drawing weapons',
    0x400: 'Talking to someone',
    0x800: 'Looting or using an object',
    0x1000: 'Attacking',
    0x2000: 'Using an item',
    0x4000: 'Damage shortens it',
    0x8000: 'Shapeshifting',
    0x10000: 'Finishing a cast',
    0x20000: 'Mounting',
    0x40000: 'Standing up',
    0x80000: 'Leaving the map',
    0x100000: 'Stealth or invisibility',
    0x200000: 'Invulnerability',
    0x400000: 'Teleporting',
    0x800000: 'Entering PvP',
    0x1000000: 'Direct damage',
  },
  {
    0x2000000: 'Landing',
  },
  {},
);

export const PROC_EVENTS: EraTerms = growing(
  {
    0x1: { name: 'Heartbeat', about: 'Older server code reads it as: on being killed.' },
    0x2: 'Kill',
    0x4: 'Melee swing done',
    0x8: 'Melee swing taken',
    0x10: 'Melee ability done',
    0x20: 'Melee ability taken',
    0x40: 'Ranged attack done',
    0x80: 'Ranged attack taken',
    0x100: 'Ranged ability done',
    0x200: 'Ranged ability taken',
    0x400: 'Helpful ability done',
    0x800: 'Helpful ability taken',
    0x1000: 'Harmful ability done',
    0x2000: 'Harmful ability taken',
    0x4000: 'Helpful spell done',
    0x8000: 'Helpful spell taken',
    0x10000: 'Harmful spell done',
    0x20000: 'Harmful spell taken',
    0x40000: 'Periodic effect done',
    0x80000: 'Periodic effect taken',
    0x100000: 'Any damage taken',
    0x200000: 'Trap sprung',
    0x400000: 'Main-hand swing',
    0x800000: 'Off-hand swing',
  },
  {},
  {
    0x1000000: 'Death',
  },
);

export const AURA_STATES: EraTerms = growing(
  {
    0: 'None',
    1: 'After a dodge, parry or block',
    2: 'Health under 20%',
    3: 'Berserking',
    4: 'Frozen',
    5: 'Seal active',
    7: 'After a parry (hunter)',
  },
  {
    10: 'After a kill',
    12: 'Faerie Fire',
    13: 'Health under 35%',
    14: 'Immolated',
    15: 'Can be swiftmended',
    16: 'Deadly Poison',
  },
  {
    17: 'Enraged',
    18: 'Bleeding',
    23: 'Health over 75%',
  },
);
