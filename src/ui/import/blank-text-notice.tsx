import type { ReactElement } from 'react';
import { countOf } from '../../common/wording';
import type { LanguagePlan } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { usePlanned } from './planned';

export function countTexts({ tables }: LanguagePlan, noun = 'text'): string {
  const texts = countOf(
    tables.reduce((sum, table) => sum + table.texts, 0),
    noun,
  );
  return `${texts} in ${tables.length === 1 ? tables[0]?.table : countOf(tables.length, 'table')}`;
}

/** Warns of a mod's new text that some players would not see, and cures it. Shows nothing when there is none. */
export function BlankTextNotice({ before }: { before: 'original' | 'baseline' }): ReactElement | undefined {
  const planned = usePlanned(before, (call) => worker.call('languages.blankTexts', { before }, call));
  const plan = planned.data;
  const changeset = plan?.changeset;
  if (!changeset) return undefined;
  const texts = countTexts(plan, 'new text');
  return (
    <p className="preview-note">
      {texts} would be blank for players of another language, as a client reads only its own slot.{' '}
      <button
        type="button"
        className="link-button"
        disabled={planned.isPending}
        onClick={() => void planned.apply(changeset, `Copied ${texts} to the empty slots.`)}
      >
        Copy new text to the empty slots
      </button>
    </p>
  );
}
