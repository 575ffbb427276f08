import { useState, type ReactElement } from 'react';
import type { Method, Params, Result } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { Busy } from '../controls/busy';
import { Cancelled, QueryFallback } from '../controls/empty-state';
import { useRevision } from '../work/workspace-store';

interface Comparing<Data> {
  /** The last answer, which stays while a newer one is worked out. */
  readonly data: Data | undefined;
  /** Progress with Cancel, while there is work. */
  readonly busy: ReactElement | false;
  /** What to show while there is no data. */
  readonly fallback: ReactElement;
}

/** A query that the user can cancel and start again. */
export function useComparing<M extends Method>(
  method: M,
  params: Params<M>,
  subject: string,
): Comparing<Result<M>> {
  const question = `${useRevision()} ${JSON.stringify(params)}`;
  const [cancelled, setCancelled] = useState<string>();
  const query = useQuery(method, cancelled === question ? undefined : params);
  const busy = query.isPending && (
    <Busy label={`Comparing ${subject}`} progress={query.progress} onCancel={() => setCancelled(question)} />
  );

  function fallback(): ReactElement {
    if (query.failure) return <QueryFallback query={query} subject={subject} />;
    if (busy) return <div className="empty-state">{busy}</div>;
    return (
      <Cancelled
        title="The comparison was cancelled"
        again="Compare again"
        onAgain={() => setCancelled(undefined)}
      />
    );
  }
  return { data: query.failure ? undefined : query.data, busy, fallback: fallback() };
}
