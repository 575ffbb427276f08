import type { FactionKey } from './factions';
import { ALLIANCE, HORDE, MONSTER, PLAYER, WILDLIFE } from './peoples';

export interface SampleTemplate {
  readonly id: number;
  readonly faction: FactionKey;
  readonly flags?: number;
  /** FactionGroup, FriendGroup and EnemyGroup. */
  readonly is?: number;
  readonly likes?: number;
  readonly hates?: number;
  /** Null leaves an entry at 0. */
  readonly enemies?: readonly (FactionKey | null)[];
  readonly friends?: readonly FactionKey[];
}

const HELPS = 0x1;
const BROADCASTS = { low: 0x2, medium: 0x4, high: 0x8 };
const SEEKS_ENEMIES = { low: 0x10, medium: 0x20, high: 0x40 };
const SEEKS_FRIENDS = { low: 0x80, medium: 0x100, high: 0x200 };
const FLEES = 0x400;
const ASSISTS_PLAYERS = 0x800;
const CONTESTED_GUARD = 0x1000;
const HOSTILE_BY_DEFAULT = 0x2000;

const GUARD = HELPS | SEEKS_ENEMIES.medium | ASSISTS_PLAYERS;
const PEACEKEEPER = HELPS | CONTESTED_GUARD;

const ALLIANCE_FOLK = { is: ALLIANCE, likes: ALLIANCE, hates: HORDE };
const ALLIANCE_GUARD = { ...ALLIANCE_FOLK, hates: HORDE | MONSTER, flags: GUARD };
const ALLIANCE_PLAYER = { ...ALLIANCE_GUARD, is: PLAYER | ALLIANCE, flags: BROADCASTS.high };
const HORDE_FOLK = { is: HORDE, likes: HORDE, hates: ALLIANCE };
const HORDE_GUARD = { ...HORDE_FOLK, hates: ALLIANCE | MONSTER, flags: GUARD };
const HORDE_PLAYER = { ...HORDE_GUARD, is: PLAYER | HORDE, flags: BROADCASTS.high };
const TRADER = { likes: ALLIANCE | HORDE };
const BRUTE = { is: MONSTER, likes: MONSTER, hates: PLAYER | ALLIANCE | HORDE };
const ANIMAL = { is: WILDLIFE };

