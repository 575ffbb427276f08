import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';
import type { RecordInfo } from '../../worker/api/record';

export interface RecordExtraProps {
  readonly record: RecordInfo;
}

/** What a table's records show above their fields, by table name. */
const EXTRAS: readonly { readonly table: string; readonly Extra: ComponentType<RecordExtraProps> }[] = [
  {
    table: 'FactionTemplate',
    Extra: lazy(async () => ({ default: (await import('../factions/record-links')).TemplateRecordLinks })),
  },
  {
    table: 'Faction',
    Extra: lazy(async () => ({ default: (await import('../factions/record-links')).FactionRecordLinks })),
  },
  {
    table: 'AnimationData',
    Extra: lazy(async () => ({ default: (await import('../animations/record-chain')).RecordChain })),
  },
];

export function RecordExtras({ table, record }: RecordExtraProps & { table: string }): ReactElement {
  const entry = EXTRAS.find((candidate) => candidate.table === table);
  return <Suspense>{entry && <entry.Extra record={record} />}</Suspense>;
}
