import { expect, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { checkTable } from '../../query/checks';
import { BUILTIN_TABLES } from '../../schema/builtin';
import { SPELL } from '../../schema/builtin/spell/spell';
import { spellTables } from '../../testing/spells';
import { sampleSpellFiles } from '../../workspace/sample/spells';
import { stockTable } from '../../workspace/sample/stock-table';
import { relationsOf } from './relations';
import { fillText } from './spell-text';
import { tooltipOf } from './tooltip';

const tables = spellTables();
const wickFlick = tables.row('Spell', 101);
const printed = (parts) => parts.map(({ text }) => text).join('');
const fill = (text, player = {}) => fillText(text, { spell: wickFlick, has: (id) => id === 120, ...player });

test.each([
  ['$s1, $m1, $M1, $S', '16 to 22, 16, 22, 16 to 22'],
  ['$o2 over $d, every $t2 $lsecond:seconds;', '6 over 6 sec, every 2 seconds'],
  ['$231s1 $lpoint:points;', '1 point'],
  ['$M1 $lочко:очка:очков; и 12 $lочко:очка:очков;', '22 очка и 12 очков'],
  ['$120s1% within $120a1, $r yards', '40% within 8, 30 yards'],
  ['$/1000;201s1 $201/1000;s1 $*3;s2', '0.1 0.1 6'],
  ['${$120m1+10} ${$m1/3}.2 ${$d*2}. ${2*(3+${4})-1-1}', '30 5.33 12. 12'],
  ['${$cond($gt($M1,20),$max(1,2),3)}', '2'],
  [
    '${($m1+2*2)*($AP+1)/$MWB*1} $spi $z',
    '[20 × (attack power + 1) / max base weapon damage] [Spirit] [home inn]',
  ],
  ['$?s1[A]?s120[B $?a2[x][y]][C] $?(!s120|s3)[D][] $?s1[E]$[F]', 'B y  F'],
  ['$ghis:her; $Gsir:madam;', 'his/her sir/madam'],
  ['|cff00ff00a|r|n|||Hspell:1|h[b]|h|TX:0|t $s2 |4hour:hrs; a|z', 'a\n|[b] 2 hrs a|z'],
])('%s reads %s', (text, expected) => {
  expect(printed(fill(text))).toBe(expected);
});

test.each([
  '$999s1',
  '$s4',
  '$p',
  '${1/0}',
  '${$m1+}',
  '${58644m1/-10}',
  '$/0;s1',
  '$<none>',
  '$?s1[open',
  '${'.repeat(3000),
])('%.20s stays as written', (text) => {
  expect(printed(fill(text))).toBe(text);
  expect(fill(text)[0].kind).toBe('unresolved');
});

test('an amount grows with the level, from BaseLevel to MaxLevel', () => {
  const amounts = [1, 9, 80].map((level) => printed(fill('$s1 ${$PL}', { level })));
  expect(amounts).toEqual(['16 to 22 1', '20 to 26 9', '23 to 29 80']);
});

test('a number knows its cell, and takes the colour around it', () => {
  expect(fill('|cff00ff00$s2$d')).toMatchObject([
    {
      rgb: '00ff00',
      source: { link: { table: 'Spell', address: { id: 101 } }, column: 'EffectBasePoints_1' },
    },
    { rgb: '00ff00', source: { link: { table: 'SpellDuration', address: { id: 1 } }, column: 'Duration' } },
  ]);
});

test('variables use earlier ones, and cannot grow without end', () => {
  const doubling = Array.from({ length: 60 }, (_, n) => `$v${n + 1}=$<v${n}>+$<v${n}>`);
  const Variables = ['$base=1+2', '$max=$?s120[${$<base>*2}][${1}]', '$v0=1', ...doubling].join('\r\n');
  const spell = spellTables([
    stockTable(SPELL, [{ ID: 1, DescriptionVariablesID: 1 }]),
    stockTable(
      BUILTIN_TABLES.find(({ name }) => name === 'SpellDescriptionVariables'),
      [{ ID: 1, Variables }],
    ),
  ]).row('Spell', 1);
  expect(printed(fill('$<max> ${$<max>*$<base>} $<v3>', { spell }))).toBe('6 18 8');
  expect(fill('$<v60>', { spell })[0].kind).toBe('unresolved');
});

test('a closed table is named, and its values are not guessed', () => {
  const spell = spellTables([], ['SpellDuration', 'SpellCastTimes']).row('Spell', 101);
  const { description, castTime } = tooltipOf(spell);
  expect([printed(description), castTime]).toEqual([
    'Flicks a burning wick for 16 to 22 Fire damage, and $o2 more over $d.',
    [],
  ]);
  expect([...spell.tables.lacking]).toEqual(['SpellCastTimes', 'SpellDuration']);
});

test('the lines above the text', () => {
  const lines = (id) =>
    ['cost', 'range', 'castTime', 'cooldown'].map((line) =>
      printed(tooltipOf(tables.row('Spell', id))[line]),
    );
  expect([101, 120, 130, 201].map(lines)).toEqual([
    ['25 Mana', '30 yd range', '1.5 sec cast', ''],
    ['', '', 'Instant', '1.5 min cooldown'],
    ['8% of base mana', '30 yd range', 'Instant', ''],
    ['', '', 'Passive', ''],
  ]);
});

test.each([
  [
    101,
    {
      'Other ranks': [102, 103],
      'Learned through': [1],
      'Affected by': [211, 212, 213, 201, 202, 203, 204, 205],
    },
  ],
  [221, { 'Other ranks': [222], 'Learned through': [4], Affects: [120] }],
  [130, { 'Learned through': [4], 'Triggered by': [231] }],
])('what spell %i has to do with others', (id, expected) => {
  const lists = relationsOf(tables.row('Spell', id)).map(({ title, rows }) => [
    title,
    rows.map((row) => row.id),
  ]);
  expect(Object.fromEntries(lists)).toEqual(expected);
});

test.each(sampleSpellFiles().map(({ name }) => name.replace('.dbc', '')))(
  'the sample %s has no fault',
  async (name) => {
    const table = tables.links.table(name);
    expect(table.schema).toMatchObject({ source: 'builtin', notices: [] });
    expect(await checkTable(table, UNWATCHED)).toEqual([]);
  },
);
