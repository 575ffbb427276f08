import type { Params } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { downloadEdits, shownEditedFiles } from '../work/downloads';

export type ModSpec = Params<'mod.outline'>;
export type ModPart = Params<'mod.download'>['part'];

export function downloadMod(spec: ModSpec, part?: ModPart): Promise<boolean> {
  // The SQL and the change file can leave tables out, so they do not count as a copy of the edits.
  const held = part === 'sql' || part === 'changes' ? [] : shownEditedFiles();
  return downloadEdits('Packing the mod', held, (options) =>
    worker.call('mod.download', { ...spec, part }, options),
  );
}
