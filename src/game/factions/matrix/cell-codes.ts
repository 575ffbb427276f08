import { counterpart, hasChanged } from '../changes';
import { decidingStep, FACT_COMBINATIONS, factsOf, reversed, RULES, type Facts, type Rule } from '../rules';
import type { Reaction, Template } from '../template';
import type { World } from '../world';

/** `mixed`: the templates of a faction disagree. */
export type CellReaction = Reaction | 'mixed';

export interface CellKind {
  readonly reaction: CellReaction;
  /** While something is highlighted, cells are `marked` or `faded`. A reaction that did not change is `blank`. */
  readonly emphasis: 'blank' | 'faded' | 'plain' | 'marked';
  /** The baseline's reaction, where it differs. */
  readonly before?: CellReaction;
}

/** A `CellKind` in one byte: bits 0–1 are the reaction, 2–3 the emphasis, 4–6 one more than the baseline's. */
export type CellCode = number;
export type Coder = (a: Template, b: Template) => CellCode;

const REACTIONS: readonly CellReaction[] = ['neutral', 'hostile', 'friendly', 'mixed'];
const EMPHASES: readonly CellKind['emphasis'][] = ['blank', 'faded', 'plain', 'marked'];
const [REACTION_BITS, EMPHASIS_BITS, BEFORE_BITS] = [0x3, 0xc, 0x70];
const [FADED, PLAIN, MARKED] = [0x4, 0x8, 0xc];
const [MIXED, BEFORE_MIXED] = [0x3, 0x40];
export const BLANK: CellCode = 0;

/** What each code stands for. */
export const CELL_KINDS: readonly CellKind[] = [undefined, ...REACTIONS].flatMap((before) =>
  EMPHASES.flatMap((emphasis) => REACTIONS.map((reaction) => ({ reaction, emphasis, before }))),
);

export function isMarked(code: CellCode): boolean {
  return (code & EMPHASIS_BITS) === MARKED;
}

export function isNeutral(code: CellCode): boolean {
  return (code & REACTION_BITS) === 0;
}

/** One cell that stands for two. */
export function merged(x: CellCode, y: CellCode): CellCode {
  if (x === y || x === BLANK || y === BLANK) return x | y;
  const differing = x ^ y;
  return (
    (differing & REACTION_BITS ? MIXED : x & REACTION_BITS) |
    Math.max(x & EMPHASIS_BITS, y & EMPHASIS_BITS) |
    (differing & BEFORE_BITS ? BEFORE_MIXED : x & BEFORE_BITS)
  );
}

/** The reactions that a cell's own is held against: `one-way`, `cores`, or the name of one rule. */
export function rivalsFor(rule: Rule, highlight: string | undefined): ((facts: Facts) => Reaction)[] {
  if (highlight === 'one-way') return [(facts) => decidingStep(rule, reversed(facts)).reaction];
  return RULES.filter(({ id }) => highlight === 'cores' || highlight === id).map(
    (other) => (facts) => decidingStep(other, facts).reaction,
  );
}

/** A code depends on the pair's facts alone, so each combination is decided once. */
export function reactionCoder(rule: Rule, highlight?: string): Coder {
  const rivals = rivalsFor(rule, highlight);
  const codes = new Uint8Array(FACT_COMBINATIONS);
  function decide(facts: Facts): CellCode {
    const { reaction } = decidingStep(rule, facts);
    const emphasis = rivals.some((rival) => rival(facts) !== reaction) ? MARKED : FADED;
    return (codes[facts] = REACTIONS.indexOf(reaction) | (rivals.length > 0 ? emphasis : PLAIN));
  }
  return (a, b) => {
    const facts = factsOf(a, b);
    return codes[facts] || decide(facts);
  };
}

/** Blank unless both templates are in the baseline, and reacted otherwise there. */
export function changeCoder(rule: Rule, world: World, baseline: World): Coder {
  const code = reactionCoder(rule);
  const inFileOrder = world.templates.toSorted((a, b) => a.record - b.record);
  const byRecord = inFileOrder.map((template) => counterpart(baseline, template));
  const isChanged = inFileOrder.map((template) => hasChanged(world, baseline, template));
  return (a, b) => {
    if (!isChanged[a.record] && !isChanged[b.record]) return BLANK;
    const oldA = byRecord[a.record];
    const oldB = byRecord[b.record];
    if (!oldA || !oldB) return BLANK;
    const now = code(a, b) & REACTION_BITS;
    const before = code(oldA, oldB) & REACTION_BITS;
    return now === before ? BLANK : now | MARKED | ((before + 1) << 4);
  };
}
