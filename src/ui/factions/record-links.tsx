import type { ReactElement } from 'react';
import { useQuery } from '../work/use-query';
import type { RecordExtraProps } from '../record/record-panel';
import { factionsHref, profileHref } from './faction-links';
import { TemplateIds } from './parts/template-link';
import './factions.css';

export function TemplateRecordLinks({ record }: RecordExtraProps): ReactElement | undefined {
  const { data } = useQuery('factions.readings', record.id === undefined ? undefined : { id: record.id });
  const template = data?.asTemplate.find(({ address }) => 'id' in address || address.row === record.record);
  return (
    template && (
      <div className="record-section inline-group">
        <a className="button compact" href={profileHref(template)}>
          Profile
        </a>
        <a className="button compact" href={factionsHref([], { a: template.key, b: template.key })}>
          Show in the matrix
        </a>
      </div>
    )
  );
}

/** Nothing while FactionTemplate is not open. */
export function FactionRecordLinks({ record }: RecordExtraProps): ReactElement | undefined {
  const { data, failure } = useQuery(
    'factions.readings',
    record.id === undefined ? undefined : { id: record.id },
  );
  if (!data || failure) return undefined;
  if (data.factionTemplates.length === 0)
    return <p className="record-section muted small">No template belongs to this faction.</p>;
  return (
    <div className="record-section inline-group">
      <span>
        Profiles: <TemplateIds templates={data.factionTemplates} />
      </span>
      <a className="button compact" href={factionsHref([], { rows: `Faction=${data.id}` })}>
        Show in the matrix
      </a>
    </div>
  );
}
