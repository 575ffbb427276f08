import type { ReactElement } from 'react';
import { Icon } from '../pictures/icon';

/** A spell's picture, or its initials where there is none. */
export function SpellIcon({ name, path }: { name: string; path: string }): ReactElement {
  const initials = name.match(/(?<![\p{L}'’])\p{Lu}/gu)?.slice(0, 2) ?? [name.charAt(0)];
  return (
    <span className="spell-icon" aria-hidden data-initials={initials.join('')}>
      {path && <Icon of={{ path }} size={40} />}
    </span>
  );
}
