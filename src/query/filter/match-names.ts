import type { KeyReading, Reading, Term } from '../../schema/meaning';
import { bitNames, bitWidth } from '../flag-bits';
import { followKey, openTargets, readingWith } from '../keys';
import { labelColumns, MAX_KEY_DEPTH, rowLabel } from '../row-label';
import { readingsOf, type Column, type Links, type Table } from '../table';
import { isConditional } from './columns-named';
import { onceForEachGroup } from './grouped-columns';
import { anyBitTest, equalityTest } from './match-numbers';
import { containing, equalToAny, foldText, patternOf, textTest, type TextPattern } from './match-text';
import { ALWAYS, anyOf, byReading, NEVER, remembered, type RowTest } from './row-test';
import type { Value } from './syntax';

const PLACEHOLDER = /\{[^{}]*\}/g;
// Trying all the labels of a table this small is cheaper than reading a key in every row of a large one.
const SMALL_TABLE_ROWS = 512;
const testsByPattern = new WeakMap<TextPattern, WeakMap<Table, RowTest>>();

/** Whether a key leads to a row that passes `targetTest`. Each distinct value is followed once. */
export function keyTest(column: Column, reading: KeyReading, targetTest: RowTest, links: Links): RowTest {
  if (targetTest === NEVER) return NEVER;
  const { read } = column.cell;
  const bits = bitWidth(column);
  const table = links.table(reading.table);
  const onlyTarget: Links = { table: () => table };
  const leadsToMatch = remembered((value) => {
    const target = followKey(reading, value, bits, onlyTarget);
    return target.state === 'found' && targetTest(target.row);
  });
  return (row) => leadsToMatch(read(row));
}

/** As `keyTest`, in whichever table the row that is shown comes from. */
function shownKeyTest(
  column: Column,
  reading: KeyReading,
  testFor: (target: Table) => RowTest,
  links: Links,
): RowTest {
  const tests = new Map(openTargets(reading, links).map((target) => [target, testFor(target)]));
  if ([...tests.values()].every((test) => test === NEVER)) return NEVER;
  const { read } = column.cell;
  const leadsToMatch = remembered((value) => {
    const target = followKey(reading, value, bitWidth(column), links);
    return target.state === 'found' && tests.get(target.table)?.(target.row) === true;
  });
  return (row) => leadsToMatch(read(row));
}

/** The longest part of the needle that cannot come from a label's own wording, such as its brackets. */
function partFromCells(templates: readonly string[], needle: string): string {
  if (templates.some((template) => template.includes('}{'))) return '';
  const wording = new Set(foldText(templates.join('').replace(PLACEHOLDER, '')));
  const masked = Array.from(needle, (character) => (wording.has(character) ? '\0' : character)).join('');
  return masked.split('\0').toSorted((a, b) => b.length - a.length)[0] ?? '';
}

/** Rules rows out by the string blocks, which is far cheaper than putting their labels together. */
function couldMatch(table: Table, pattern: TextPattern, links: Links, depth: number): RowTest {
  const needle = partFromCells(table.schema.label, pattern.needle ?? '');
  if (!needle) return ALWAYS;
  const part = pattern.isNeedleEnough && needle === pattern.needle ? pattern : containing(needle);

  const tests = [...new Set(labelColumns(table))].map((column) => {
    if (column.type === 'string') return textTest(table, [column], part);
    const [reading] = readingsOf(column);
    if (reading?.kind !== 'key' || column.type !== 'int' || isConditional(column)) return ALWAYS;
    if (depth >= MAX_KEY_DEPTH) return NEVER;
    return shownKeyTest(column, reading, (target) => couldMatch(target, part, links, depth + 1), links);
  });
  return tests.includes(ALWAYS) ? ALWAYS : anyOf(tests);
}

function createLabelTest(target: Table, pattern: TextPattern, links: Links): RowTest {
  const isCandidate = couldMatch(target, pattern, links, 0);
  if (isCandidate === NEVER) return NEVER;
  const matches = remembered(
    (row) => isCandidate(row) && pattern.test(rowLabel(target, row, links)),
    target.rowCount,
  );
  if (target.rowCount > SMALL_TABLE_ROWS) return matches;
  for (let row = 0; row < target.rowCount; row++) if (matches(row)) return matches;
  return NEVER;
}

