import type { ReactElement } from 'react';
import type { TableInfo } from '../../worker/api/table';
import { joinPresent } from '../controls/format';

const NAMED_FILES = 2;

/** The files that would turn this table's bare keys into names. */
export function WantedFiles({ info, path }: { info: TableInfo; path: string }): ReactElement | undefined {
  const extension = /\.db2$/i.test(path) ? 'db2' : 'dbc';
  const wanted = info.columns.flatMap(({ widest }) =>
    widest?.kind === 'broken-key' && widest.cause === 'table-closed' ? `${widest.table}.${extension}` : [],
  );
  const files = [...new Set(wanted)];
  if (files.length === 0) return undefined;
  const rest = files.length - NAMED_FILES;
  const named = joinPresent(' and ', files.slice(0, NAMED_FILES).join(', '), rest > 0 && `${rest} more`);
  return (
    <span className="truncate wanted-files" data-tip={rest > 0 ? files.join('\n') : undefined}>
      Drop {named} for names and links
    </span>
  );
}
