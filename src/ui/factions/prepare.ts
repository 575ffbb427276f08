import { worker } from '../client/worker-client';
import { usePreferences } from '../work/preferences';
import { specIn } from './matrix/matrix-params';

const CORNER = { row: 0, column: 0, height: 256, width: 256, rowStep: 1, columnStep: 1 } as const;

/** Has the worker read and order the templates, and compile its inner loops on one corner of the matrix. */
export async function prepareMatrix(): Promise<void> {
  const { rules } = await worker.call('factions.overview', {});
  const spec = specIn({}, usePreferences.getState().factionRules ?? rules[0]?.id ?? '');
  await worker.call('matrix.tiles', { spec, windows: [CORNER], colours: new Uint32Array(256) });
}
