import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Drop, DropSummary } from '../../worker/contract';
import { countOf, joinPresent } from '../../common/wording';
import { IconButton } from '../controls/icon-button';
import { NoticeBar } from '../controls/notice-bar';
import { closeDrops } from '../work/close-files';
import { useWorkspace } from '../work/workspace-store';
import { dropTitle } from './copies';

function DropRow({ drop, report }: { drop: Drop; report: DropSummary }): ReactElement {
  const { tableCount, definitionCount, passedOver, refused, archives } = report;
  const title = dropTitle(drop);
  const contents = joinPresent(
    ', ',
    (tableCount > 0 || report.dumps.length === 0) && countOf(tableCount, 'table file'),
    report.dumps.length > 0 && countOf(report.dumps.length, 'database file'),
    definitionCount > 0 && countOf(definitionCount, 'definition file'),
    passedOver > 0 && `${countOf(passedOver, 'other file')} passed over`,
  );
  return (
    <li>
      <div className="card-row">
        <span className="truncate">{title}</span>
        {drop.side === 'baseline' && <span className="tag">baseline</span>}
        <span className="muted spacer">{contents}</span>
        <IconButton
          icon={X}
          label={`Close ${title}`}
          onClick={() => void closeDrops(({ id }) => id === drop.id)}
        />
      </div>
      {refused.map(({ path, message }) => (
        <NoticeBar key={path} severity="warning">
          Not opened: {path}. {message}
        </NoticeBar>
      ))}
      {archives.flatMap(({ path, notices }) =>
        notices.map(({ severity, message }) => (
          <NoticeBar key={path + message} severity={severity}>
            {path}: {message}
          </NoticeBar>
        )),
      )}
    </li>
  );
}

export function DropsCard(): ReactElement {
  const drops = useWorkspace((state) => state.drops);
  const reports = useWorkspace((state) => state.summary?.drops);
  return (
    <section className="card">
      <div className="card-header">
        <h2>Opened</h2>
        <span className="muted">A later file of the same table replaces an earlier one.</span>
      </div>
      <ul>
        {drops.map((drop) => {
          const report = reports?.find(({ id }) => id === drop.id);
          return report && <DropRow key={drop.id} drop={drop} report={report} />;
        })}
      </ul>
    </section>
  );
}
