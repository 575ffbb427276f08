import type { RowAddress, RowLink } from '../../worker/contract';

export type RouteParams = Readonly<Record<string, string | undefined>>;

/** The whole view, as the hash holds it: `#/table/Faction?id=72` has the path `['table', 'Faction']`. */
export interface Route {
  readonly path: readonly string[];
  readonly params: RouteParams;
}

/** Links are typed and pasted by people, so a stray `%` is taken as it stands. */
function decode(text: string): string {
  return text.replaceAll(/(?:%[\da-f]{2})+/gi, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}

function encode(text: string): string {
  // Commas, colons and equals signs are safe in a value, and filters read better with them.
  return encodeURIComponent(text.toWellFormed()).replaceAll(/%(?:2C|3A|3D)/g, decodeURIComponent);
}

function splitOnce(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

export function parseRoute(hash: string): Route {
  const [path, query] = splitOnce(hash.replace(/^#/, ''), '?');
  // `q=Flags&0x1000`, typed unescaped, is one value: a parameter starts with a name and an equals sign.
  const pairs = query.split(/&(?=[a-z]\w*=)/i).map((pair) => splitOnce(pair.replaceAll('+', ' '), '='));
  return {
    path: path.split('/').filter(Boolean).map(decode),
    params: Object.fromEntries(
      pairs.filter(([name, value]) => name && value).map(([name, value]) => [name, decode(value)]),
    ),
  };
}

/** Empty parameters are left out. */
export function href(path: readonly string[], params: RouteParams = {}): string {
  const pairs = Object.entries(params).flatMap(([name, value]) =>
    value ? [`${name}=${encode(value)}`] : [],
  );
  return `#/${path.map(encode).join('/')}${pairs.length > 0 ? `?${pairs.join('&')}` : ''}`;
}

export function tableHref(table: string, params?: RouteParams): string {
  return href(['table', table], params);
}

/** All are present, so that merging this into a route clears the others. `field` marks a cell of the row before. */
export function addressParams(address: RowAddress | undefined): RouteParams {
  return {
    id: address && 'id' in address ? String(address.id) : undefined,
    row: address && 'row' in address ? String(address.row) : undefined,
    field: undefined,
  };
}

export function rowHref({ table, address }: RowLink): string {
  return tableHref(table, addressParams(address));
}

export function integerParam(text: string | undefined): number | undefined {
  const value = text?.trim() ? Number(text) : Number.NaN;
  return Number.isSafeInteger(value) ? value : undefined;
}

export function addressIn(params: RouteParams): RowAddress | undefined {
  const row = integerParam(params['row']);
  if (row !== undefined) return { row };
  const id = integerParam(params['id']);
  return id === undefined ? undefined : { id };
}
