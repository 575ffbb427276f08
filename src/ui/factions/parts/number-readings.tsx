import type { ReactElement } from 'react';
import { useQuery } from '../../work/use-query';
import { FactionLink, TemplateIds, TemplateLink } from './template-link';

/** What a number means as each of the two kinds of ID that people mix up. Nothing for any other text. */
export function NumberReadings({ text }: { text: string }): ReactElement | undefined {
  const { data } = useQuery('factions.readings', /^\s*\d+\s*$/.test(text) ? { id: Number(text) } : undefined);
  if (!data) return undefined;
  const { id, asTemplate, asFaction, factionTemplates } = data;
  return (
    <section className="number-readings" aria-label="Both readings">
      <div>
        <h2 className="section-title">{id} as a template ID</h2>
        {asTemplate.map((template) => (
          <div key={template.key}>
            <TemplateLink template={template} />{' '}
            <span className="dim small">of Faction {template.faction}</span>
          </div>
        ))}
        {asTemplate.length === 0 && <div>No template has this ID.</div>}
        <div className="muted small">What a server stores as a creature’s faction.</div>
      </div>
      <div>
        <h2 className="section-title">{id} as a Faction ID</h2>
        <div>{asFaction ? <FactionLink faction={asFaction} /> : 'No faction has this ID.'}</div>
        {asFaction && (
          <div className="muted small">
            {factionTemplates.length > 0 ? (
              <TemplateIds templates={factionTemplates} />
            ) : (
              'No template belongs to it.'
            )}
          </div>
        )}
      </div>
    </section>
  );
}
