import type { FactionRef } from './read-tables';
import type { Template, TemplateRef } from './template';
import { factionRef, type World } from './world';

/** What a number stands for as a template ID, and as a Faction ID. */
export interface Readings {
  readonly id: number;
  readonly asTemplate: readonly TemplateRef[];
  readonly asFaction?: FactionRef;
  readonly factionTemplates: readonly TemplateRef[];
}

export function readingsOf(world: World, id: number): Readings {
  const refs = world.templates.map(({ ref }) => ref);
  const factionTemplates = refs.filter(({ faction }) => faction === id);
  const isFaction = world.factions.has(id) || (id !== 0 && factionTemplates.length > 0);
  return {
    id,
    asTemplate: refs.filter((ref) => ref.id === id),
    asFaction: isFaction ? factionRef(world, id) : undefined,
    factionTemplates,
  };
}

function folded(text: string): string {
  return text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

/** For a number, the template of that ID and then those of that Faction. Else by name, in any case or accent. */
export function lookUp(world: World, text: string): TemplateRef[] {
  const typed = folded(text.trim());
  if (/^\d+$/.test(typed)) {
    const { asTemplate, factionTemplates } = readingsOf(world, Number(typed));
    return [...new Set([...asTemplate, ...factionTemplates])];
  }
  const position = ({ ref }: Template): number => folded(ref.name).indexOf(typed);
  return world.templates
    .map((template) => ({ ref: template.ref, at: position(template) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => Math.sign(a.at) - Math.sign(b.at))
    .map(({ ref }) => ref);
}