/** Whether a row's label matches. Every key into the table shares the answers. */
function labelTest(target: Table, pattern: TextPattern, links: Links): RowTest {
  const byTarget = testsByPattern.get(pattern) ?? new WeakMap<Table, RowTest>();
  const test = byTarget.get(target) ?? createLabelTest(target, pattern, links);
  testsByPattern.set(pattern, byTarget.set(target, test));
  return test;
}

/** A flag with its bit number, or an enum's label with its value. */
export interface NumberedTerm {
  readonly number: number;
  readonly term: Term;
}

export function termsOf(given: Reading, links: Links): NumberedTerm[] {
  const reading = readingWith(given, links);
  if (reading.kind === 'enum') return [...reading.values].map(([number, term]) => ({ number, term }));
  if (reading.kind !== 'flags' && reading.kind !== 'mask') return [];
  return [...bitNames(reading, links)].map(([number, term]) => ({ number, term }));
}

/** As `termsOf`, and for a key the servers' constants of its rows, which need no open table. */
export function termsAndConstantsOf(reading: Reading, links: Links): NumberedTerm[] {
  const constants = reading.kind === 'key' ? [...(reading.constants ?? [])] : [];
  return [
    ...termsOf(reading, links),
    ...constants.map(([number, constant]) => ({ number, term: { name: constant } })),
  ];
}

/** All that a filter may call a flag or an enum value. */
export function spellingsOf(term: Term): string[] {
  return [term.name, term.constant, ...(term.aliases ?? []), term.wiki?.constant].filter(
    (name) => name !== undefined,
  );
}

/** The bits or values that a reading has a matching name or constant for. */
export function numbersNamed(reading: Reading, pattern: TextPattern, links: Links): number[] {
  return termsAndConstantsOf(reading, links)
    .filter(({ term }) => spellingsOf(term).some(pattern.test))
    .map(({ number }) => number);
}

function isServerWord(spelling: string): boolean {
  return /^[A-Z\d]+_[A-Z\d_]+$/.test(spelling);
}

/**
 * What `Column:word` takes a flag or value to be called. A whole constant stands for itself, not for the longer
 * ones that it begins. Part of a constant counts only where no name has it: every aura's says SPELL and AURA.
 */
export function spellingPattern(column: Column, value: Value, links: Links): TextPattern {
  const pattern = patternOf(value);
  const terms = readingsOf(column).flatMap((reading) =>
    termsAndConstantsOf(reading, links).map(({ term }) => term),
  );
  const wikiWords = new Set(terms.map(({ wiki }) => wiki?.constant));
  const isConstant = (spelling: string): boolean => isServerWord(spelling) && !wikiWords.has(spelling);
  const whole = equalToAny([value.text]);
  const byName: TextPattern = { test: (spelling) => !isConstant(spelling) && pattern.test(spelling) };
  const byConstant: TextPattern = { test: (spelling) => isConstant(spelling) && whole.test(spelling) };
  const spellings = terms.flatMap(spellingsOf);
  const found = [byConstant, byName].find(({ test }) => spellings.some(test));
  // The labels of a key's rows are its names, and they are not among these.
  const hasLabels = readingsOf(column).some(({ kind }) => kind === 'key');
  return found ?? (hasLabels && !value.text.includes('_') ? byName : pattern);
}

/**
 * Whether a cell's target, enum label or one of its flags has a matching name. `numbersFor` picks the
 * enum values, bits or rows' IDs that count.
 */
export function nameTest(
  column: Column,
  pattern: TextPattern,
  links: Links,
  numbersFor: (reading: Reading) => number[],
): RowTest {
  const test = byReading(column, (given) => {
    const reading = readingWith(given, links);
    if (reading.kind === 'enum') return equalityTest(column, numbersFor(reading));
    if (reading.kind !== 'key') return anyBitTest(column, numbersFor(reading));
    const byLabel = shownKeyTest(column, reading, (target) => labelTest(target, pattern, links), links);
    return anyOf([equalityTest(column, numbersFor(reading)), byLabel]);
  });
  return onceForEachGroup(column, test);
}
