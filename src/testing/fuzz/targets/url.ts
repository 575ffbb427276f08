import { deepEqual } from 'node:assert/strict';
import { addressIn, href, parseRoute } from '../../../ui/routing/route';
import { parseSort, printSort } from '../../../common/sort-terms';
import { textSeeds, type Target } from '../target';

const HASHES = [
  '#/table/FactionTemplate?q=Flags&0x1000&sort=Faction:name,-ID&id=11',
  '#/table/Spell?q=Name:%22100%25%20%D0%B6%22+or+ID%3E5&row=3',
  '#/factions/template/11?rules=documented&a=54&b=734',
];

/** The app prints a link again whenever one part of the view changes, and the other parts must stay. */
function exercise(hash: string): void {
  const route = parseRoute(hash);
  deepEqual(parseRoute(href(route.path, route.params)), route, 'A route survives printing.');
  const sort = parseSort(route.params['sort']);
  deepEqual(parseSort(printSort(sort)), sort, 'A sort order survives printing.');
  addressIn(route.params);
}

export const URL_HASH: Target = {
  name: 'url',
  share: 4,
  words: '# / ? & = + % %2 %2F %26 %2B %FF %E2%82 %ED%A0%80 , - :name &q= &sort= &id= __proto__'.split(' '),
  seeds: () => textSeeds(HASHES, exercise),
};
