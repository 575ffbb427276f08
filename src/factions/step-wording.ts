import type { StepName } from './rules';
import { FLAG, listed, type Template } from './template';
import { factionRef, namesIn, type World } from './world';

/** A value that a step compares. `isMatch` marks the part that meets the other side. */
export interface ComparedValue {
  readonly label: string;
  readonly items: readonly { readonly text: string; readonly isMatch: boolean }[];
}

export interface Pair {
  readonly world: World;
  readonly a: Template;
  readonly b: Template;
}

/** How a step is put into words. It decides nothing. */
interface StepWording {
  readonly question: string;
  /** Completes "… says hostile". */
  readonly subject: string;
  readonly compares: (pair: Pair) => ComparedValue[];
  /** Why it holds, as a clause. */
  readonly because: (pair: Pair) => string;
}

function maskValue(world: World, label: string, mask: number, other: number): ComparedValue {
  const shared = namesIn(world.groupBits, mask & other);
  return {
    label,
    items: namesIn(world.groupBits, mask).map((text) => ({ text, isMatch: shared.includes(text) })),
  };
}

export function factionText(world: World, id: number): string {
  const { name } = factionRef(world, id);
  return id === 0 || name === `Faction ${id}` ? name : `${name} (Faction ${id})`;
}

function factionsValue(
  world: World,
  label: string,
  ids: readonly number[],
  others: readonly number[],
): ComparedValue {
  return {
    label,
    items: listed(ids).map((id) => ({ text: factionText(world, id), isMatch: others.includes(id) })),
  };
}

function listAgainst(
  world: World,
  labels: [string, string],
  list: readonly number[],
  faction: number,
): ComparedValue[] {
  return [factionsValue(world, labels[0], list, [faction]), factionsValue(world, labels[1], [faction], list)];
}

function masksAgainst(world: World, labels: [string, string], own: number, other: number): ComparedValue[] {
  return [maskValue(world, labels[0], own, other), maskValue(world, labels[1], other, own)];
}

function sharedGroups(world: World, mask: number): string {
  return namesIn(world.groupBits, mask).join(' and ');
}

export const STEP_WORDING: Readonly<Record<StepName, StepWording>> = {
  'same-template': {
    question: 'Is it the same template?',
    subject: 'Being the same template',
    compares: ({ a, b }) => [
      { label: 'Templates', items: [a, b].map(({ ref }) => ({ text: ref.key, isMatch: a === b })) },
    ],
    because: () => 'it is the same template',
  },
  'same-faction': {
    question: 'Are they of the same Faction?',
    subject: 'Being of one Faction',
    compares: ({ world, a, b }) => [
      {
        label: 'Factions',
        items: [a, b].map(({ faction }) => ({
          text: factionText(world, faction),
          isMatch: a.faction === b.faction,
        })),
      },
    ],
    because: ({ a }) => `both belong to ${a.ref.name}`,
  },
  'enemies-list': {
    question: 'Is their Faction on its Enemies list?',
    subject: 'The Enemies list',
    compares: ({ world, a, b }) => listAgainst(world, ['Enemies', 'Their Faction'], a.enemies, b.faction),
    because: ({ b }) => `${b.ref.name} is on the Enemies list`,
  },
  'friend-list': {
    question: 'Is their Faction on its Friend list?',
    subject: 'The Friend list',
    compares: ({ world, a, b }) => listAgainst(world, ['Friend', 'Their Faction'], a.friends, b.faction),
    because: ({ b }) => `${b.ref.name} is on the Friend list`,
  },
  'enemy-group': {
    question: 'Does it hate one of their groups?',
    subject: 'EnemyGroup',
    compares: ({ world, a, b }) =>
      masksAgainst(world, ['EnemyGroup', 'Their FactionGroup'], a.enemyGroup, b.factionGroup),
    because: ({ world, a, b }) => `EnemyGroup has ${sharedGroups(world, a.enemyGroup & b.factionGroup)}`,
  },
  'friend-group': {
    question: 'Does it like one of their groups?',
    subject: 'FriendGroup',
    compares: ({ world, a, b }) =>
      masksAgainst(world, ['FriendGroup', 'Their FactionGroup'], a.friendGroup, b.factionGroup),
    because: ({ world, a, b }) => `FriendGroup has ${sharedGroups(world, a.friendGroup & b.factionGroup)}`,
  },
  'their-friend-group': {
    question: 'Do they like one of its groups?',
    subject: 'The other’s FriendGroup',
    compares: ({ world, a, b }) =>
      masksAgainst(world, ['FactionGroup', 'Their FriendGroup'], a.factionGroup, b.friendGroup),
    because: ({ world, a, b }) =>
      `the other’s FriendGroup has ${sharedGroups(world, a.factionGroup & b.friendGroup)}`,
  },
  'their-friend-list': {
    question: 'Is its Faction on their Friend list?',
    subject: 'The other’s Friend list',
    compares: ({ world, a, b }) => listAgainst(world, ['Their Friend', 'Faction'], b.friends, a.faction),
    because: ({ a }) => `${a.ref.name} is on the other’s Friend list`,
  },
  'hostile-flag': {
    question: 'Is it hostile by default?',
    subject: 'Flag 0x2000',
    compares: ({ a }) => [
      {
        label: 'Flags',
        items: [
          { text: `0x${(a.flags >>> 0).toString(16)}`, isMatch: (a.flags & FLAG.hostileByDefault) !== 0 },
        ],
      },
    ],
    because: () => 'flag 0x2000 makes it hostile by default',
  },
  otherwise: {
    question: 'Otherwise',
    subject: 'The fallback',
    compares: () => [],
    because: () => 'no list, mask or flag of this rule applies',
  },
};
