import type { FlagsReading } from '../../meaning';
import { type EraTerms, growing } from '../eras';
import { flags, prefixed } from '../notation/readings';

export const CAST_INTERRUPTS: FlagsReading = flags(
  prefixed('SPELL_INTERRUPT_FLAG_', {
    0x1: 'Moving = MOVEMENT',
    0x2: 'Damage pushes back = PUSH_BACK',
    0x4: 'Stun or interrupt = UNK3',
    0x8: {
      name: 'Entering combat',
      about: 'Server cores read it as: can be interrupted.',
      constant: 'INTERRUPT',
    },
    0x10: 'Damage cancels = ABORT_ON_DMG',
    0x20: 'Melee combat',
  }),
);

/** Auras and channels are ended by the same events. */
export const AURA_INTERRUPTS: EraTerms = growing(
  prefixed('AURA_INTERRUPT_FLAG_', {
    0x1: 'Hostile action = HITBYSPELL',
    0x2: 'Any damage = TAKE_DAMAGE',
    0x4: 'Casting = CAST',
    0x8: 'Moving = MOVE CHANNEL_INTERRUPT_FLAG_INTERRUPT',
    0x10: 'Turning = TURNING',
    0x20: 'Playing an animation = JUMP',
    0x40: 'Dismounting = NOT_MOUNTED',
    0x80: 'Entering water = NOT_ABOVEWATER',
    0x100: 'Leaving water = NOT_UNDERWATER',
    0x200: 'Drawing weapons = NOT_SHEATHED',
    0x400: 'Talking to someone = TALK',
    0x800: 'Looting or using an object = USE',
    0x1000: 'Attacking = MELEE_ATTACK',
    0x2000: 'Using an item = SPELL_ATTACK',
    0x4000: 'Damage shortens it = UNK14 CHANNEL_FLAG_DELAY',
    0x8000: 'Shapeshifting = TRANSFORM',
    0x10000: 'Finishing a cast = UNK16',
    0x20000: 'Mounting = MOUNT',
    0x40000: 'Standing up = NOT_SEATED',
    0x80000: 'Leaving the map = CHANGE_MAP',
    0x100000: 'Stealth or invisibility = IMMUNE_OR_LOST_SELECTION',
    0x200000: 'Invulnerability = UNK21',
    0x400000: 'Teleporting = TELEPORTED',
    0x800000: 'Entering PvP = ENTER_PVP_COMBAT',
    0x1000000: 'Direct damage = DIRECT_DAMAGE',
  }),
  prefixed('AURA_INTERRUPT_FLAG_', {
    0x2000000: 'Landing = LANDING',
  }),
  prefixed('AURA_INTERRUPT_FLAG_', {
    0x4000000: 'Releasing spirit',
    0x10000000: 'Entering combat',
    0x20000000: 'Logging in',
    0x40000000: 'Being summoned',
    0x80000000: 'Leaving combat = LEAVE_COMBAT',
  }),
);

export const PROC_EVENTS: EraTerms = growing(
  prefixed('PROC_FLAG_', {
    0x1: { name: 'Heartbeat', about: 'Older server code reads it as: on being killed.', constant: 'KILLED' },
    0x2: 'Kill = KILL',
    0x4: 'Melee swing done = DONE_MELEE_AUTO_ATTACK',
    0x8: 'Melee swing taken = TAKEN_MELEE_AUTO_ATTACK',
    0x10: 'Melee ability done = DONE_SPELL_MELEE_DMG_CLASS',
    0x20: 'Melee ability taken = TAKEN_SPELL_MELEE_DMG_CLASS',
    0x40: 'Ranged attack done = DONE_RANGED_AUTO_ATTACK',
    0x80: 'Ranged attack taken = TAKEN_RANGED_AUTO_ATTACK',
    0x100: 'Ranged ability done = DONE_SPELL_RANGED_DMG_CLASS',
    0x200: 'Ranged ability taken = TAKEN_SPELL_RANGED_DMG_CLASS',
    0x400: 'Helpful ability done = DONE_SPELL_NONE_DMG_CLASS_POS',
    0x800: 'Helpful ability taken = TAKEN_SPELL_NONE_DMG_CLASS_POS',
    0x1000: 'Harmful ability done = DONE_SPELL_NONE_DMG_CLASS_NEG',
    0x2000: 'Harmful ability taken = TAKEN_SPELL_NONE_DMG_CLASS_NEG',
    0x4000: 'Helpful spell done = DONE_SPELL_MAGIC_DMG_CLASS_POS',
    0x8000: 'Helpful spell taken = TAKEN_SPELL_MAGIC_DMG_CLASS_POS',
    0x10000: 'Harmful spell done = DONE_SPELL_MAGIC_DMG_CLASS_NEG',
    0x20000: 'Harmful spell taken = TAKEN_SPELL_MAGIC_DMG_CLASS_NEG',
    0x40000: 'Periodic effect done = DONE_PERIODIC',
    0x80000: 'Periodic effect taken = TAKEN_PERIODIC',
    0x100000: 'Any damage taken = TAKEN_DAMAGE',
    0x200000: 'Trap sprung = DONE_TRAP_ACTIVATION',
    0x400000: 'Main-hand swing = DONE_MAINHAND_ATTACK',
    0x800000: 'Off-hand swing = DONE_OFFHAND_ATTACK',
  }),
  {},
  prefixed('PROC_FLAG_', {
    0x1000000: 'Death = DEATH',
  }),
);

export const AURA_STATES: EraTerms = growing(
  prefixed('AURA_STATE_', {
    0: 'None = NONE',
    1: 'After a dodge, parry or block = DEFENSE',
    2: 'Health under 20% = HEALTHLESS_20_PERCENT',
    3: 'Berserking = BERSERKING',
    4: 'Frozen = FROZEN',
    5: 'Seal active = JUDGEMENT',
    7: 'After a parry (hunter) = HUNTER_PARRY',
  }),
  prefixed('AURA_STATE_', {
    10: 'After a kill = WARRIOR_VICTORY_RUSH',
    12: 'Faerie Fire = FAERIE_FIRE',
    13: 'Health under 35% = HEALTHLESS_35_PERCENT',
    14: 'Immolated = CONFLAGRATE',
    15: 'Can be swiftmended = SWIFTMEND',
    16: 'Deadly Poison = DEADLY_POISON',
  }),
  prefixed('AURA_STATE_', {
    17: 'Enraged = ENRAGE',
    18: 'Bleeding = BLEEDING',
    23: 'Health over 75% = HEALTH_ABOVE_75_PERCENT',
  }),
);
