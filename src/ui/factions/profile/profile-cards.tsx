import { Fragment, useState, type ReactElement } from 'react';
import { nameContains } from '../../../common/names';
import type { FactionRelation, Overview, Profile } from '../../../worker/contract';
import { countOf, formatCount } from '../../../common/wording';
import { factionsHref } from '../faction-links';
import { DifferenceList } from '../parts/difference-list';
import { CharacterSelect, distinctName, useCharacter } from '../parts/player-choice';
import { ReactionBadge } from '../parts/reaction-badge';
import { FactionLink, TemplateIds, TemplateLink } from '../parts/template-link';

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
  const found = relations.filter(({ faction }) => nameContains(faction.name, search));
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

const NONE = <span className="dim">none</span>;

export function FactsCard({ profile }: { profile: Profile }): ReactElement {
  const { lineage, hasReputation, siblings, bits, lists } = profile;
  const factions = (refs: Profile['lineage'], separator: string): ReactElement[] =>
    refs.map((faction, at) => (
      <Fragment key={faction.id}>
        {at > 0 && separator}
        <FactionLink faction={faction} />
      </Fragment>
    ));
  return (
    <section className="card" aria-label="What it is">
      <div className="card-header">
        <h3>What it is</h3>
      </div>
      <dl className="profile-facts">
        <dt>Faction</dt>
        <dd>
          {factions(lineage.slice(0, 1), '')} {hasReputation && <span className="tag">reputation</span>}
        </dd>
        <dt>Parents</dt>
        <dd>{lineage.length > 1 ? factions(lineage.slice(1), ' › ') : NONE}</dd>
        <dt>Same faction</dt>
        <dd>{siblings.length > 0 ? <TemplateIds templates={siblings} /> : NONE}</dd>
        {Object.entries(bits).map(([column, names]) => (
          <Fragment key={column}>
            <dt>{column}</dt>
            <dd className="inline-group">
              {names.map((name) => (
                <span key={name} className="badge">
                  {name}
                </span>
              ))}
              {names.length === 0 && NONE}
            </dd>
          </Fragment>
        ))}
        {Object.entries(lists).map(([column, refs]) => (
          <Fragment key={column}>
            <dt>{column}</dt>
            <dd>{refs.length > 0 ? factions(refs, ', ') : NONE}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

export function StancesCard({ profile, overview }: { profile: Profile; overview: Overview }): ReactElement {
  const { playerClass } = useCharacter(overview);
  return (
    <section className="card" aria-label="Toward a new character">
      <div className="card-header">
        <h3 className="spacer">Toward a new character</h3>
        <CharacterSelect label="Class" param="class" choices={overview.classes} chosen={playerClass} />
      </div>
      <table className="list-table">
        <tbody>
          {profile.stances.map(({ race, reaction, reason }) => (
            <tr key={race.id}>
              <th scope="row">
                <a href={factionsHref(['player'], { race: String(race.id), a: profile.template.key })}>
                  {distinctName(overview.races, race)}
                </a>
              </th>
              <td>
                <ReactionBadge reaction={reaction} />
              </td>
              <td className="muted small">{reason}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {profile.stances.length === 0 && (
        <p className="card-row muted">No playable race has a template here.</p>
      )}
      {profile.stances[0]?.isContestedGuard && (
        <p className="card-row muted small">
          As a contested guard, it also attacks any player who is flagged for contested PvP.
        </p>
      )}
    </section>
  );
}

export function NearestCard({ profile }: { profile: Profile }): ReactElement {
  return (
    <section className="card profile-wide" aria-label="Nearest templates">
      <div className="card-header">
        <h3 className="spacer">Nearest templates</h3>
        <a href={factionsHref(['finder'], { like: profile.template.key })}>More in the finder</a>
      </div>
      <table className="list-table">
        <tbody>
          {profile.nearest.map(({ template, differences, changedReactions }) => (
            <tr key={template.key}>
              <th scope="row">
                <TemplateLink template={template} />
              </th>
              <td>
                <DifferenceList differences={differences} />
              </td>
              <td className="numeric muted small">
                {changedReactions === 0
                  ? 'same reactions'
                  : countOf(changedReactions, 'reaction differs', 'reactions differ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
