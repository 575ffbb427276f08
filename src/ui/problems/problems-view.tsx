import type { ReactElement } from 'react';

export function ProblemsView(): ReactElement | undefined {
  return undefined;
}
