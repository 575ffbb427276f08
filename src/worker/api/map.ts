import type { Changeset } from '../../edit/changeset';
import { parsePosition, type Position } from '../../game/maps/coordinates';
import type { RowLink } from '../../query/cell-value';
import { planFlight, planMove, type NewFlight } from '../../workspace/maps/edits';
import {
  describePlace,
  findSpots,
  readScene,
  spotOf,
  type PlaceInfo,
  type Scene,
  type SceneSpec,
  type Spot,
} from '../../workspace/maps/scene';
import type { Request } from '../protocol';

type Shown = Pick<SceneSpec, 'hidden'>;

export function scene({ workspace, task }: Request, spec: SceneSpec): Promise<Scene> {
  return readScene(workspace, spec, task);
}

export async function spot({ workspace }: Request, link: RowLink): Promise<Spot | null> {
  return (await spotOf(workspace, link)) ?? null;
}

export function place({ workspace }: Request, params: Shown & { position: Position }): Promise<PlaceInfo> {
  return describePlace(workspace, params.position, params.hidden);
}

/** The position that the text gives, or else what it names. */
export async function find(
  { workspace, task }: Request,
  { text, map, hidden }: Shown & { text: string; map: number },
): Promise<{ position?: Position; spots: Spot[] }> {
  const position = parsePosition(text, map);
  return { position, spots: position ? [] : await findSpots(workspace, text, hidden, task) };
}

export function move(
  { workspace }: Request,
  params: { link: RowLink; to: Position },
): Promise<Changeset | undefined> {
  return planMove(workspace, params.link, params.to);
}

export function flight({ workspace }: Request, params: NewFlight): Promise<Changeset> {
  return planFlight(workspace, params);
}
