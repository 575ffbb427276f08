import type { CellPlace, Row } from './rows';

/** What a token such as `$s1` stands for, with its sign. */
export interface Quantity {
  readonly low: number;
  readonly high: number;
  readonly source: CellPlace;
  /** It is seconds, and outside a formula is printed with a unit. */
  readonly isDuration?: boolean;
}

type Token = (spell: Row, effect: number, level: number | undefined) => Quantity | undefined;

export function printNumber(value: number): string {
  return String(Number(value.toFixed(3)));
}

/** Without the sign, as the game prints it. */
export function printRange(low: number, high: number): string {
  const ends = [Math.abs(low), Math.abs(high)].toSorted((a, b) => a - b).map(printNumber);
  return [...new Set(ends)].join(' to ');
}

const UNITS = [
  [86_400, 'day', 'days'],
  [3600, 'hour', 'hrs'],
  [60, 'min', 'min'],
  [1, 'sec', 'sec'],
] as const;

export function printDuration(seconds: number): string {
  if (seconds <= 0) return 'until cancelled';
  const [size, one, many] = UNITS.find(([least]) => seconds >= least) ?? UNITS[3];
  return `${Number((seconds / size).toFixed(2))} ${seconds === size ? one : many}`;
}

function cell(row: Row | undefined, field: string, element = 0, divisor = 1): Quantity | undefined {
  if (!row?.column(field, element)) return undefined;
  const value = row.number(field, element) / divisor;
  return { low: value, high: value, source: row.place(field, element) };
}

/** A cell of the row that a key points at. With no key, zero. */
function lookUp(
  spell: Row,
  key: string,
  element: number,
  table: string,
  field: string,
): Quantity | undefined {
  if (spell.number(key, element) === 0) return cell(spell, key, element);
  return cell(spell.follow(key, table, element), field);
}

/** How many levels past its own a spell has grown, as the servers count them. */
function levelsGained(spell: Row, level: number | undefined): number {
  if (level === undefined) return 0;
  const capped = Math.min(level, spell.number('MaxLevel') || level);
  return Math.max(capped, spell.number('BaseLevel')) - spell.number('SpellLevel');
}

export const amountOf: Token = (spell, effect, level) => {
  const base = cell(spell, 'EffectBasePoints', effect);
  if (!base) return undefined;
  const sides = spell.number('EffectDieSides', effect);
  const lowRoll = cell(spell, 'EffectBaseDice', effect)?.low ?? Number(sides !== 0);
  const highRoll = sides === 0 || sides === 1 ? lowRoll : sides;
  const growth = levelsGained(spell, level) * spell.number('EffectRealPointsPerLevel', effect);
  const points = base.low + Math.trunc(Number(growth.toFixed(4)));
  return { ...base, low: points + lowRoll, high: points + highRoll };
};

export function durationOf(spell: Row): Quantity | undefined {
  const found = lookUp(spell, 'DurationIndex', 0, 'SpellDuration', 'Duration');
  const seconds = Math.max(0, (found?.low ?? 0) / 1000);
  return found && { ...found, low: seconds, high: seconds, isDuration: true };
}

// Food and drink, which tick every five seconds without saying so.
const REGENERATION_AURAS = [84, 85];

const totalOf: Token = (spell, effect, level) => {
  const amount = amountOf(spell, effect, level);
  const duration = durationOf(spell);
  if (!amount || !duration) return undefined;
  const usual = REGENERATION_AURAS.includes(spell.number('EffectAura', effect)) ? 5000 : 3000;
  const ticks = Math.floor(
    Math.round(duration.low * 1000) / (spell.number('EffectAuraPeriod', effect) || usual),
  );
  return { ...amount, low: amount.low * ticks, high: amount.high * ticks };
};

function oneEnd(end: 'low' | 'high'): Token {
  return (...given) => {
    const amount = amountOf(...given);
    return amount && { ...amount, low: amount[end], high: amount[end] };
  };
}

function ofEffect(field: string, divisor = 1): Token {
  return (spell, effect) => cell(spell, field, effect, divisor);
}

function ofSpell(field: string): Token {
  return (spell) => cell(spell, field);
}

