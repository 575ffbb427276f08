import { hasChanged } from '../../game/factions/changes';
import type { TemplateRef } from '../../game/factions/template';
import { worldOf, type Before } from '../../workspace/factions';
import { creaturesOf, type Creature } from '../../workspace/server/creatures';
import type { Request } from '../protocol';

export interface CreatureList {
  readonly count: number;
  /** The first of them. */
  readonly creatures: readonly Creature[];
  /** Gives all of them in their table. */
  readonly filter: string;
}

/** By name or entry. One whose template does not exist cannot be picked, and is left out. */
export async function suggestions(
  { workspace }: Request,
  params: { text: string; limit: number },
): Promise<{ creature: Creature; template: TemplateRef }[]> {
  const creatures = (await creaturesOf(workspace))?.search(params.text, params.limit) ?? [];
  const { byKey } = await worldOf(workspace);
  return creatures.flatMap((creature) => {
    const template = byKey.get(String(creature.template))?.ref;
    return template ? [{ creature, template }] : [];
  });
}

/** Null unless that creature has that template. */
export async function one(
  { workspace }: Request,
  params: { entry: number; template: number },
): Promise<Creature | null> {
  return (await creaturesOf(workspace))?.withEntry(params.entry, params.template) ?? null;
}

/** Null while no creatures are open. */
export async function withTemplates(
  { workspace }: Request,
  params: { templates: readonly number[]; limit: number },
): Promise<CreatureList | null> {
  const all = await creaturesOf(workspace);
  if (!all) return null;
  const { templates, limit } = params;
  return {
    count: all.count(templates),
    creatures: all.list(templates, limit),
    filter: all.filter(templates),
  };
}

/** Those whose own template was changed or removed. */
export async function affected(request: Request, params: { before: Before }): Promise<CreatureList | null> {
  const [world, before] = [await worldOf(request.workspace), await worldOf(request.workspace, params.before)];
  const changed = world.templates.filter((template) => hasChanged(world, before, template));
  const removed = before.templates.filter(({ ref }) => !world.byKey.has(ref.key));
  return withTemplates(request, { templates: [...changed, ...removed].map(({ ref }) => ref.id), limit: 0 });
}
