import type { ReactElement } from 'react';
import { useQuery } from '../client/use-query';
import type { RecordExtraProps } from '../record/record-extras';
import { rowHref } from '../routing/route';
import { ANIMATION_TABLE, treeHref } from './animation-link';
import { FallbackChain } from './fallback-chain';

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
