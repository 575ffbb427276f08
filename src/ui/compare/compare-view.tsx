import type { ReactElement } from 'react';

export function CompareView(): ReactElement | undefined {
  return undefined;
}
