import { factsOf, inReturn, OWN, type Facts } from './facts';
import { decidingStep, holds, RULES, type Rule, type Step } from './rules';
import { STEP_WORDING, type ComparedValue, type Pair } from './step-wording';
import type { Reaction } from './template';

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
