import type { Before } from '../../worker/contract';
import { useRoute } from '../routing/router';
import { useTables } from '../work/workspace-store';
import { TEMPLATE_TABLE } from './faction-links';

const DECIDING_TABLES: ReadonlySet<string> = new Set([TEMPLATE_TABLE, 'Faction']);

export const BEFORE_NAMES: Readonly<Record<Before, string>> = {
  baseline: 'the baseline',
  original: 'the unedited files',
};

/** What there is to compare the factions with, and the one that Changes takes. */
export function useBefore(): { choices: Before[]; chosen: Before | undefined } {
  const asked = useRoute().params['before'];
  const hasBaseline = useTables('baseline').some(({ name }) => DECIDING_TABLES.has(name));
  const hasEdits = useTables().some(({ name, edits }) => edits && DECIDING_TABLES.has(name));
  const choices = (['baseline', 'original'] as const).filter((before) =>
    before === 'baseline' ? hasBaseline : hasEdits,
  );
  return { choices, chosen: choices.find((before) => before === asked) ?? choices[0] };
}
