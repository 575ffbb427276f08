import { groupBy } from '../../common/collections';
import { counterpart, reactionChanges, type ReactionChange } from './changes';
import { differences, type Difference } from './differences';
import { explain, verdictOf, type Explanation, type Pair, type Verdict } from './explain';
import { allPlayers, playersText, stanceToward, type PlayerChoice } from './reputation';
import type { Rule } from './rules';
import type { Template, TemplateRef } from './template';
import { hasReputation, type World } from './world';

/** How a faction with reputation treats some of the new characters who have a template. */
interface ReputationVerdict extends Verdict {
  /** As in `Human`, or `Human Mage` where the class matters. */
  readonly who: string;
  /** The first of them, whom the reason is about. */
  readonly example: Required<PlayerChoice>;
  readonly isAtWar: boolean;
}

/** How one template of a pair reacts to the other. */
export interface Direction extends Explanation {
  readonly from: TemplateRef;
  readonly to: TemplateRef;
  /** What decides instead toward the players whose template is `to`. Empty where the rule does. */
  readonly reputation: readonly ReputationVerdict[];
  /** In the files compared with, and how `from` has changed since. */
  readonly before?: Verdict & {
    readonly reputation: readonly ReputationVerdict[];
    readonly differences: readonly Difference[];
    readonly reactions: readonly ReactionChange[];
  };
}

export interface PairInfo {
  readonly a?: TemplateRef;
  readonly b?: TemplateRef;
  /** These two are present when both templates exist. */
  readonly directions?: readonly [Direction, Direction];
  readonly conclusion?: string;
}

function reputationVerdicts(rule: Rule, { world, a, b }: Pair): ReputationVerdict[] {
  if (!hasReputation(world, a)) return [];
  const players = allPlayers(world).filter(({ template }) => template === b);
  const stances = players.map((player) => ({ player, ...stanceToward(world, rule, a, player) }));
  const groups = groupBy(stances, ({ reaction, standing }) => `${reaction} ${standing?.isAtWar}`);
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map(({ player: { race, playerClass }, reaction, reason, standing }) => ({
      reaction,
      reason,
      who: playersText(
        group.map(({ player }) => player),
        players,
      ),
      example: { race: race.id, playerClass: playerClass.id },
      isAtWar: standing?.isAtWar ?? false,
    })),
  );
}

function directionOf(rule: Rule, pair: Pair, before: World | undefined): Direction {
  const { world, a, b } = pair;
  const [oldA, oldB] = [a, b].map((template) => before && counterpart(before, template));
  const old = before && oldA && oldB && { world: before, a: oldA, b: oldB };
  return {
    ...explain(rule, pair),
    from: a.ref,
    to: b.ref,
    reputation: reputationVerdicts(rule, pair),
    before: old && {
      ...verdictOf(rule, old),
      reputation: reputationVerdicts(rule, old),
      differences: differences(world, old.a, a),
      reactions: reactionChanges(world, old.world, rule, a),
    },
  };
}

function reputationSentence({ key }: TemplateRef, { reaction, who, isAtWar }: ReputationVerdict): string {
  if (reaction === 'hostile') return `They fight: template ${key} attacks a new ${who} by reputation.`;
  const war = isAtWar ? ' The player is at war with it, and can start a fight.' : '';
  return `By reputation, template ${key} is ${reaction} to a new ${who}, and does not attack.${war}`;
}

function conclusionOf(directions: readonly Direction[]): string {
  const byReputation = directions.flatMap(({ from, reputation }) =>
    reputation.map((verdict) => reputationSentence(from, verdict)),
  );
  if (byReputation.length > 0) return [...new Set(byReputation)].join(' ');
  const attackers = directions.filter(({ reaction }) => reaction === 'hostile');
  if (attackers.length === 2) return 'They fight, and either may start it.';
  return attackers[0]
    ? `They can fight: only template ${attackers[0].from.key} starts it.`
    : 'They do not fight.';
}

/** Both directions between the templates with these keys, each beside what it was `before`. */
export function explainPair(
  world: World,
  rule: Rule,
  keys: { readonly a?: string; readonly b?: string },
  before?: World,
): PairInfo {
  const [a, b] = [keys.a, keys.b].map((key) => world.byKey.get(key ?? ''));
  if (!a || !b) return { a: a?.ref, b: b?.ref };
  const from = (own: Template, other: Template): Direction =>
    directionOf(rule, { world, a: own, b: other }, before);
  const directions = [from(a, b), from(b, a)] as const;
  return { a: a.ref, b: b.ref, directions, conclusion: conclusionOf(directions) };
}
