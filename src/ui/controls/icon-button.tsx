import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): ReactElement {
  return (
    <button type="button" className="icon-button" aria-label={label} data-tip={label} {...rest}>
      <Icon />
    </button>
  );
}
