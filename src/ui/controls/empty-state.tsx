import { CircleStop, FileWarning, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Failure } from '../../worker/contract';
import { Busy } from './busy';

interface EmptyStateProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children?: ReactNode;
  readonly actions?: ReactNode;
  readonly isAlert?: boolean;
}

export function EmptyState({ icon: Icon, title, children, actions, isAlert }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state" role={isAlert ? 'alert' : undefined}>
      <Icon />
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {actions && <div className="inline-group">{actions}</div>}
    </div>
  );
}

interface QueryFallbackProps {
  readonly query: { readonly failure: Failure | undefined; readonly progress: number | undefined };
  /** What is being read, as in `Spell`. */
  readonly subject: string;
  readonly onCancel?: () => void;
}

/** Fills a view that has no answer yet: with its progress, or with the reason that there is none. */
export function QueryFallback({ query, subject, onCancel }: QueryFallbackProps): ReactElement {
  if (query.failure) {
    return (
      <EmptyState icon={FileWarning} title={`Cannot show ${subject}`} isAlert>
        {query.failure.message}
      </EmptyState>
    );
  }
  return (
    <div className="empty-state">
      <Busy label={`Reading ${subject}`} progress={query.progress} onCancel={onCancel} />
    </div>
  );
}

interface CancelledProps {
  readonly title: string;
  /** The label of the button that starts the work again. */
  readonly again: string;
  readonly onAgain: () => void;
}

export function Cancelled({ title, again, onAgain }: CancelledProps): ReactElement {
  const button = (
    <button type="button" className="button" onClick={onAgain}>
      {again}
    </button>
  );
  return <EmptyState icon={CircleStop} title={title} actions={button} />;
}
