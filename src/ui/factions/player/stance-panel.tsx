import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PlayerParams, SlotTrace, StanceDetails } from '../../../worker/contract';
import { useQuery } from '../../work/use-query';
import { formatCount } from '../../../common/wording';
import { IconButton } from '../../controls/icon-button';
import { setParams, useRoute } from '../../routing/router';
import { TemplateCreatures } from '../../server/creatures';
import { pairHref } from '../faction-links';
import { ComparedValues } from '../parts/compared-values';
import { ReactionBadge } from '../parts/reaction-badge';
import { TemplateLink } from '../parts/template-link';

function fitText({ fitsRace, fitsClass }: SlotTrace, decides: boolean): string {
  if (decides) return 'fits, and decides';
  if (fitsRace && fitsClass) return 'fits, but an earlier slot does too';
  return fitsRace ? 'not this class' : 'not this race';
}

function Reputation({ stance: { standing, slots } }: { stance: StanceDetails }): ReactElement {
  if (!standing)
    return <p className="panel-section muted">Its faction has no reputation, so the rule decides.</p>;
  return (
    <div className="panel-section">
      <h3 className="section-title">Reputation comes first</h3>
      {slots.map((trace) => {
        const decides = trace.slot === standing.slot;
        return (
          <div key={trace.slot} className={`step slot ${decides ? 'decides' : 'fails'} ${standing.reaction}`}>
            <div className="step-outcome">
              Slot {trace.slot}, base {formatCount(trace.base)}: {fitText(trace, decides)}
            </div>
            <ComparedValues values={trace.compared} />
          </div>
        );
      })}
      {standing.slot === undefined && <p>No slot fits, so the character starts at 0.</p>}
      {standing.flags.length > 0 && <p className="small">Reputation flags: {standing.flags.join(', ')}</p>}
      <p className="muted small">
        Hated and Hostile attack. From Friendly up it is friendly, unless the character is at war with it.
      </p>
    </div>
  );
}

interface StancePanelProps {
  readonly templateKey: string;
  readonly player: PlayerParams;
  /** As in `Orc Warrior`. */
  readonly character: string;
}

export function StancePanel({ templateKey, player, character }: StancePanelProps): ReactElement {
  const creature = useRoute().params['ca'];
  const { data: stance, failure } = useQuery('factions.stance', { ...player, key: templateKey });
  return (
    <section className="side-panel faction-panel" aria-label="Reaction">
      <div className="panel-section">
        <div className="inline-group">
          <h2 className="spacer">
            {stance ? <TemplateLink template={stance.template} /> : `Template ${templateKey}`}
          </h2>
          <IconButton icon={X} label="Close" onClick={() => setParams({ a: undefined })} />
        </div>
        {failure && <p>{failure.message}</p>}
        {stance === null && <p>No template has this ID.</p>}
        {stance && (
          <>
            <div>
              is <ReactionBadge reaction={stance.reaction} /> to a new {character}.
            </div>
            <p className="muted">{stance.reason}</p>
            <TemplateCreatures template={stance.template} entry={creature} />
            {stance.isContestedGuard && (
              <p className="aside">
                As a contested guard, it also attacks any player who is flagged for contested PvP.
              </p>
            )}
            {stance.dissent.length === 0 && <p className="muted small">All cores agree.</p>}
            {stance.dissent.map(({ rule, reaction }) => (
              <p key={rule} className="aside">
                Under {rule}: <strong>{reaction}</strong>.
              </p>
            ))}
          </>
        )}
      </div>
      {stance && (
        <div className="panel-scroll">
          <Reputation stance={stance} />
          <div className="panel-section">
            <h3 className="section-title">
              {stance.standing ? 'The rule, which reputation overrides' : 'The rule'}
            </h3>
            <div>
              <ReactionBadge reaction={stance.byRule.reaction} /> to{' '}
              <TemplateLink template={stance.playerTemplate} />
            </div>
            <p className="muted">
              {stance.byRule.reason}{' '}
              <a href={pairHref(stance.template, stance.playerTemplate)}>See each step</a>
            </p>
          </div>
        </div>
      )}
    </section>
  );
}
