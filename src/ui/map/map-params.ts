import type { RowLink } from '../../worker/contract';
import { addressIn, addressParams, integerParam, type RouteParams } from '../routing/route';
import { rounded, type Position } from './camera';

export interface MapParams {
  readonly map?: number;
  /** The marked place. Without one, the open record's is marked. */
  readonly position?: Position;
  readonly link?: RowLink;
  /** The layers that are switched off. */
  readonly hidden: readonly string[];
  readonly plotted?: { readonly table: string; readonly filter: string };
}

export function readParams(params: RouteParams): MapParams {
  const { table, plot, filter = '', hide } = params;
  const [map, address] = [integerParam(params['map']), addressIn(params)];
  const [x, y, z] = ['x', 'y', 'z']
    .map((name) => Number(params[name]))
    .map((value) => (Number.isFinite(value) ? value : undefined));
  return {
    map,
    position: x === undefined || y === undefined ? undefined : { map: map ?? 0, x, y, z },
    link: table && address ? { table, address } : undefined,
    hidden: hide?.split(',') ?? [],
    plotted: plot ? { table: plot, filter } : undefined,
  };
}

/** Every parameter is present, so that merging this into a route clears the earlier mark. */
export function markParams(position: Position | undefined, link?: RowLink): RouteParams {
  const [x, y, z] = [position?.x, position?.y, position?.z].map((value) =>
    value === undefined ? value : rounded(value),
  );
  return {
    ...(position && { map: String(position.map) }),
    x,
    y,
    z,
    table: link?.table,
    ...addressParams(link?.address),
  };
}
