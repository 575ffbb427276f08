import type { ReactElement } from 'react';

export function AnimationsView(): ReactElement | undefined {
  return undefined;
}
