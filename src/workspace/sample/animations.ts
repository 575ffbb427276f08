export interface SampleAnimation {
  readonly id: number;
  readonly name: string;
  /** The ID of what plays in its place; Stand when not given. */
  readonly fallback?: number;
  readonly flags?: number;
  readonly weapons?: number;
  readonly body?: number;
  /** It has a flying twin, named `Fly…`, at its ID plus `FLYING_OFFSET`. */
  readonly flies?: true;
}

export const FLYING_OFFSET = 100;

const EMOTE = 0x1;
const SPELL = 0x2;
// Real files set these two bits, whose meaning nobody knows.
const UNNAMED_4 = 0x4;
const UNNAMED_8 = 0x8;
const BACKWARDS = 0x10;
const HOLDS_LAST_FRAME = 0x20;
const ON_DEMAND = 0x40;

const STOW = 0x4;
const SHEATHE = 0x10;
const DRAW = 0x20;

export const ANIMATIONS: readonly SampleAnimation[] = [
  { id: 0, name: 'Stand', flags: EMOTE | SPELL, body: 0x1, flies: true },
  { id: 1, name: 'Death', flags: UNNAMED_8, body: 0x200, flies: true },
  { id: 2, name: 'Spell', flags: SPELL, weapons: STOW, body: 0x100, flies: true },
  { id: 3, name: 'Stop', flags: UNNAMED_4, body: 0x1 },
  { id: 4, name: 'Walk', flags: UNNAMED_4, body: 0x40, flies: true },
  { id: 5, name: 'Run', fallback: 4, flags: UNNAMED_4, body: 0x40, flies: true },
  { id: 6, name: 'Dead', fallback: 1, flags: HOLDS_LAST_FRAME, body: 0x200, flies: true },
  { id: 7, name: 'Rise', fallback: 1, flags: BACKWARDS },
  { id: 8, name: 'Sprint', fallback: 5, flags: UNNAMED_4, body: 0x40 },
  { id: 9, name: 'Scamper', fallback: 8, flags: ON_DEMAND, body: 0x40 },
  { id: 10, name: 'Tiptoe', fallback: 4, weapons: SHEATHE, body: 0x40 },
  { id: 11, name: 'Swim', fallback: 4, weapons: STOW | SHEATHE },
  { id: 12, name: 'Paddle', fallback: 11, weapons: STOW | SHEATHE },
  { id: 13, name: 'Walkbackwards', fallback: 4, flags: BACKWARDS, body: 0x40 },
  { id: 14, name: 'SpellCast', fallback: 2, flags: SPELL, weapons: STOW, flies: true },
  { id: 15, name: 'SpellFizzle', fallback: 14, flags: SPELL | ON_DEMAND, weapons: STOW },
  { id: 16, name: 'AttackUnarmed', flags: SPELL, weapons: SHEATHE, body: 0x20, flies: true },
  { id: 17, name: 'Attack1H', fallback: 16, flags: SPELL, weapons: DRAW, body: 0x20, flies: true },
  { id: 18, name: 'Attack2H', fallback: 17, flags: SPELL, weapons: DRAW, body: 0x20, flies: true },
  { id: 19, name: 'Attack2HL', fallback: 18, weapons: DRAW, body: 0x20 },
  { id: 20, name: 'AttackLadle', fallback: 17, flags: ON_DEMAND, weapons: DRAW, body: 0x20 },
  { id: 21, name: 'Peck', fallback: 16, body: 0x20 },
  { id: 22, name: 'SitDown', flags: EMOTE, weapons: SHEATHE },
  { id: 23, name: 'Sit', fallback: 22, flags: EMOTE | HOLDS_LAST_FRAME, weapons: SHEATHE },
  { id: 24, name: 'SitUp', fallback: 22, flags: EMOTE | BACKWARDS, weapons: SHEATHE },
  { id: 25, name: 'Doze', fallback: 23, flags: EMOTE | HOLDS_LAST_FRAME, weapons: STOW },
  { id: 26, name: 'Snore', fallback: 25, flags: EMOTE | ON_DEMAND, weapons: STOW },
  { id: 27, name: 'EmoteTalk', flags: EMOTE, body: 0x8, flies: true },
  { id: 28, name: 'EmoteWave', fallback: 27, flags: EMOTE, weapons: STOW, body: 0x8, flies: true },
  { id: 29, name: 'EmoteTipHat', fallback: 28, flags: EMOTE | ON_DEMAND, weapons: STOW, body: 0x8 },
  { id: 30, name: 'EmoteHonk', fallback: 27, flags: EMOTE | ON_DEMAND, body: 0x8 },
  // Each falls back to the other: the one loop, and the one fault, in this world.
  { id: 31, name: 'Open', fallback: 32, flags: BACKWARDS },
  { id: 32, name: 'Close', fallback: 31, flags: BACKWARDS },
  { id: 33, name: 'Opened', fallback: 31, flags: HOLDS_LAST_FRAME },
];
