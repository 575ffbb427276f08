import { FileWarning } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Query } from '../client/use-query';
import { Busy } from './busy';
import { EmptyState } from './empty-state';

interface QueryFallbackProps {
  readonly query: Query<unknown>;
  /** What is being read, as in `Spell`. */
  readonly subject: string;
}

/** Fills a view that has no answer yet: with its progress, or with the reason that there is none. */
export function QueryFallback({ query, subject }: QueryFallbackProps): ReactElement {
  if (query.failure) {
    return (
      <EmptyState icon={FileWarning} title={`Cannot show ${subject}`} isAlert>
        {query.failure.message}
      </EmptyState>
    );
  }
  return (
    <div className="empty-state">
      <Busy label={`Reading ${subject}`} progress={query.progress} />
    </div>
  );
}
