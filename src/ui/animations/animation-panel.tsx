import type { ReactElement, ReactNode } from 'react';
import type { AnimationDetails, Badge } from '../../worker/contract';
import { BadgeChip } from '../cells/cell-content';
import { useQuery } from '../work/use-query';
import { rowHref } from '../routing/route';
import { ANIMATION_TABLE, AnimationLink, nameOf, OUR_NAME, treeHref } from './animation-link';
import { FallbackChain } from './fallback-chain';
import '../record/record.css';

// Stock animations have one. A file whose BehaviorID is all zeros makes every row Stand's.
const SHOWN_TWINS = 20;

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="record-section">
      <h3 className="section-title">{title}</h3>
      {children}
    </div>
  );
}

function Badges({ badges, ifNone }: { badges: readonly Badge[]; ifNone: string }): ReactElement {
  if (badges.length === 0) return <p className="muted">{ifNone}</p>;
  return (
    <div className="field-value">
      {badges.map((badge) => (
        <BadgeChip key={`${badge.hex} ${badge.flag?.name}`} badge={badge} />
      ))}
    </div>
  );
}

function Twins({ twins }: { twins: NonNullable<AnimationDetails['twins']> }): ReactElement {
  if (twins.length === 0) return <p className="muted">It has no twin.</p>;
  return (
    <ul aria-label="Twins">
      {twins.slice(0, SHOWN_TWINS).map(({ animation, relation }) => (
        <li key={animation.id}>
          <span className="muted">{relation}:</span> <AnimationLink animation={animation} />
        </li>
      ))}
      {twins.length > SHOWN_TWINS && <li className="muted">And {twins.length - SHOWN_TWINS} more.</li>}
    </ul>
  );
}

function Details({ details }: { details: AnimationDetails }): ReactElement {
  const { animation, link, weapons, twins, flags } = details;
  return (
    <>
      <div className="record-header">
        <div className="record-title">
          <h2>{nameOf(animation)}</h2>
          <p className="muted small">
            {ANIMATION_TABLE} ID {animation.id} · <a href={rowHref(link)}>Show its row</a>
          </p>
          {animation.isOurName && <p className="muted small">{OUR_NAME}</p>}
        </div>
      </div>
      <div className="record-sections">
        <Section title="Fallback chain">
          <FallbackChain details={details} hrefOf={treeHref} />
        </Section>
        <Section title="Weapons">
          <Badges badges={weapons} ifNone="It leaves weapons as they are." />
        </Section>
        {twins && (
          <Section title="On the ground and in flight">
            <Twins twins={twins} />
          </Section>
        )}
        {flags.map(({ column, badges }) => (
          <Section key={column} title={column}>
            <Badges badges={badges} ifNone="None is set." />
          </Section>
        ))}
      </div>
    </>
  );
}

export function AnimationPanel({ id }: { id: number | undefined }): ReactElement {
  const { data: details, failure } = useQuery('animations.details', id === undefined ? undefined : { id });
  const hint =
    id === undefined
      ? 'A model that lacks an animation plays the one that it sits under in the tree. Choose an animation to see its chain, its weapon handling and its twin.'
      : (failure?.message ?? (details === null && `${ANIMATION_TABLE} has no row with ID ${id}.`));
  return (
    <section className="side-panel" aria-label="Animation">
      {hint ? <p className="record-section muted">{hint}</p> : details && <Details details={details} />}
    </section>
  );
}
