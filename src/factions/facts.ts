import { FLAG, type Template } from './template';

/** All that any rule asks about a pair of templates, as bits. */
export type Facts = number;

/** What A's row says of B. */
export const OWN = {
  listsEnemy: 0x1,
  listsFriend: 0x2,
  hatesGroup: 0x4,
  likesGroup: 0x8,
  hostileByDefault: 0x10,
  /** The list names B, but its first entry is 0. */
  enemiesStartEmpty: 0x20,
  friendsStartEmpty: 0x40,
} as const;

const OWN_BITS = 7;
const OWN_MASK = (1 << OWN_BITS) - 1;

export const SAME_TEMPLATE: Facts = 1 << (2 * OWN_BITS);
export const SAME_FACTION: Facts = SAME_TEMPLATE << 1;
export const FACT_COMBINATIONS: number = SAME_FACTION << 1;

/** The same facts, as B's row says them of A. */
export function inReturn(own: Facts): Facts {
  return own << OWN_BITS;
}

function listFacts(a: Template, b: Template): Facts {
  let facts = 0;
  if (a.enemies.includes(b.faction)) facts |= OWN.listsEnemy | (a.enemies[0] ? 0 : OWN.enemiesStartEmpty);
  if (a.friends.includes(b.faction)) facts |= OWN.listsFriend | (a.friends[0] ? 0 : OWN.friendsStartEmpty);
  return facts;
}

function ownFacts(a: Template, b: Template): Facts {
  return (
    (a.listHash & b.factionHash ? listFacts(a, b) : 0) |
    (a.enemyGroup & b.factionGroup ? OWN.hatesGroup : 0) |
    (a.friendGroup & b.factionGroup ? OWN.likesGroup : 0) |
    (a.flags & FLAG.hostileByDefault ? OWN.hostileByDefault : 0)
  );
}

export function factsOf(a: Template, b: Template): Facts {
  const same = a.faction === b.faction ? SAME_FACTION | (a === b ? SAME_TEMPLATE : 0) : 0;
  return ownFacts(a, b) | inReturn(ownFacts(b, a)) | same;
}

/** From the facts of A and B, those of B and A. */
export function reversed(facts: Facts): Facts {
  return (
    inReturn(facts & OWN_MASK) | ((facts >> OWN_BITS) & OWN_MASK) | (facts & (SAME_TEMPLATE | SAME_FACTION))
  );
}
