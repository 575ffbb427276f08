import type { ReactElement } from 'react';

export function FactionsView(): ReactElement | undefined {
  return undefined;
}
