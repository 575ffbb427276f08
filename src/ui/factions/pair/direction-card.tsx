import { Fragment, type ReactElement } from 'react';
import type { Before, Direction, Overview, StepTrace } from '../../../worker/contract';
import { setParams } from '../../routing/router';
import { BEFORE_NAMES } from '../before';
import { profileHref, stanceHref, templateRowHref } from '../faction-links';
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

function reputationText(verdicts: Direction['reputation']): string {
  return verdicts.map(({ reaction, who }) => `${reaction} to a new ${who}`).join('; ');
}

function Earlier({ direction, name }: { direction: Direction; name: string }): ReactElement | undefined {
  const { before, reaction, reputation } = direction;
  if (!before) return undefined;
  const byReputation = reputationText(before.reputation);
  const isSame = before.reaction === reaction && byReputation === reputationText(reputation);
  return (
    <p className="aside">
      {isSame ? `The same in ${name}.` : `In ${name}: ${before.reaction}. ${before.reason}`}
      {!isSame && byReputation && ` By reputation: ${byReputation}.`}
      {before.differences.length > 0 && <DifferenceList differences={before.differences} />}
    </p>
  );
}

interface DirectionCardProps {
  readonly direction: Direction;
  readonly label: string;
  readonly rules: Overview['rules'];
  readonly comparedWith: Before | undefined;
}

/** One direction's answer and its reason, with all that might qualify it. */
export function DirectionCard({ direction, label, rules, comparedWith }: DirectionCardProps): ReactElement {
  const { from, to, reaction, reason, overrides, dissent, reputation } = direction;
  const branchOf = ([only, ...more]: readonly string[]): string | undefined =>
    more.length === 0 ? rules.find(({ id }) => id === only)?.branch : undefined;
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
      {reputation.map((verdict) => (
        <p key={verdict.who} className="aside">
          Toward a new {verdict.who}, <a href={stanceHref(from, verdict.example)}>reputation decides</a>{' '}
          instead: <strong>{verdict.reaction}</strong>. {verdict.reason}
        </p>
      ))}
      {comparedWith && <Earlier direction={direction} name={BEFORE_NAMES[comparedWith]} />}
      {dissent.length === 0 && (
        <p className="muted small">All cores agree{reputation.length > 0 && ' on the rule'}.</p>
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
          {branchOf(other.rules) && ` That is ${branchOf(other.rules)}.`}
        </p>
      ))}
      <a className="small" href={profileHref(from)}>
        Profile of {from.key}
      </a>
    </div>
  );
}
