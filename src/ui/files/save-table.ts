import { worker } from '../client/worker';
import { download } from '../controls/take-away';

/** Downloads the shown copy's own bytes. */
export function saveTable(table: string): void {
  void download(`Saving ${table}`, (options) => worker.call('export.file', { table }, options));
}
