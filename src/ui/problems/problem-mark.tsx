import type { ReactElement } from 'react';

export function ProblemMark(_props: { table: string }): ReactElement | undefined {
  return undefined;
}
