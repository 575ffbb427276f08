import type { Before, MatrixLayout, MatrixSpec, Order, TemplateRef } from '../../../worker/contract';
import { href, type RouteParams } from '../../routing/route';
import { navigate, useRouter } from '../../routing/router';
import { oneOf } from '../faction-links';
import type { Cell } from './camera';
import { including } from './picked-ids';

export const ORDERS: readonly { readonly value: Order; readonly label: string }[] = [
  { value: 'similar', label: 'Similar behaviour' },
  { value: 'id', label: 'ID' },
  { value: 'name', label: 'Name' },
];

export function specIn(params: RouteParams, rules: string, changesFrom?: Before): MatrixSpec {
  return {
    rules,
    rowFilter: params['rows'] ?? '',
    columnFilter: params['cols'] ?? '',
    order:
      oneOf(
        ORDERS.map(({ value }) => value),
        params['order'],
      ) ?? 'similar',
    byFaction: params['group'] === 'faction',
    hidesNeutral: params['hide'] === 'neutral',
    keepsToUsed: params['only'] === 'used',
    highlight: changesFrom ? undefined : params['highlight'],
    changesFrom,
  };
}

/** Goes with any change of the axes, after which the old place of the camera means nothing. */
export function wholeView(params: RouteParams): RouteParams {
  return { view: (params['a'] ?? params['b']) ? 'all' : undefined };
}

/** Undefined unless both templates are on their axes. */
export function cellOfPair({ rows, columns }: MatrixLayout, a = '', b = ''): Cell | undefined {
  const row = rows.keys.findIndex((keys) => keys.includes(a));
  const column = columns.keys.findIndex((keys) => keys.includes(b));
  return row < 0 || column < 0 ? undefined : { row, column };
}

export function pairAt({ rows, columns }: MatrixLayout, { row, column }: Cell): RouteParams {
  return { a: rows.keys[row]?.[0], b: columns.keys[column]?.[0] };
}

/** This matrix with another pair chosen. Without a `view`, the camera goes to the pair. */
export function jumpHref(pair: RouteParams): string {
  const { path, params } = useRouter.getState().route;
  return href(path, { ...params, ...pair, view: undefined });
}

/** Each axis's filter, to which terms can be added. */
export type AxisFilters = Readonly<Record<'rows' | 'cols', string>>;

export function isOnAxis(layout: MatrixLayout | undefined, axis: 'rows' | 'columns', key = ''): boolean {
  return layout?.[axis].keys.some((keys) => keys.includes(key)) ?? false;
}

/** What must change in the URL for these templates to be among the rows and the columns. */
export function unhiding(
  layout: MatrixLayout | undefined,
  filters: AxisFilters,
  { a, b }: { a?: TemplateRef; b?: TemplateRef },
): RouteParams {
  return {
    ...(a && !isOnAxis(layout, 'rows', a.key) && { rows: including(filters.rows, a.id) }),
    ...(b && !isOnAxis(layout, 'columns', b.key) && { cols: including(filters.cols, b.id) }),
    hide: undefined,
    only: undefined,
  };
}

export function jumpTo(pair: RouteParams): void {
  navigate(jumpHref(pair));
}

export function swapPair(): void {
  const { a, b, ca, cb } = useRouter.getState().route.params;
  if (a ?? b) jumpTo({ a: b, b: a, ca: cb, cb: ca });
}
