import type { Reading } from '../meaning';
import { enumOf, key } from './notation/readings';

export const EXPANSION: Reading = enumOf({
  0: 'Classic',
  1: 'The Burning Crusade',
  2: 'Wrath of the Lich King',
  3: 'Cataclysm',
  4: 'Mists of Pandaria',
  5: 'Warlords of Draenor',
  6: 'Legion',
  7: 'Battle for Azeroth',
  8: 'Shadowlands',
  9: 'Dragonflight',
  10: 'The War Within',
  11: 'Midnight',
});

export const POWER_TYPES = { 0: 'Mana', 1: 'Rage', 2: 'Focus', 3: 'Energy', 4: 'Happiness' };
export const WRATH_POWER_TYPES = { ...POWER_TYPES, 5: 'Runes', 6: 'Runic power' };

export const SPELL_FAMILY: Reading = enumOf({
  0: 'Generic',
  1: 'Events',
  3: 'Mage',
  4: 'Warrior',
  5: 'Warlock',
  6: 'Priest',
  7: 'Druid',
  8: 'Rogue',
  9: 'Hunter',
  10: 'Paladin',
  11: 'Shaman',
  13: 'Potion',
  15: 'Death Knight',
  17: 'Pet',
});

/** Animation 0 is Stand. */
export const ANIMATION: Reading = key('AnimationData', { zeroIsRow: true });
