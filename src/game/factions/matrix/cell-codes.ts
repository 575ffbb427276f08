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
  /** The reaction before a change. */
  readonly before?: CellReaction;
}

/** A `CellKind` in one byte: bits 0–1 are the reaction, 2–3 the emphasis, 4–6 one more than `before`. */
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
  const wasMixed = differing & BEFORE_BITS && x & BEFORE_BITS && y & BEFORE_BITS;
  return (
    (differing & REACTION_BITS ? MIXED : x & REACTION_BITS) |
    Math.max(x & EMPHASIS_BITS, y & EMPHASIS_BITS) |
    (wasMixed ? BEFORE_MIXED : (x | y) & BEFORE_BITS)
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

export interface ChangeCoders {
  /** Blank unless both templates were there before, and reacted otherwise. */
  readonly coder: Coder;
  /** Never blank: a pair's reaction, with the one before where both templates were there. */
  readonly fullCoder: Coder;
}

export function changeCoders(rule: Rule, world: World, before: World): ChangeCoders {
  const code = reactionCoder(rule);
  const inFileOrder = world.templates.toSorted((a, b) => a.record - b.record);
  const byRecord = inFileOrder.map((template) => counterpart(before, template));
  const isChanged = inFileOrder.map((template) => hasChanged(world, before, template));
  const fullCoder: Coder = (a, b) => {
    const now = code(a, b) & REACTION_BITS;
    const oldA = byRecord[a.record];
    const oldB = byRecord[b.record];
    if (!oldA || !oldB) return now | PLAIN;
    const old = code(oldA, oldB) & REACTION_BITS;
    return now | (now === old ? PLAIN : MARKED) | ((old + 1) << 4);
  };
  const coder: Coder = (a, b) => {
    if (!isChanged[a.record] && !isChanged[b.record]) return BLANK;
    const full = fullCoder(a, b);
    return isMarked(full) ? full : BLANK;
  };
  return { coder, fullCoder };
}
