import { Fragment, type ReactElement } from 'react';
import type { Direction, StepTrace } from '../../../worker/contract';
import { setParams } from '../../routing/router';
import { factionsHref, profileHref, templateRowHref } from '../faction-links';
import { ComparedValues } from '../parts/compared-values';
import { DifferenceList } from '../parts/difference-list';
import { ReactionBadge } from '../parts/reaction-badge';
import { TemplateLink } from '../parts/template-link';

function outcomeText({ outcome, reaction, compared }: StepTrace): string {
  const yes = compared.length > 0 ? 'Yes. ' : '';
  const texts: Record<StepTrace['outcome'], string> = {
    decides: `${yes}Decides: ${reaction}`,
    overridden: 'Yes, but overridden',
    agrees: 'Yes, and agrees',
    fails: 'No',
    unreached: 'Not reached',
  };
  return texts[outcome];
}

function StepCell({ step }: { step: StepTrace | undefined }): ReactElement | undefined {
  return (
    step && (
      <td className={`step ${step.outcome} ${step.reaction}`}>
        <div className="step-outcome">{outcomeText(step)}</div>
        <ComparedValues values={step.compared} />
        {step.exception && <div className="small">{step.exception}</div>}
      </td>
    )
  );
}

/** Each step of the rule, in both directions side by side. */
export function StepTable({ directions }: { directions: readonly [Direction, Direction] }): ReactElement {
  return (
    <table className="step-table" aria-label="Steps of the rule">
      <thead>
        <tr>
          {directions.map(({ from, to }, side) => (
            <th key={side} scope="col">
              Template {from.key} toward {to.key}
            </th>
          ))}
        </tr>
      </thead>
      {directions[0].steps.map(({ question, reaction }, at) => (
        <tbody key={question}>
          <tr>
            <th colSpan={2} scope="rowgroup">
              {at + 1}. {question} <span className="dim">If so, {reaction}.</span>
            </th>
          </tr>
          <tr>
            {directions.map(({ steps }, side) => (
              <StepCell key={side} step={steps[at]} />
            ))}
          </tr>
        </tbody>
      ))}
    </table>
  );
}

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
