import type { ReactElement } from 'react';

export function RecordChain(_props: object): ReactElement | undefined {
  return undefined;
}
