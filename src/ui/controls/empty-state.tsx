import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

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
