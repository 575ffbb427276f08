import type { Drop, Params, Result } from '../../worker/contract';
import { nameSome } from '../../common/wording';
import { worker, type CallOptions } from '../client/worker-client';
import { showMessage } from '../controls/messages';
import { changeWork } from './workspace-store';

type Edits = Result<'storage.collectEdits'>;
type Plan = Result<'storage.planCarryOver'>;

const CARRY = 'Carry the edits over';
const LEAVE = 'Open without the edits';
const EDITS_STAY = 'The earlier copy keeps your edits, and comes back if you close the new one under Files.';

/** Asks the worker once the changes that are under way are done. Undefined if it failed or was cancelled. */
async function afterPendingChanges<Answer>(
  call: (options: CallOptions) => Promise<Answer>,
): Promise<Answer | undefined> {
  let answer: Answer | undefined;
  await changeWork('Opening files', async (_, options) => {
    answer = await call(options);
    return undefined;
  });
  return answer;
}

/** Makes the plan one undo step, unless a conflict is unsettled. */
async function apply(params: Params<'storage.planCarryOver'>): Promise<Plan | undefined> {
  let plan: Plan | undefined;
  let isPending = false;
  const summary = await changeWork('Carrying the edits over', async ({ edits }, options) => {
    plan = await worker.call('storage.planCarryOver', params, options);
    if (!plan.changeset || plan.unsettled > 0) return undefined;
    isPending = true;
    return { edits: [...edits, plan.changeset], undone: [] };
  });
  return isPending && !summary ? undefined : plan;
}

async function carryOver({ tables, leftOut }: Edits): Promise<void> {
  const plan = await apply({ tables });
  if (plan?.unsettled) {
    (await import('./incoming')).review({
      title: 'your edits to the new copy',
      changes: { tables, leftOut },
    });
    showMessage({
      severity: 'info',
      isLasting: true,
      text: `Your edits, shown as incoming, clash with the new copy. ${EDITS_STAY}`,
    });
    return;
  }
  if (!plan) {
    showMessage({ severity: 'warning', text: `The edits were not carried over. ${EDITS_STAY}` });
    return;
  }
  const failures = [...leftOut, ...plan.leftOut];
  for (const { table, reason } of failures) {
    showMessage({
      severity: 'error',
      text: `The edits to ${table} were not carried over. ${reason} ${EDITS_STAY}`,
    });
  }
  for (const text of plan.notes) showMessage({ severity: 'info', isLasting: true, text });
  const carried = plan.changeset?.tables.map(({ table }) => table);
  if (carried) showMessage({ severity: 'info', text: `Carried your edits over to ${nameSome(carried)}.` });
  else if (failures.length === 0) showMessage({ severity: 'info', text: 'The new copy needed no change.' });
}

/** Opens a drop with `open`, but asks first if it would take the place of edited tables. */
export async function openOverEdits(drop: Drop, open: () => Promise<boolean>): Promise<void> {
  const tables = await afterPendingChanges((options) =>
    worker.call('storage.editedTablesUnder', { drop }, options),
  );
  if (tables?.length === 0) await open();
  if (!tables?.length) return;
  const { ask } = await import('../controls/ask');
  const answer = await ask({
    title: tables.length > 1 ? 'Replace edited tables?' : 'Replace an edited table?',
    text: `This takes the place of ${nameSome(tables)}, which you have edited. ${EDITS_STAY}`,
    // A baseline is not edited.
    answers: drop.side === 'main' ? [CARRY, LEAVE] : [LEAVE],
  });
  if (answer === LEAVE) await open();
  if (answer !== CARRY) return;
  const edits = await afterPendingChanges((options) =>
    worker.call('storage.collectEdits', { tables }, options),
  );
  if (edits && (await open())) await carryOver(edits);
}
