import { useState, type ReactElement } from 'react';
import type { FactionRelation } from '../../../factions/profile';
import { countOf, formatCount } from '../../controls/format';
import { TemplateIds } from '../parts/template-link';

interface RelationCardProps {
  readonly title: string;
  readonly relations: readonly FactionRelation[];
  /** Only factions whose name contains this are listed. */
  readonly search: string;
}

const FIRST_FACTIONS = 8;
const MORE_FACTIONS = 500;

function relatedCount({ reasons }: FactionRelation): number {
  return reasons.reduce((sum, { templates }) => sum + templates.length, 0);
}

export function RelationCard({ title, relations, search }: RelationCardProps): ReactElement {
  const [limit, setLimit] = useState(FIRST_FACTIONS);
  const found = relations.filter(({ faction }) =>
    faction.name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const total = found.reduce((sum, relation) => sum + relatedCount(relation), 0);
  return (
    <section className="card" aria-label={title}>
      <div className="card-header">
        <h3>{title}</h3>
        <span className="muted small">
          {countOf(total, 'template')} of {countOf(found.length, 'faction')}
        </span>
      </div>
      <ul className="relations">
        {found.slice(0, limit).map((relation) => (
          <li key={relation.faction.id}>
            <div>
              {relation.faction.name}{' '}
              {relatedCount(relation) < relation.templateCount && (
                <span className="tag" data-tip="The faction’s other templates differ.">
                  {relatedCount(relation)} of {relation.templateCount}
                </span>
              )}
            </div>
            <div className="small">
              {relation.reasons.map(({ reason, templates }) => (
                <div key={reason}>
                  <TemplateIds templates={templates} /> <span className="muted">· {reason}</span>
                </div>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="card-row muted">Nobody.</p>}
      {found.length > limit && (
        <div className="card-row">
          <button type="button" className="link-button" onClick={() => setLimit(limit + MORE_FACTIONS)}>
            Show {formatCount(Math.min(MORE_FACTIONS, found.length - limit))} more
          </button>
        </div>
      )}
    </section>
  );
}
