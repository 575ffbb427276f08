import type { Params } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { downloadEdits } from '../work/downloads';
import { useWorkspace } from '../work/workspace-store';

export type ModSpec = Params<'mod.outline'>;
export type ModPart = Params<'mod.download'>['part'];

export function downloadMod(spec: ModSpec, part?: ModPart): Promise<boolean> {
  const tables = useWorkspace.getState().summary?.main.tables ?? [];
  // The SQL and the change file can leave tables out, so they do not count as a copy of the edits.
  const held = part === 'sql' || part === 'changes' ? [] : tables.filter(({ edits }) => edits);
  return downloadEdits(
    'Packing the mod',
    held.map(({ active }) => active.id),
    (options) => worker.call('mod.download', { ...spec, part }, options),
  );
}