const TOKENS: ReadonlyMap<string, Token> = new Map<string, Token>([
  ['s', amountOf],
  ['m', oneEnd('low')],
  ['M', oneEnd('high')],
  ['o', totalOf],
  ['d', durationOf],
  ['t', ofEffect('EffectAuraPeriod', 1000)],
  ['a', (spell, effect) => lookUp(spell, 'EffectRadiusIndex', effect, 'SpellRadius', 'Radius')],
  ['r', (spell) => lookUp(spell, 'RangeIndex', 0, 'SpellRange', 'RangeMax')],
  ['x', ofEffect('EffectChainTargets')],
  ['b', ofEffect('EffectPointsPerCombo')],
  ['e', ofEffect('EffectAmplitude')],
  ['f', ofEffect('EffectChainAmplitude')],
  ['q', ofEffect('EffectMiscValue')],
  ['bc', ofEffect('EffectBonusCoefficient')],
  ['h', ofSpell('ProcChance')],
  ['n', ofSpell('ProcCharges')],
  ['u', ofSpell('CumulativeAura')],
  ['i', ofSpell('MaxTargets')],
  ['v', ofSpell('MaxTargetLevel')],
  ['c', ofSpell('ManaCost')],
]);

const WEAPONS = { m: 'weapon', o: 'off-hand', r: 'ranged weapon' };

/** What no table holds. Only a weapon's damage tells the letter cases apart. */
const PLAYER_VALUES: ReadonlyMap<string, string> = new Map([
  ...Object.entries({
    ap: 'attack power',
    rap: 'ranged attack power',
    sp: 'spell power',
    sph: 'holy spell power',
    spfi: 'fire spell power',
    spn: 'nature spell power',
    spfr: 'frost spell power',
    sps: 'shadow spell power',
    spa: 'arcane spell power',
    bh: 'bonus healing',
    str: 'Strength',
    agi: 'Agility',
    sta: 'Stamina',
    int: 'Intellect',
    spi: 'Spirit',
    pl: 'level',
    ar: 'armor',
    hnd: 'weapon hands',
    z: 'home inn',
  }),
  ...Object.entries(WEAPONS).flatMap(([hand, weapon]): [string, string][] => [
    [`${hand}w`, `min ${weapon} damage`],
    [`${hand}w`.toUpperCase(), `max ${weapon} damage`],
    [`${hand}wb`, `min base ${weapon} damage`],
    [`${hand}wb`.toUpperCase(), `max base ${weapon} damage`],
    [`${hand}ws`, `${weapon} speed`],
  ]),
]);

const NAMES = [...PLAYER_VALUES.keys(), ...TOKENS.keys()].toSorted((a, b) => b.length - a.length);
const SCALE = String.raw`([/*])(\d+(?:\.\d+)?);?`;
// The scale stands before the other spell's ID, or after it.
const TOKEN = new RegExp(String.raw`\$(?:${SCALE})?(\d*)(?:${SCALE})?(${NAMES.join('|')})([1-9]?)`, 'iy');

export interface Caster {
  readonly spell: Row;
  /** Undefined for the spell's own. */
  readonly level?: number;
}

export interface ReadToken {
  readonly end: number;
  readonly quantity?: Quantity;
  /** The name of a value of the player's. With neither this nor a quantity, the token is unresolved. */
  readonly player?: string;
}

/** The token at a `$`. Undefined when what follows is none. */
export function readToken(text: string, start: number, { spell, level }: Caster): ReadToken | undefined {
  TOKEN.lastIndex = start;
  const match = TOKEN.exec(text);
  if (!match) return undefined;
  const [whole, earlySign, earlyFactor, id, sign = earlySign, factor = earlyFactor, name = '', digit] = match;
  const end = start + whole.length;
  const scale = sign === '/' ? 1 / Number(factor) : Number(factor ?? 1);
  const player = PLAYER_VALUES.get(name) ?? PLAYER_VALUES.get(name.toLowerCase());
  if (player) return { end, player: sign ? `${player} ${sign === '/' ? '/' : '×'} ${factor}` : player };
  const owner = id ? spell.tables.row('Spell', Number(id)) : spell;
  const token = TOKENS.get(name) ?? TOKENS.get(name.toLowerCase());
  const found = owner && token?.(owner, Number(digit || 1) - 1, level);
  if (!found || !Number.isFinite(found.low * scale)) return { end };
  const isDuration = found.isDuration && !sign;
  return { end, quantity: { ...found, low: found.low * scale, high: found.high * scale, isDuration } };
}
