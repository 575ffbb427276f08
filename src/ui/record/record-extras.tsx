import { type ComponentType, type ReactElement } from 'react';
import type { RecordInfo } from '../../worker/contract';
import { onDemand } from '../controls/on-demand';

export interface RecordExtraProps {
  readonly record: RecordInfo;
}

/** What a table's records show above their fields, by table name. */
const EXTRAS: readonly { readonly table: string; readonly Extra: ComponentType<RecordExtraProps> }[] = [
  {
    table: 'FactionTemplate',
    Extra: onDemand(async () => (await import('../factions/record-links')).TemplateRecordLinks),
  },
  {
    table: 'Faction',
    Extra: onDemand(async () => (await import('../factions/record-links')).FactionRecordLinks),
  },
  {
    table: 'AnimationData',
    Extra: onDemand(async () => (await import('../animations/fallback-chain')).RecordChain),
  },
];

export function RecordExtras({
  table,
  record,
}: RecordExtraProps & { table: string }): ReactElement | undefined {
  const entry = EXTRAS.find((candidate) => candidate.table === table);
  return entry && <entry.Extra record={record} />;
}
