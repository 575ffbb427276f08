import { doesNotMatch, equal, ok } from 'node:assert/strict';
import { fillText } from '../../../game/spells/spell-text';
import { spellTables } from '../../spells';
import { textSeeds, type Seed, type Target } from '../target';

const TEXTS = [
  'Deals $s1 damage, $o2 over $d, $/1000;201S1 sec sooner, to $x1 $ltarget:targets; of $ghis:her; choice.',
  '${$max($m1,$PL-60)*(1+$SP/.5)+${$120a1}}.2 and ${$cond($gt($M1,2),-1,$<mult>)}',
  '$?(s120|!a130)&s1[A $?s2[$s1][]]?$gte($pl,68)[B][C]',
  '|cffffd100Tip:|r|n5 |4hour:hrs; |Hspell:1|h[Link]|h |TIcons\\X:0|t || |3-6(word) |1a;b;',
];

function seeds(): Seed[] {
  const spell = spellTables().row('Spell', 101);
  ok(spell);
  return textSeeds(TEXTS, (text) => {
    const parts = fillText(text, { spell, level: 9, has: (id) => id % 2 === 0 });
    for (const part of parts) {
      if (part.kind === 'value') doesNotMatch(part.text, /NaN|Infinity|undefined/);
      doesNotMatch(part.rgb ?? '', /[^\da-f]/i);
    }
    if (!/[$|\r]/.test(text))
      equal(parts.map((part) => part.text).join(''), text, 'Plain text stays as it is.');
  });
}

export const SPELL_TEXT: Target = {
  name: 'spell-text',
  share: 4,
  words:
    '$ ${ } }.1 $? [ ] ( ) $< > $/0; $*1e9; $s1 $s9 $d $l $g : ; $max( , - ! | |cff00ff00 |r |4 |T |t |H |h 99999999999'.split(
      ' ',
    ),
  seeds,
};
