import type { ReactElement } from 'react';

export function TemplateRecordLinks(_props: object): ReactElement | undefined {
  return undefined;
}

export function FactionRecordLinks(_props: object): ReactElement | undefined {
  return undefined;
}
