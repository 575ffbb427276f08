import { FileX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CopySummary } from '../../worker/contract';
import { EmptyState } from '../controls/empty-state';

const EXPLANATIONS: Readonly<Record<string, readonly [title: string, text: string] | undefined>> = {
  empty: [
    'is empty',
    'has no bytes at all. Stock clients keep such files for tables that they no longer use; it is not damaged.',
  ],
  deleted: [
    'was deleted by a patch',
    'is a delete marker: the client loads no copy of this table from the archives below it.',
  ],
  patch: [
    'is an incremental patch',
    'holds only the differences from an earlier copy, as updates of 4.x and 5.x clients do. The viewer does not apply them.',
  ],
};

/** Explains a listed table that has no rows to read. */
export function UnreadableCopy({ name, copy }: { name: string; copy: CopySummary }): ReactElement {
  const [title, text] = EXPLANATIONS[copy.state] ?? [];
  return (
    <EmptyState icon={FileX} title={`${name} ${title}`}>
      {copy.path} {text}
    </EmptyState>
  );
}
