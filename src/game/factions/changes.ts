import { groupBy } from '../../common/collections';
import { differences } from './differences';
import { reactionOf, type Rule } from './rules';
import type { Reaction, Template, TemplateRef } from './template';
import type { World } from './world';

export interface TemplateChanges {
  readonly changed: number;
  readonly added: readonly TemplateRef[];
  readonly removed: readonly TemplateRef[];
}

/** The reactions of one template, or to it, that went from one value to another. */
export interface ReactionChange {
  readonly direction: 'outward' | 'inward';
  readonly before: Reaction;
  readonly after: Reaction;
  readonly others: readonly TemplateRef[];
}

/** The template with the same ID in another set of files. */
export function counterpart(other: World, template: Template): Template | undefined {
  return other.byKey.get(template.ref.key);
}

export function hasChanged(world: World, before: World, template: Template): boolean {
  const old = counterpart(before, template);
  return old !== undefined && differences(world, old, template).length > 0;
}

export function templateChanges(world: World, before: World): TemplateChanges {
  const onlyIn = (own: World, other: World): TemplateRef[] =>
    own.templates.filter((template) => !counterpart(other, template)).map(({ ref }) => ref);
  const changed = world.templates.filter((template) => hasChanged(world, before, template));
  return { changed: changed.length, added: onlyIn(world, before), removed: onlyIn(before, world) };
}

export function reactionChanges(
  world: World,
  before: World,
  rule: Rule,
  template: Template,
): ReactionChange[] {
  const old = counterpart(before, template);
  if (!old) return [];
  return (['outward', 'inward'] as const).flatMap((direction) => {
    const reaction = (own: Template, other: Template): Reaction =>
      direction === 'outward' ? reactionOf(rule, own, other) : reactionOf(rule, other, own);
    const changed = world.templates.flatMap((other) => {
      const oldOther = counterpart(before, other);
      const change = oldOther && { before: reaction(old, oldOther), after: reaction(template, other) };
      return change && change.before !== change.after ? { change, other: other.ref } : [];
    });
    return [...groupBy(changed, ({ change }) => `${change.before} ${change.after}`).values()].flatMap(
      (group) => (group[0] ? { direction, ...group[0].change, others: group.map(({ other }) => other) } : []),
    );
  });
}
