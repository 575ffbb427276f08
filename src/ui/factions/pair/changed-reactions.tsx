import type { ReactElement } from 'react';
import { countOf } from '../../../common/wording';
import type { Direction, ReactionChange, TemplateRef } from '../../../worker/contract';
import { AffectedCreatures } from '../../server/creatures';
import { factionsHref } from '../faction-links';
import { TemplateLink } from '../parts/template-link';

const LISTED = 200;

function Change({ template, change }: { template: TemplateRef; change: ReactionChange }): ReactElement {
  const { direction, before, after, others } = change;
  const [own, rest] = [template.key, countOf(others.length, 'template')];
  const pairWith = ({ key }: TemplateRef): string =>
    factionsHref([], direction === 'outward' ? { a: own, b: key } : { a: key, b: own });
  return (
    <details>
      <summary>
        {direction === 'outward' ? `Template ${own} toward ${rest}` : `${rest} toward template ${own}`}:{' '}
        {before} to <strong>{after}</strong>
      </summary>
      <ul className="folded-list small">
        {others.slice(0, LISTED).map((other) => (
          <li key={other.key}>
            <TemplateLink template={other} to={pairWith(other)} />
          </li>
        ))}
        {others.length > LISTED && <li className="muted">And {countOf(others.length - LISTED, 'other')}.</li>}
      </ul>
    </details>
  );
}

/** What the user's edits did to the reactions of the two templates, and to those toward them. */
export function ChangedReactions({ directions }: { directions: readonly Direction[] }): ReactElement {
  const own = directions.filter(({ from, to }, side) => side === 0 || from.key !== to.key);
  const changes = own.flatMap(({ from, before }) =>
    (before?.reactions ?? []).map((change) => ({ template: from, change })),
  );
  const isNew = own.some(({ before }) => !before);
  return (
    <div className="panel-section" role="group" aria-label="Changed reactions">
      <h3 className="section-title">Changed by your edits</h3>
      {changes.map((entry, at) => (
        <Change key={at} {...entry} />
      ))}
      {changes.length === 0 && (
        <p className="muted">
          {isNew
            ? 'A template that you added has no earlier reactions.'
            : 'By rule, no reaction of these two.'}
        </p>
      )}
      {changes.length > 0 && <AffectedCreatures before="original" />}
      <a className="small" href={factionsHref([], { mode: 'changes', before: 'original' })}>
        All that your edits changed
      </a>
    </div>
  );
}
