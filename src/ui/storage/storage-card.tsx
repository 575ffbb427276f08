import type { ReactElement } from 'react';

export function StorageCard(): ReactElement | undefined {
  return undefined;
}
