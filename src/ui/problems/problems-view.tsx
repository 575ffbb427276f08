import { CircleCheck, SearchX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Level, ProblemsSoFar } from '../../worker/contract';
import { Busy } from '../controls/busy';
import { EmptyState } from '../controls/empty-state';
import { countOf, formatCount, joinPresent, nameSome } from '../../common/wording';
import { NoticeBar } from '../controls/notice-bar';
import { useViewSearch, ViewSearch } from '../controls/view-search';
import { href } from '../routing/route';
import { useRevision, useTables, useWorkspace } from '../work/workspace-store';
import { groupProblems, ProblemCard } from './problem-card';
import { useProblems } from './problem-store';
import './problems.css';

const NAMED_TABLES = 6;

function summaryOf({ problems, total }: ProblemsSoFar): string {
  const count = (wanted: Level): number => problems.filter(({ level }) => level === wanted).length;
  const [faults, doubts] = [count('fault'), count('doubt')];
  const found = joinPresent(
    ', ',
    faults > 0 ? countOf(faults, 'fault') : 'No faults',
    doubts > 0 && `${formatCount(doubts)} doubtful`,
  );
  return `${countOf(total, 'table')} checked. ${found}.`;
}

/** What the checks could not see, and how to let them. */
function BlindSpots({ closedTargets, missingServerFiles }: ProblemsSoFar): ReactElement {
  const tables = useTables();
  const hasBaseline = useTables('baseline').length > 0;
  const guessed = tables.filter(({ layout }) => layout?.source === 'inferred').length;

  return (
    <div className="blind-spots muted">
      {!hasBaseline && (
        <p>
          To see what a mod introduced,{' '}
          <a href={href(['compare'])}>open the original files as the baseline</a>.
        </p>
      )}
      {missingServerFiles.length > 0 && (
        <p>
          AzerothCore does not start without these files, which are not open: {missingServerFiles.join(', ')}.
        </p>
      )}
      {closedTargets.length > 0 && (
        <p>Keys are not checked where their table is not open: {nameSome(closedTargets, NAMED_TABLES)}.</p>
      )}
      {guessed > 0 && (
        <p>
          Keys are not known in the {countOf(guessed, 'table')} with no{' '}
          <a href={href(['files'])}>definition</a>.
        </p>
      )}
    </div>
  );
}

function ProblemList(): ReactElement {
  const found = useProblems();
  const { problems, checked, total, failure } = found;
  const isCurrent = useRevision() === found.revision;
  const isDone = isCurrent && !failure && checked === total;
  const hasBaseline = useTables('baseline').length > 0;
  const search = useViewSearch();
  const groups = groupProblems(problems, search, hasBaseline);
  const isCalm = problems.every(({ level }) => level === 'quirk');

  return (
    <div className="view">
      <div className="toolbar">
        <h1>Problems</h1>
        <ViewSearch label="Find a problem" placeholder="Find by table, kind or word" />
        <span role="status" className="muted">
          {isDone && summaryOf(found)}
        </span>
        {!isDone && !(isCurrent && failure) && (
          <Busy label="Checking the tables" progress={isCurrent ? checked / total : undefined} />
        )}
      </div>
      {isCurrent && failure && <NoticeBar severity="error">The checks stopped. {failure.message}</NoticeBar>}
      <div className="view-body">
        <div className="card-stack">
          {isDone && isCalm && !search && (
            <p className="all-clear">
              <CircleCheck />
              {hasBaseline
                ? 'No faults were found, and nothing that the baseline does not have.'
                : `No faults were found${problems.length > 0 ? ', only the kinds of quirk that stock clients have' : ''}.`}
            </p>
          )}
          {groups.map((group) => (
            <ProblemCard key={group.title} group={group} isSearched={search !== ''} />
          ))}
          {isDone && search && groups.length === 0 && (
            <EmptyState icon={SearchX} title={`No problem matches “${search}”`} />
          )}
          {isDone && total > 0 && <BlindSpots {...found} />}
        </div>
      </div>
    </div>
  );
}

export function ProblemsView(): ReactElement {
  const hasFiles = useWorkspace(({ drops }) => drops.some(({ side }) => side === 'main'));
  if (hasFiles) return <ProblemList />;
  return (
    <EmptyState icon={TriangleAlert} title="Nothing is open to check">
      Drop tables, a folder or a patch anywhere on this page. This view lists damage, duplicate IDs, bad text,
      keys that lead nowhere and values past the game’s limits.
    </EmptyState>
  );
}
