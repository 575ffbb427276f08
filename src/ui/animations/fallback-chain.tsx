import { Repeat2, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AnimationDetails } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { countOf } from '../../common/wording';
import type { RecordExtraProps } from '../record/record-panel';
import { rowHref } from '../routing/route';
import { ANIMATION_TABLE, AnimationName, nameOf, treeHref } from './animation-link';
import './animations.css';

interface FallbackChainProps {
  readonly details: AnimationDetails;
  readonly hrefOf: (id: number) => string;
}

// Several times the longest stock chain.
const SHOWN_STEPS = 50;

function ChainEnd({ details: { chain, beyond }, hrefOf }: FallbackChainProps): ReactElement | undefined {
  const last = chain.steps.at(-1);
  const playback = last?.playback.join(', ');
  const target = beyond && <a href={hrefOf(beyond.id)}>{nameOf(beyond)}</a>;
  if (chain.end === 'stand') {
    if (chain.steps.length > 1) return undefined;
    return (
      <p className="muted">
        Every chain ends here.{target && <> Its own Fallback names {target}, which is not followed.</>}
      </p>
    );
  }
  return (
    <p className="chain-end">
      {chain.end === 'loop' ? <Repeat2 /> : <Unlink />}
      {chain.end === 'loop' ? (
        <span>
          Loops back to {target}
          {playback && ` (${playback})`} and never reaches Stand.
        </span>
      ) : (
        <span>Falls back to {last?.fallback}, which has no row.</span>
      )}
    </p>
  );
}

/** What a model tries, in order. How a step is played is set by the flags of the step before it. */
export function FallbackChain({ details, hrefOf }: FallbackChainProps): ReactElement {
  const { steps } = details.chain;
  return (
    <>
      <ol className="chain" aria-label="Fallback chain">
        {steps.slice(0, SHOWN_STEPS).map((step, at) => (
          <li key={step.record}>
            {at === 0 ? (
              <AnimationName animation={step} />
            ) : (
              <a href={hrefOf(step.id)}>
                <AnimationName animation={step} />
              </a>
            )}{' '}
            {steps[at - 1]?.playback.map((effect) => (
              <span key={effect} className="badge">
                {effect}
              </span>
            ))}
          </li>
        ))}
      </ol>
      {steps.length > SHOWN_STEPS && (
        <p className="muted">And {countOf(steps.length - SHOWN_STEPS, 'more step')}.</p>
      )}
      <ChainEnd details={details} hrefOf={hrefOf} />
    </>
  );
}

function recordHref(id: number): string {
  return rowHref({ table: ANIMATION_TABLE, address: { id } });
}

export function RecordChain({ record }: RecordExtraProps): ReactElement | undefined {
  const { data: details, failure } = useQuery('animations.details', { row: record.record });
  if (!details || failure) return undefined;
  return (
    <div className="record-section">
      <div className="inline-group">
        <h3 className="section-title">Fallback chain</h3>
        <span className="spacer" />
        <a className="small" href={treeHref(details.animation.id)}>
          Show in the tree
        </a>
      </div>
      <FallbackChain details={details} hrefOf={recordHref} />
    </div>
  );
}
