import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert } as const;

export type Severity = keyof typeof ICONS;

interface NoticeBarProps {
  readonly severity: Severity;
  readonly children: ReactNode;
  readonly actions?: ReactNode;
}

export function NoticeBar({ severity, children, actions }: NoticeBarProps): ReactElement {
  const Icon = ICONS[severity];
  return (
    <div className={`notice ${severity}`} role={severity === 'error' ? 'alert' : 'note'}>
      <Icon />
      <p className="notice-text">{children}</p>
      {actions}
    </div>
  );
}
