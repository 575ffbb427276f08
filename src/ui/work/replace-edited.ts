import type { Drop } from '../../worker/contract';
import { nameSome } from '../../common/wording';
import { worker } from '../client/worker-client';
import { changeWork } from './workspace-store';

/** Asks before a drop takes the place of edited tables. Gives false if it is not to be opened. */
export async function confirmReplacing(drop: Drop): Promise<boolean> {
  let tables: readonly string[] | undefined;
  await changeWork('Opening files', async (_, options) => {
    tables = await worker.call('storage.editedTablesUnder', { drop }, options);
    return undefined;
  });
  if (!tables?.length) return tables !== undefined;
  const { ask } = await import('../controls/ask');
  const answer = await ask({
    title: 'Replace an edited table?',
    text: `These files take the place of ${nameSome(tables)}, which you have edited. Your edits stay with the earlier copy, which comes back if you close the new one under Files.`,
    answers: ['Open without the edits'],
  });
  return answer !== undefined;
}
