import { useRef } from 'react';
import type { Changeset, RecordInfo, RowHandle, RowLink } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { addressParams } from '../routing/route';
import { setParams } from '../routing/router';
import { useLoad, type Query } from '../work/use-query';
import { useWorkspace } from '../work/workspace-store';

/** The record at the URL's address. When an edit renumbers, moves or deletes that row, the URL follows it. */
export function useRecord(link: RowLink): Query<RecordInfo | null> {
  const shown = useRef<{ key: string; row: RowHandle; edits: readonly Changeset[] }>(undefined);
  const key = JSON.stringify(link);
  return useLoad(key, async (options) => {
    const { table } = link;
    const { edits } = useWorkspace.getState();
    const last = shown.current;
    const follows = last?.key === key && last.edits !== edits;
    const address = follows
      ? await worker.call('edit.locate', { table, row: last.row }, options)
      : link.address;
    const record = address && (await worker.call('record.read', { table, address }, options));
    if (options.signal?.aborted) return record;
    shown.current = record
      ? { key: JSON.stringify({ table, address }), row: record.handle, edits }
      : undefined;
    if (follows) setParams(addressParams(address ?? undefined));
    return record;
  });
}
