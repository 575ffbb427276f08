import type { ReactElement } from 'react';
import { fileNameOf } from '../../common/paths';
import type { Refusal, TableSummary } from '../../worker/contract';
import { NoticeBar } from '../controls/notice-bar';
import { useWorkspace } from '../work/workspace-store';
import { placeOf, showCopy } from './copies';

const MAX_NOTICES = 3;

/** Files of a table's name that could not be read: later ones, and members of MPQs that the client may load. */
function useRefusedCopies({ active }: TableSummary): Refusal[] {
  const reports = useWorkspace((state) => state.summary?.drops) ?? [];
  const drops = useWorkspace((state) => state.drops);
  const ending = `/${fileNameOf(active.path)}`.toLowerCase();
  const open = reports.filter((report) => drops.some(({ id, side }) => id === report.id && side === 'main'));
  const own = open.findIndex(({ id }) => id === active.dropId);
  return open.flatMap(({ refused }, position) =>
    refused.filter(({ path }) => {
      const isRival = active.archive !== undefined && /(\.mpq|\(mpq\))\//i.test(path) && path !== active.path;
      return `/${path}`.toLowerCase().endsWith(ending) && (isRival || position > own);
    }),
  );
}

/** Says when the copy on screen is not, or may not be, the one that a client would use. */
export function CopyNotices({ summary }: { summary: TableSummary }): ReactElement {
  const { active, copies, winnerId } = summary;
  const refused = useRefusedCopies(summary);
  const winner = copies.find(({ id }) => id === winnerId);
  const above = copies.slice(
    0,
    copies.findIndex(({ id }) => id === active.id),
  );
  const patches = above.filter(({ state }) => state === 'patch');
  const others = copies.filter(
    ({ id, kind, dropId }) => kind && id !== active.id && dropId === active.dropId,
  );
  const back = (
    <button type="button" className="button compact" onClick={() => showCopy(summary, winnerId)}>
      Back to the winner
    </button>
  );
  return (
    <>
      {winner && winnerId !== active.id && (
        <NoticeBar severity="warning" actions={back}>
          This copy is shadowed by {placeOf(winner)}. Every view uses it until you go back.
        </NoticeBar>
      )}
      {!active.kind && others.length > 0 && (
        <NoticeBar severity="info">
          Not shown:{' '}
          {others
            .slice(0, MAX_NOTICES)
            .map(
              ({ path, kind }) =>
                `${path} (${kind === 'cache' ? 'a client’s cache' : 'a copy under another name'})`,
            )
            .join(', ')}
          {others.length > MAX_NOTICES && ' and more'}. Choose under Copy to see one.
        </NoticeBar>
      )}
      {patches.length > 0 && (
        <NoticeBar severity="warning">
          This copy is out of date: the incremental patches in {patches.map(placeOf).join(', ')} change it,
          and are not applied.
        </NoticeBar>
      )}
      {refused.slice(-MAX_NOTICES).map(({ path, message }, position) => (
        <NoticeBar key={position + path} severity="warning">
          Another copy could not be read, so this one may not be the client’s. {path}: {message}
        </NoticeBar>
      ))}
    </>
  );
}