/** Tests and the manual name these IDs, so they never change. Like sits beside like, to make blocks. */
export const TEMPLATES: readonly SampleTemplate[] = [
  { id: 1, faction: 'hedgefolk', ...ALLIANCE_PLAYER },
  { id: 2, faction: 'cinderkin', ...HORDE_PLAYER },
  { id: 3, faction: 'otterlings', ...ALLIANCE_PLAYER },
  { id: 4, faction: 'mothlings', ...ALLIANCE_PLAYER },
  { id: 5, faction: 'toadkin', ...HORDE_PLAYER },
  { id: 6, faction: 'ramhorns', ...HORDE_PLAYER },

  { id: 10, faction: 'bramblewick', ...ALLIANCE_FOLK, friends: ['bramblewick'] },
  { id: 11, faction: 'bramblewick', ...ALLIANCE_GUARD, enemies: ['pirates'], friends: ['bramblewick'] },
  { id: 12, faction: 'bramblewick', ...ALLIANCE_FOLK, flags: FLEES, friends: ['sheep', 'bees'] },
  { id: 13, faction: 'willowWeir', ...ALLIANCE_FOLK, flags: HELPS },
  { id: 14, faction: 'willowWeir', ...ALLIANCE_GUARD, enemies: ['pirates'] },
  // Pen pals with 34 across the front: the Friend list beats the mask, except under cmangos.
  { id: 15, faction: 'willowWeir', ...ALLIANCE_FOLK, friends: ['croakmire'] },
  { id: 16, faction: 'lanternloft', ...ALLIANCE_FOLK, friends: ['lighthouse'] },
  { id: 17, faction: 'lanternloft', ...ALLIANCE_GUARD },
  { id: 18, faction: 'nightWatch', ...ALLIANCE_GUARD, flags: GUARD | CONTESTED_GUARD, enemies: ['geese'] },
  { id: 19, faction: 'nightWatch', ...ALLIANCE_GUARD, friends: ['bramblewick'] },
  { id: 20, faction: 'alliance', ...ALLIANCE_GUARD, flags: HELPS | BROADCASTS.medium },
  { id: 21, faction: 'alliance', ...ALLIANCE_FOLK },

  { id: 30, faction: 'kettlehold', ...HORDE_FOLK, friends: ['kettlehold'] },
  { id: 31, faction: 'kettlehold', ...HORDE_GUARD, enemies: ['pirates'], friends: ['kettlehold'] },
  { id: 32, faction: 'kettlehold', ...HORDE_FOLK, flags: FLEES, friends: ['dragon'] },
  { id: 33, faction: 'croakmire', ...HORDE_GUARD, enemies: ['bees'] },
  { id: 34, faction: 'croakmire', ...HORDE_FOLK, friends: ['willowWeir'] },
  // A grudge within one side, and not returned: the Enemies list beats the mask.
  { id: 35, faction: 'highBleat', ...HORDE_FOLK, enemies: ['croakmire'], friends: ['sheep'] },
  { id: 36, faction: 'highBleat', ...HORDE_GUARD },
  { id: 37, faction: 'ladleGuard', ...HORDE_GUARD, flags: GUARD | CONTESTED_GUARD, enemies: ['geese'] },
  { id: 38, faction: 'ladleGuard', ...HORDE_GUARD, friends: ['kettlehold'] },
  { id: 39, faction: 'horde', ...HORDE_GUARD, flags: HELPS | BROADCASTS.medium },
  { id: 40, faction: 'horde', ...HORDE_FOLK },

  { id: 45, faction: 'market', ...TRADER, friends: ['market', 'ferrymen', 'leftBank', 'rightBank'] },
  { id: 46, faction: 'market', flags: PEACEKEEPER, hates: MONSTER, friends: ['market'] },
  { id: 47, faction: 'ferrymen', ...TRADER, enemies: ['pirates'], friends: ['ferrymen', 'market'] },
  { id: 48, faction: 'ferrymen', flags: PEACEKEEPER, enemies: ['pirates'], friends: ['ferrymen'] },
  { id: 49, faction: 'quietQuill', enemies: ['geese', 'croakmire'], friends: ['quietQuill', 'ghosts'] },
  { id: 50, faction: 'leftBank', ...TRADER, enemies: ['rightBank'], friends: ['leftBank', 'market'] },
  { id: 51, faction: 'rightBank', ...TRADER, enemies: ['leftBank'], friends: ['rightBank', 'market'] },
  { id: 52, faction: 'lighthouse', flags: SEEKS_FRIENDS.low, likes: PLAYER, friends: ['lighthouse'] },
  { id: 53, faction: 'mushrooms', likes: WILDLIFE, friends: ['mushrooms'] },

  { id: 60, faction: 'pirates', ...BRUTE, flags: HELPS, enemies: ['ferrymen', 'bramblewick'] },
  { id: 61, faction: 'wolves', ...BRUTE, flags: HELPS | SEEKS_ENEMIES.high, enemies: ['sheep', 'rabbits'] },
  // The cubs: one faction whose templates disagree about players.
  { id: 62, faction: 'wolves', is: MONSTER, flags: FLEES, friends: ['wolves'] },
  { id: 63, faction: 'bandits', ...BRUTE, flags: HELPS | BROADCASTS.low, enemies: ['market', 'rabbits'] },
  { id: 64, faction: 'bandits', ...BRUTE, flags: SEEKS_FRIENDS.medium, enemies: ['scarecrows'] },
  { id: 65, faction: 'sockThieves', ...BRUTE, flags: FLEES | SEEKS_ENEMIES.low },
  { id: 66, faction: 'scarecrows', ...BRUTE, enemies: ['bandits', 'geese', 'rabbits', 'foxes'] },
  { id: 67, faction: 'sentries', ...BRUTE, flags: HOSTILE_BY_DEFAULT | SEEKS_ENEMIES.high },
  // Hostile to its own reflection, except under trinitycore.
  { id: 68, faction: 'mirrorImps', ...BRUTE, enemies: ['mirrorImps'] },
  { id: 69, faction: 'dragon', ...BRUTE, flags: BROADCASTS.high, friends: ['kettlehold'] },
  // Hostile to nearly all by the flag alone, which vmangos does not read.
  { id: 70, faction: 'geese', flags: HOSTILE_BY_DEFAULT, friends: ['geese'] },

  { id: 80, faction: 'rabbits', ...ANIMAL, flags: FLEES, friends: ['rabbits'] },
  { id: 81, faction: 'foxes', ...ANIMAL, flags: SEEKS_ENEMIES.low, enemies: ['rabbits', 'geese'] },
  // A list that starts with 0, which cmangos takes for empty.
  { id: 82, faction: 'foxes', ...ANIMAL, enemies: [null, 'rabbits'] },
  // Two templates of one faction with no other tie: friends under azerothcore alone.
  { id: 83, faction: 'sheep', ...ANIMAL, flags: FLEES },
  { id: 84, faction: 'sheep', ...ANIMAL },
  // The sheep do not list the dogs, yet every core makes them friends in return.
  { id: 85, faction: 'sheepdogs', flags: SEEKS_FRIENDS.high, enemies: ['wolves'], friends: ['sheep'] },
  { id: 86, faction: 'bees', ...ANIMAL, flags: HELPS, likes: WILDLIFE, enemies: ['croakmire', 'bandits'] },
  { id: 87, faction: 'ghosts', likes: PLAYER | ALLIANCE | HORDE | MONSTER | WILDLIFE },
];
