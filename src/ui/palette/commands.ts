import { foldName } from '../../common/names';
import type { Place } from '../../worker/contract';
import type { ListOption } from '../controls/option-list';
import { href, integerParam, tableHref } from '../routing/route';

export interface Command extends ListOption {
  readonly target: string;
}

export interface PaletteSources {
  readonly views: readonly { readonly path: readonly string[]; readonly label: string }[];
  readonly tables: readonly string[];
  readonly columns: readonly Place[];
  readonly current: string | undefined;
}

const COMMANDS_SHOWN = 60;

/** Lower is better; undefined is no match. The last resort is initials: `cdi` finds CreatureDisplayInfo. */
function rank(name: string, text: string): number | undefined {
  const lower = foldName(name);
  const tests = [
    lower === text,
    lower.startsWith(text),
    lower.includes(text),
    name
      .replaceAll(/[^A-Z]/g, '')
      .toLowerCase()
      .startsWith(text),
  ];
  const best = tests.indexOf(true);
  return best < 0 ? undefined : best;
}

function bestFirst<Item>(items: readonly Item[], rankOf: (item: Item) => number | undefined): Item[] {
  const ranked = items.flatMap((item) => {
    const itemRank = rankOf(item);
    return itemRank === undefined ? [] : [{ item, itemRank }];
  });
  return ranked.toSorted((a, b) => a.itemRank - b.itemRank).map(({ item }) => item);
}

/** For `72` or `faction 72`: the ID, and the tables to look for it in, the likeliest first. */
export function idQuestion(
  typed: string,
  { tables, current }: PaletteSources,
): { tables: string[]; id: number } | undefined {
  const words = foldName(typed)
    .trim()
    .split(/[\s#]+/);
  const id = integerParam(words.pop());
  if (id === undefined) return undefined;
  const name = words.join('');
  return {
    id,
    tables: bestFirst(tables, (table) => (name === '' ? Number(table !== current) : rank(table, name))),
  };
}

export function rowCommands(places: readonly Place[], id: number): Command[] {
  return places.map(({ table, name }) => ({
    label: `${table} ${id}`,
    detail: name || 'Row',
    target: tableHref(table, { id: String(id) }),
  }));
}

/** Views, tables and columns that match, and a search for the text. `spell.mana` looks among Spell's columns. */
export function namedCommands(typed: string, { views, tables, columns, current }: PaletteSources): Command[] {
  const text = foldName(typed).trim();
  const [columnText = '', tableText = ''] = text.split(/[\s.]+/).toReversed();
  const columnRank = ({ table, name }: Place): number | undefined => {
    const own = text === '' || rank(table, tableText) === undefined ? undefined : rank(name, columnText);
    return own === undefined ? undefined : own + (table === current ? 0.5 : 3.5);
  };
  const candidates = [
    ...views.map(({ path, label }) => ({
      label,
      detail: 'View',
      target: href(path),
      order: rank(label, text),
    })),
    ...tables.map((table) => ({
      label: table,
      detail: 'Table',
      target: tableHref(table),
      order: rank(table, text),
    })),
    ...columns.flatMap((place) => {
      const order = columnRank(place);
      return order === undefined
        ? []
        : {
            label: place.name,
            detail: `Column of ${place.table}`,
            target: tableHref(place.table, { column: place.name }),
            order,
          };
    }),
  ];
  const search =
    text === ''
      ? []
      : [
          {
            label: `Search for “${typed.trim()}”`,
            detail: 'In all tables',
            target: href(['search'], { q: typed.trim() }),
          },
        ];
  return [...bestFirst(candidates, ({ order }) => order).slice(0, COMMANDS_SHOWN), ...search];
}
