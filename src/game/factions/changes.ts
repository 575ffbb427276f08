import { differences } from './differences';
import type { Verdict } from './explain';
import { playableRaces, playerOf, stanceToward, type Player, type Stance } from './reputation';
import type { Rule } from './rules';
import type { Template, TemplateRef } from './template';
import type { World } from './world';

export interface TemplateChanges {
  readonly changed: number;
  readonly added: readonly TemplateRef[];
  readonly removed: readonly TemplateRef[];
}

export interface HostileTemplate {
  readonly template: TemplateRef;
  /** Undefined for a template that the baseline lacks. */
  readonly before?: Verdict;
  readonly after: Verdict;
  /** As any monster does. Those that take a side come first in a list, being what a mod may have missed. */
  readonly attacksEveryRace: boolean;
}

/** Who attacks a race's players, now and in the baseline. */
export type Hostility = Readonly<Record<'still' | 'newly' | 'noLonger', readonly HostileTemplate[]>>;

export interface PlayerChoice {
  readonly race?: number;
  readonly playerClass?: number;
}

/** The template with the same ID in another set of files. */
export function counterpart(other: World, template: Template): Template | undefined {
  return other.byKey.get(template.ref.key);
}

export function hasChanged(world: World, baseline: World, template: Template): boolean {
  const old = counterpart(baseline, template);
  return old !== undefined && differences(world, old, template).length > 0;
}

export function templateChanges(world: World, baseline: World): TemplateChanges {
  const onlyIn = (own: World, other: World): TemplateRef[] =>
    own.templates.filter((template) => !counterpart(other, template)).map(({ ref }) => ref);
  const changed = world.templates.filter((template) => hasChanged(world, baseline, template));
  return { changed: changed.length, added: onlyIn(world, baseline), removed: onlyIn(baseline, world) };
}

export function hostilityToward(
  world: World,
  baseline: World,
  rule: Rule,
  choice: PlayerChoice & { readonly countsReputation: boolean },
): Hostility {
  const player = playerOf(world, choice.race, choice.playerClass);
  if (!player) return { still: [], newly: [], noLonger: [] };
  const oldPlayer = playerOf(baseline, player.race.id, player.playerClass.id);
  const verdict = ({ reaction, reason, byRule }: Stance): Verdict =>
    choice.countsReputation ? { reaction, reason } : byRule;

  const everyRace = playableRaces(world).flatMap(({ id }) => playerOf(world, id, choice.playerClass) ?? []);
  const isComparable = oldPlayer?.race.id === player.race.id;

  const all = world.templates
    .map((template) => {
      const old = counterpart(baseline, template);
      const now = (toward: Player): Verdict => verdict(stanceToward(world, rule, template, toward));
      return {
        template: template.ref,
        before: old && isComparable ? verdict(stanceToward(baseline, rule, old, oldPlayer)) : undefined,
        after: now(player),
        attacksEveryRace: everyRace.every((other) => now(other).reaction === 'hostile'),
      };
    })
    .sort((a, b) => Number(a.attacksEveryRace) - Number(b.attacksEveryRace));
  const where = (wasHostile: boolean, isHostile: boolean): HostileTemplate[] =>
    all.filter(
      ({ before, after }) =>
        (before?.reaction === 'hostile') === wasHostile && (after.reaction === 'hostile') === isHostile,
    );
  return { still: where(true, true), newly: where(false, true), noLonger: where(true, false) };
}
