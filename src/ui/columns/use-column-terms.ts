import { useRef, useState } from 'react';
import type { ColumnFilter } from '../../query/filter/column-terms';
import type { ColumnInView } from '../../worker/api/column';
import { useQuery } from '../client/use-query';
import { worker } from '../client/worker';
import { runJob } from '../controls/messages';
import { setParams } from '../routing/router';

export interface ColumnTerms {
  readonly terms: ColumnFilter;
  readonly change: (change: Partial<ColumnFilter>) => void;
}

/** A column's share of the filter, while its menu is open. Each change rewrites the filter as it was on opening. */
export function useColumnTerms(opened: ColumnInView): ColumnTerms | undefined {
  const initial = useQuery('column.terms', opened).data;
  const [edited, setEdited] = useState<ColumnFilter>();
  const latest = useRef<ColumnFilter>(undefined);
  const terms = edited ?? initial;
  if (!terms) return undefined;

  async function apply(next: ColumnFilter): Promise<void> {
    const mode = latest.current ? 'replace' : 'push';
    latest.current = next;
    setEdited(next);
    const q = await runJob('Changing the filter', () =>
      worker.call('column.withTerms', { ...opened, terms: next }),
    );
    if (q !== undefined && latest.current === next) setParams({ q }, mode);
  }

  return { terms, change: (change) => void apply({ ...terms, ...change }) };
}
