import type { CellPlace } from './rows';
import { printNumber, readToken, type Caster } from './tokens';

/** A number, or, where it depends on the player, the arithmetic that is left. */
interface Term {
  readonly value?: number;
  readonly text: string;
  /** How tightly its outermost operator binds. */
  readonly binding: number;
}

export interface Formula extends Term {
  /** The first cell that it reads. */
  readonly source?: CellPlace;
}

export interface Player extends Caster {
  /** Whether the player knows this spell, or has its aura. */
  readonly has: (spellId: number) => boolean;
}

interface Operator {
  readonly binding: number;
  readonly sign: string;
  readonly apply: (a: number, b: number) => number;
}

const OPERATORS: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ['|', { binding: 1, sign: 'or', apply: (a, b) => a || b }],
  ['&', { binding: 2, sign: 'and', apply: (a, b) => a && b }],
  ['+', { binding: 3, sign: '+', apply: (a, b) => a + b }],
  ['-', { binding: 3, sign: '−', apply: (a, b) => a - b }],
  ['*', { binding: 4, sign: '×', apply: (a, b) => a * b }],
  ['/', { binding: 4, sign: '/', apply: (a, b) => a / b }],
]);
const TIGHTEST = 5;
const MAX_DEPTH = 40;

type Apply = (...values: number[]) => number;

/** Each takes as many arguments as it declares. */
const FUNCTIONS: ReadonlyMap<string, Apply> = new Map<string, Apply>([
  ['abs', Math.abs],
  ['ceil', Math.ceil],
  ['floor', Math.floor],
  ['min', Math.min],
  ['max', Math.max],
  ['gt', (a, b) => Number(a > b)],
  ['gte', (a, b) => Number(a >= b)],
  ['lt', (a, b) => Number(a < b)],
  ['lte', (a, b) => Number(a <= b)],
  ['eq', (a, b) => Number(a === b)],
  ['cond', (test, a, b) => (test ? a : b)],
  ['clamp', (value, low, high) => Math.min(Math.max(value, low), high)],
]);

class Unsolvable extends Error {}

function known(value: number): Term {
  if (!Number.isFinite(value)) throw new Unsolvable();
  return { value, text: printNumber(value), binding: TIGHTEST };
}

function bracketed({ text, binding }: Term, least: number): string {
  return binding < least ? `(${text})` : text;
}

function combine(left: Term, { binding, sign, apply }: Operator, right: Term): Term {
  if (left.value !== undefined && right.value !== undefined) return known(apply(left.value, right.value));
  // Variables for talents that the player lacks are 1.
  if (sign === '×' && right.value === 1) return left;
  return { text: `${bracketed(left, binding)} ${sign} ${bracketed(right, binding + 1)}`, binding };
}

/** Works out the inside of a `${…}`, or the test of a `$?`. Undefined when it cannot be read or solved. */
export function solve(text: string, player: Player): Formula | undefined {
  let at = 0;
  let source: CellPlace | undefined;

  function take(pattern: RegExp): RegExpExecArray | undefined {
    while (/\s/.test(text.charAt(at))) at++;
    pattern.lastIndex = at;
    const match = pattern.exec(text) ?? undefined;
    at += match?.[0].length ?? 0;
    return match;
  }

  function closed<Inside>(inside: Inside, closer: RegExp): Inside {
    if (!take(closer)) throw new Unsolvable();
    return inside;
  }

  function call(name: string, depth: number): Term {
    const terms = [expression(depth)];
    while (take(/,/y)) terms.push(expression(depth));
    const values = closed(terms, /\)/y).flatMap(({ value }) => value ?? []);
    const apply = FUNCTIONS.get(name);
    if (apply?.length !== terms.length) throw new Unsolvable();
    if (values.length === terms.length) return known(apply(...values));
    return { text: `${name}(${terms.map((term) => term.text).join(', ')})`, binding: TIGHTEST };
  }

  function token(): Term {
    const { end = at, quantity, player: name } = readToken(text, at, player) ?? {};
    at = end;
    source ??= quantity?.source;
    if (name === 'level' && player.level !== undefined) return known(player.level);
    return name ? { text: name, binding: TIGHTEST } : known(quantity?.low ?? Number.NaN);
  }

  function operand(depth: number): Term {
    if (depth > MAX_DEPTH) throw new Unsolvable();
    if (take(/\(/y)) return closed(expression(depth), /\)/y);
    if (take(/\$\{/y)) return closed(expression(depth), /\}(?:\.\d)?/y);
    const prefix = take(/[-+!]/y)?.[0];
    if (prefix) {
      const term = operand(depth + 1);
      if (prefix === '+') return term;
      if (term.value !== undefined) return known(prefix === '-' ? -term.value : Number(!term.value));
      return { text: `${prefix}${bracketed(term, TIGHTEST)}`, binding: TIGHTEST };
    }
    const number = take(/\d+\.?\d*|\.\d+/y)?.[0];
    if (number) return known(Number(number));
    const spellId = take(/[as](\d+)/iy)?.[1];
    if (spellId) return known(Number(player.has(Number(spellId))));
    const name = take(/\$([a-z]{2,5})\(/iy)?.[1];
    return name ? call(name.toLowerCase(), depth) : token();
  }

  function expression(depth: number, least = 0): Term {
    let left = operand(depth + 1);
    for (;;) {
      const operator = OPERATORS.get(take(/(?=(.))/y)?.[1] ?? '');
      if (!operator || operator.binding < least) return left;
      at++;
      left = combine(left, operator, expression(depth + 1, operator.binding + 1));
    }
  }

  try {
    return { ...closed(expression(0), /$/y), source };
  } catch (error) {
    if (error instanceof Unsolvable) return undefined;
    throw error;
  }
}
