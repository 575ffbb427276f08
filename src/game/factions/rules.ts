import { FLAG, type Reaction, type Template } from './template';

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

const SAME_TEMPLATE: Facts = 1 << (2 * OWN_BITS);
const SAME_FACTION: Facts = SAME_TEMPLATE << 1;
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

export type StepName =
  | 'same-template'
  | 'same-faction'
  | 'enemies-list'
  | 'friend-list'
  | 'enemy-group'
  | 'friend-group'
  | 'their-friend-group'
  | 'their-friend-list'
  | 'hostile-flag'
  | 'otherwise';

/** Holds when all the facts of `needs` do, and none of `unless`. */
export interface Step {
  readonly name: StepName;
  readonly reaction: Reaction;
  readonly needs: Facts;
  readonly unless?: Facts;
}

export interface Rule {
  readonly id: string;
  /** The first that holds decides. */
  readonly steps: readonly Step[];
  /** A reputation slot with neither a race nor a class fits every character. */
  readonly emptySlotFits?: boolean;
  /** For a core whose branches differ: the one that this rule follows, and the builds that it suits. */
  readonly branch?: { readonly core: string; readonly name: string; readonly builds: string };
}

const ITSELF: Step = { name: 'same-template', reaction: 'friendly', needs: SAME_TEMPLATE };
const OWN_FACTION: Step = { name: 'same-faction', reaction: 'friendly', needs: SAME_FACTION };
const ENEMIES_LIST: Step = { name: 'enemies-list', reaction: 'hostile', needs: OWN.listsEnemy };
const FRIEND_LIST: Step = { name: 'friend-list', reaction: 'friendly', needs: OWN.listsFriend };
const ENEMY_GROUP: Step = { name: 'enemy-group', reaction: 'hostile', needs: OWN.hatesGroup };
const FRIEND_GROUP: Step = { name: 'friend-group', reaction: 'friendly', needs: OWN.likesGroup };
const THEIR_FRIEND_GROUP: Step = {
  name: 'their-friend-group',
  reaction: 'friendly',
  needs: inReturn(OWN.likesGroup),
};
const THEIR_FRIEND_LIST: Step = {
  name: 'their-friend-list',
  reaction: 'friendly',
  needs: inReturn(OWN.listsFriend),
  unless: inReturn(OWN.listsEnemy),
};
const HOSTILE_FLAG: Step = { name: 'hostile-flag', reaction: 'hostile', needs: OWN.hostileByDefault };
const OTHERWISE: Step = { name: 'otherwise', reaction: 'neutral', needs: 0 };

const LISTS_THEN_MASKS: readonly Step[] = [
  ENEMIES_LIST,
  FRIEND_LIST,
  ENEMY_GROUP,
  FRIEND_GROUP,
  THEIR_FRIEND_GROUP,
];

export const DEFAULT_RULE: Rule = {
  id: 'documented',
  steps: [...LISTS_THEN_MASKS, HOSTILE_FLAG, OTHERWISE],
};

export const RULES: readonly Rule[] = [
  DEFAULT_RULE,
  {
    id: 'trinitycore',
    steps: [ITSELF, ...LISTS_THEN_MASKS, THEIR_FRIEND_LIST, HOSTILE_FLAG, OTHERWISE],
    branch: { core: 'TrinityCore', name: 'master', builds: '4.0.0.0-' },
  },
  {
    id: 'trinitycore-3.3.5',
    steps: [...LISTS_THEN_MASKS, THEIR_FRIEND_LIST, HOSTILE_FLAG, OTHERWISE],
    branch: { core: 'TrinityCore', name: '3.3.5', builds: '-3.3.5.12340' },
  },
  {
    id: 'azerothcore',
    steps: [...LISTS_THEN_MASKS, OWN_FACTION, THEIR_FRIEND_LIST, HOSTILE_FLAG, OTHERWISE],
  },
  {
    id: 'vmangos',
    steps: [...LISTS_THEN_MASKS, THEIR_FRIEND_LIST, OTHERWISE],
    emptySlotFits: true,
  },
  {
    id: 'cmangos',
    steps: [
      ENEMY_GROUP,
      { ...ENEMIES_LIST, unless: OWN.enemiesStartEmpty },
      FRIEND_GROUP,
      { ...FRIEND_LIST, unless: OWN.friendsStartEmpty },
      THEIR_FRIEND_GROUP,
      { ...THEIR_FRIEND_LIST, unless: inReturn(OWN.friendsStartEmpty) },
      HOSTILE_FLAG,
      OTHERWISE,
    ],
    emptySlotFits: true,
  },
];

/** The default for a name that no rule has. */
export function ruleNamed(id: string | undefined): Rule {
  return RULES.find((rule) => rule.id === id?.toLowerCase()) ?? DEFAULT_RULE;
}

export function holds({ needs, unless = 0 }: Step, facts: Facts): boolean {
  return (facts & needs) === needs && (facts & unless) === 0;
}

/** Every reaction, in the matrix and in an explanation, is decided here. */
export function decidingStep(rule: Rule, facts: Facts): Step {
  return rule.steps.find((step) => holds(step, facts)) ?? OTHERWISE;
}

export function reactionOf(rule: Rule, a: Template, b: Template): Reaction {
  return decidingStep(rule, factsOf(a, b)).reaction;
}
