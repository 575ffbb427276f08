import type { Badge, ColumnFacts, Term } from '../../worker/contract';
import { joinPresent, shorten } from '../../common/wording';

/** What is known of a flag or an enum's value, beyond its name. */
export function termDetails(term: Term): string {
  return joinPresent(
    '\n',
    term.about && shorten(term.about),
    term.constant,
    ...(term.aliases ?? []),
    term.wiki && `wowdev.wiki: ${term.wiki.constant}, “${term.wiki.meaning}”`,
  );
}

export function badgeTip({ hex, flag, link }: Badge): string {
  if (!flag) return `${hex}: no name is known for this bit`;
  const row = link && 'id' in link.address && `${link.table} ${link.address.id}`;
  return joinPresent('\n', `${shorten(flag.name)} (${hex})`, termDetails(flag), row);
}

const READINGS: Readonly<Record<NonNullable<ColumnFacts['reading']>, string>> = {
  flags: 'flags',
  enum: 'enum',
  key: 'ID of a row in',
  mask: 'one bit for each row of',
  color: 'colour',
  milliseconds: 'milliseconds',
  seconds: 'seconds',
  hours: 'hours',
  'half-minutes': 'half minutes after midnight',
  'packed-date': 'a packed date',
  copper: 'copper',
  varies: 'its meaning varies by row',
};

/** `int32, ID of a row in Faction` */
export function columnKind({ typeLabel, reading, target, isGuess }: ColumnFacts): string {
  return joinPresent(
    ', ',
    typeLabel,
    reading && joinPresent(' ', READINGS[reading], target),
    isGuess && 'a guess',
  );
}

/** `Server code: SpellFamilyName` */
export function otherNamesText({ serverNames = [], wikiName }: ColumnFacts): string {
  return joinPresent(
    ' · ',
    serverNames.length > 0 && `Server code: ${serverNames.join(', ')}`,
    wikiName && `wowdev.wiki: ${wikiName}`,
  );
}

export function columnTip(column: ColumnFacts): string {
  return joinPresent('\n', `${column.name}: ${columnKind(column)}`, column.about, otherNamesText(column));
}
