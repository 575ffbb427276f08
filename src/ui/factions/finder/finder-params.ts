import type { Audience, Criteria, Wanted, Wish } from '../../../factions/finder';
import type { Overview } from '../../../worker/api/factions';
import { integerParam, type RouteParams } from '../../routing/route';
import { oneOf } from '../faction-links';

const AUDIENCES: readonly { readonly name: Audience; readonly label: string }[] = [
  { name: 'alliance', label: 'Alliance players' },
  { name: 'horde', label: 'Horde players' },
  { name: 'monsters', label: 'Monsters' },
];

export const WANTED: readonly Wanted[] = ['friendly', 'neutral', 'hostile', 'not-hostile', 'not-friendly'];

/** `toward=54:hostile,734` */
export function particularWishes(params: RouteParams): Wish[] {
  return (params['toward']?.split(',') ?? []).map((term) => {
    const [toward = '', wanted] = term.split(':');
    return { toward, wanted: oneOf(WANTED, wanted) };
  });
}

export function wishesText(wishes: readonly Wish[]): string {
  return wishes.map(({ toward, wanted }) => (wanted ? `${toward}:${wanted}` : toward)).join(',');
}

export function maskText(mask: number): string | undefined {
  return mask === 0 ? undefined : `0x${(mask >>> 0).toString(16)}`;
}

/** The audiences that these files have a template for. */
export function presentAudiences({ audiences }: Overview): { name: Audience; label: string; key: string }[] {
  return AUDIENCES.flatMap((audience) => {
    const key = audiences[audience.name]?.key;
    return key === undefined ? [] : { ...audience, key };
  });
}

export function criteriaIn(params: RouteParams, overview: Overview): Criteria {
  const standard = presentAudiences(overview).map(({ name, key }) => ({
    toward: key,
    wanted: oneOf(WANTED, params[name]),
  }));
  const reputation = oneOf(['yes', 'no'], params['reputation']);
  return {
    wishes: [...standard, ...particularWishes(params)],
    withFlags: integerParam(params['with']) ?? 0,
    withoutFlags: integerParam(params['without']) ?? 0,
    hasReputation: reputation && reputation === 'yes',
    like: params['like'],
  };
}
