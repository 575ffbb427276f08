import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RelationName } from '../../../worker/contract';
import { useQuery } from '../../work/use-query';
import { EmptyState, QueryFallback } from '../../controls/empty-state';
import { navigate, setParams, useRoute } from '../../routing/router';
import { CreaturesCard } from '../../server/creatures';
import { factionsHref, profileHref, templateRowHref, type PageProps } from '../faction-links';
import { useCharacter } from '../parts/player-choice';
import { CopyIds } from '../parts/template-link';
import { NumberReadings } from '../parts/number-readings';
import { TemplatePicker } from '../parts/template-picker';
import { FactsCard, NearestCard, RelationCard, StancesCard } from './profile-cards';
import './profile.css';

const RELATIONS: readonly (readonly [RelationName, string])[] = [
  ['attacks', 'Whom it attacks'],
  ['attackedBy', 'Who attacks it'],
  ['likes', 'Whom it is friendly to'],
  ['likedBy', 'Who is friendly to it'],
];

export function ProfilePage({ overview, rules }: PageProps): ReactElement {
  const { path, params } = useRoute();
  const key = path[2] ?? '';
  const search = params['q'] ?? '';
  const { playerClass } = useCharacter(overview);
  const query = useQuery('factions.profile', { rules, key, playerClass: playerClass?.id });
  const profile = query.data;
  if (profile === undefined || query.failure) return <QueryFallback query={query} subject="the profile" />;

  const picker = (
    <TemplatePicker
      label="Another template"
      placeholder="Go to a name or ID"
      onPick={(picked) => navigate(profileHref(picked))}
    />
  );
  if (profile === null) {
    return (
      <>
        <NumberReadings text={key} />
        <EmptyState
          icon={SearchX}
          title={key ? `No template has the ID ${key}` : 'Choose a template'}
          actions={picker}
        />
      </>
    );
  }
  const { template } = profile;
  return (
    <div className="view-body">
      <div className="profile">
        <div className="profile-wide inline-group">
          <h2 className="profile-title spacer">
            {template.name} <span className="muted">template {template.key}</span>
          </h2>
          <CopyIds templates={[template]} />
          <a className="button" href={templateRowHref(template)}>
            Show its row
          </a>
          <a className="button" href={factionsHref([], { a: template.key, b: template.key })}>
            Show in the matrix
          </a>
          {picker}
        </div>
        <FactsCard profile={profile} />
        <StancesCard profile={profile} overview={overview} />
        <CreaturesCard template={template} />
        <div className="profile-wide inline-group">
          <h3 className="section-title spacer">Friends and foes, by rule</h3>
          <input
            className="input"
            aria-label="Find a faction"
            placeholder="Find a faction"
            value={search}
            onChange={({ target }) => setParams({ q: target.value })}
          />
        </div>
        {RELATIONS.map(([name, title]) => (
          <RelationCard key={name} title={title} relations={profile.relations[name]} search={search} />
        ))}
        <NearestCard profile={profile} />
      </div>
    </div>
  );
}
