import {
  decidingStep,
  factsOf,
  holds,
  inReturn,
  OWN,
  RULES,
  type Facts,
  type Rule,
  type Step,
  type StepName,
} from './rules';
import { FLAG, listed, type Reaction, type Template } from './template';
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

const STEP_WORDING: Readonly<Record<StepName, StepWording>> = {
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

export interface Verdict {
  readonly reaction: Reaction;
  /** A sentence. */
  readonly reason: string;
}

export interface StepTrace {
  readonly question: string;
  readonly reaction: Reaction;
  /** A step that holds after the deciding one is `overridden` or `agrees`. */
  readonly outcome: 'decides' | 'overridden' | 'agrees' | 'fails' | 'unreached';
  readonly compared: readonly ComparedValue[];
  /** Why it fails although its values match. */
  readonly exception?: string;
}

export interface Explanation extends Verdict {
  readonly steps: readonly StepTrace[];
  readonly overrides: readonly string[];
  /** The rules that answer differently, together where they give one reason. */
  readonly dissent: readonly (Verdict & { readonly rules: readonly string[] })[];
}

const STARTS_EMPTY = OWN.enemiesStartEmpty | OWN.friendsStartEmpty;
const EXCEPTIONS: readonly (readonly [Facts, string])[] = [
  [STARTS_EMPTY | inReturn(STARTS_EMPTY), 'The list starts with 0, so it counts as empty.'],
  [inReturn(OWN.listsEnemy), 'It is on their Enemies list too.'],
];

export function verdictOf(rule: Rule, pair: Pair): Verdict {
  const { name, reaction } = decidingStep(rule, factsOf(pair.a, pair.b));
  const clause = STEP_WORDING[name].because(pair);
  return { reaction, reason: `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.` };
}

function outcomeOf(step: Step, decider: Step, facts: Facts): StepTrace['outcome'] {
  if (step === decider) return 'decides';
  if (step.name === 'otherwise') return 'unreached';
  if (!holds(step, facts)) return 'fails';
  return step.reaction === decider.reaction ? 'agrees' : 'overridden';
}

function exceptionTo({ needs, unless = 0 }: Step, facts: Facts): string | undefined {
  return (facts & needs) === needs ? EXCEPTIONS.find(([cause]) => cause & unless & facts)?.[1] : undefined;
}

function dissentFrom(own: Reaction, pair: Pair): Explanation['dissent'] {
  const byReason = new Map<string, Explanation['dissent'][number]>();
  for (const rule of RULES) {
    const verdict = verdictOf(rule, pair);
    const rules = [...(byReason.get(verdict.reason)?.rules ?? []), rule.id];
    if (verdict.reaction !== own) byReason.set(verdict.reason, { ...verdict, rules });
  }
  return [...byReason.values()];
}

/** How `pair.a` reacts to `pair.b`, step by step. */
export function explain(rule: Rule, pair: Pair): Explanation {
  const facts = factsOf(pair.a, pair.b);
  const decider = decidingStep(rule, facts);
  const because = STEP_WORDING[decider.name].because(pair);
  return {
    ...verdictOf(rule, pair),
    steps: rule.steps.map((step) => ({
      question: STEP_WORDING[step.name].question,
      reaction: step.reaction,
      outcome: outcomeOf(step, decider, facts),
      compared: STEP_WORDING[step.name].compares(pair),
      exception: exceptionTo(step, facts),
    })),
    overrides: rule.steps
      .filter((step) => outcomeOf(step, decider, facts) === 'overridden')
      .map((step) => `${STEP_WORDING[step.name].subject} says ${step.reaction}, but ${because}.`),
    dissent: dissentFrom(decider.reaction, pair),
  };
}
