import type { ReactElement } from 'react';
import type { StepTrace } from '../../../factions/explain';
import type { Direction } from '../../../worker/factions/pair-method';
import { ComparedValues } from '../parts/compared-values';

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
