import type { ReactElement } from 'react';

export function SavedCopyTag(_props: { dropId: string }): ReactElement | undefined {
  return undefined;
}
