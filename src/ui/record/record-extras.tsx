import { Suspense, type ComponentType, type ReactElement } from 'react';
import type { RecordInfo } from '../../worker/api/record';

export interface RecordExtraProps {
  readonly record: RecordInfo;
}

/** What a table's records show above their fields, by table name. */
const EXTRAS: readonly { readonly table: string; readonly Extra: ComponentType<RecordExtraProps> }[] = [];

export function RecordExtras({ table, record }: RecordExtraProps & { table: string }): ReactElement {
  const entry = EXTRAS.find((candidate) => candidate.table === table);
  return <Suspense>{entry && <entry.Extra record={record} />}</Suspense>;
}
