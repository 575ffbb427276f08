import type { DiffSpec, DiffViewSpec } from '../../worker/contract';
import { href, type RouteParams } from '../routing/route';
import { parseSort } from '../../common/sort-terms';

export const CHANGES = ['added', 'removed', 'changed'] as const;
export const FACTION_CHANGES_HREF: string = href(['factions'], { mode: 'changes' });

const FILTER_SIDES: Readonly<Record<string, DiffViewSpec['filterSide']>> = { old: 'before', new: 'after' };

export function ignoresText(params: RouteParams): boolean {
  return params['text'] === 'ignore';
}

export function diffSpecOf(table: string, params: RouteParams): DiffSpec {
  return {
    table,
    ignoresText: ignoresText(params),
    ignored: params['ignore']?.split(',') ?? [],
    matchBy: (['position', 'content'] as const).find((by) => by === params['match']),
    keyColumns: params['by'] ? params['by'].split(',') : undefined,
  };
}

export function viewSpecOf(diff: DiffSpec, params: RouteParams): DiffViewSpec {
  return {
    diff,
    filter: params['q'] ?? '',
    filterSide: FILTER_SIDES[params['in'] ?? ''],
    change: CHANGES.find((change) => change === params['show']),
    changedIn: params['changed'],
    sort: parseSort(params['sort']),
  };
}

/** The overview, or one table's diff, with the choices that hold for both. */
export function compareHref(table: string | undefined, { text, whole }: RouteParams): string {
  return href(table === undefined ? ['compare'] : ['compare', table], { text, whole });
}
