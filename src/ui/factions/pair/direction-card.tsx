import { Fragment, type ReactElement } from 'react';
import type { Direction } from '../../../worker/factions/pair-method';
import { setParams } from '../../routing/router';
import { factionsHref, profileHref, templateRowHref } from '../faction-links';
import { DifferenceList } from '../parts/difference-list';
import { ReactionBadge } from '../parts/reaction-badge';
import { TemplateLink } from '../parts/template-link';

/** One direction's answer and its reason, with all that might qualify it. */
export function DirectionCard({ direction, label }: { direction: Direction; label: string }): ReactElement {
  const { from, to, reaction, reason, overrides, dissent, before, reputationRace } = direction;
  return (
    <div className="direction" role="group" aria-label={label}>
      <h3>
        <TemplateLink template={from} to={templateRowHref(from)} />
      </h3>
      <div>
        is <ReactionBadge reaction={reaction} /> to {to.name}
      </div>
      {(overrides.length > 0 ? overrides : [reason]).map((sentence) => (
        <p key={sentence} className="muted">
          {sentence}
        </p>
      ))}
      {before && (
        <p className="aside">
          {before.reaction === reaction
            ? 'The same in the baseline.'
            : `In the baseline: ${before.reaction}. ${before.reason}`}
          {before.differences.length > 0 && <DifferenceList differences={before.differences} />}
        </p>
      )}
      {dissent.map((other) => (
        <p key={other.reason} className="aside">
          Under{' '}
          {other.rules.map((rule, at) => (
            <Fragment key={rule}>
              {at > 0 && ', '}
              <button
                type="button"
                className="link-button"
                onClick={() => setParams({ rules: rule }, 'push')}
              >
                {rule}
              </button>
            </Fragment>
          ))}
          : <strong>{other.reaction}</strong>. {other.reason}
        </p>
      ))}
      {reputationRace !== undefined && (
        <p className="aside">
          Toward real players,{' '}
          <a href={factionsHref(['player'], { race: String(reputationRace), a: from.key })}>
            reputation decides
          </a>{' '}
          instead.
        </p>
      )}
      <a className="small" href={profileHref(from)}>
        Profile of {from.key}
      </a>
    </div>
  );
}
