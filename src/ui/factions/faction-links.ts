import type { Overview, TemplateRef } from '../../worker/contract';
import { href, rowHref, type RouteParams } from '../routing/route';
import { useRouter } from '../routing/router';

export const TEMPLATE_TABLE = 'FactionTemplate';

/** How each page was left, by the label of its tab. */
export const lastParams: Map<string, RouteParams> = new Map();

/** A page of the workbench, under the rules and for the character chosen now. */
export function factionsHref(page: readonly string[], params: RouteParams = {}): string {
  const { rules, race, class: playerClass } = useRouter.getState().route.params;
  return href(['factions', ...page], { rules, race, class: playerClass, ...params });
}

export function profileHref({ key }: TemplateRef): string {
  return factionsHref(['template', key]);
}

export function pairHref(a: TemplateRef, b: TemplateRef): string {
  const { rows, cols, order, group } = lastParams.get('Matrix') ?? {};
  return factionsHref([], { rows, cols, order, group, a: a.key, b: b.key });
}

/** How a template treats one new character, slot by slot. */
export function stanceHref({ key }: TemplateRef, who: { race: number; playerClass: number }): string {
  return factionsHref(['player'], { race: String(who.race), class: String(who.playerClass), a: key });
}

export function templateRowHref({ address }: TemplateRef): string {
  return rowHref({ table: TEMPLATE_TABLE, address });
}

/** `Stormwind (template 11)`: an ID always says which kind it is. */
export function templateText({ name, key }: TemplateRef): string {
  return `${name} (template ${key})`;
}

/** The value, if it is one of those allowed. */
export function oneOf<Value extends string>(
  allowed: readonly Value[],
  value: string | undefined,
): Value | undefined {
  return allowed.find((candidate) => candidate === value?.toLowerCase());
}

export interface PageProps {
  readonly overview: Overview;
  /** The name of a rule that exists. */
  readonly rules: string;
}
