import { Layers } from 'lucide-react';
import { Fragment, memo, useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { nameContains, SERVER_PREFIX } from '../../common/names';
import type { TableSummary } from '../../worker/contract';
import { countOf, formatCount, joinPresent } from '../../common/wording';
import { editCounts } from '../editing/edit-mode';
import { ProblemMark } from '../problems/problem-mark';
import { returnHref } from '../routing/places';
import { useRouter } from '../routing/router';
import { useTables } from '../work/workspace-store';

interface TableLinkProps {
  readonly table: TableSummary;
  readonly isCurrent: boolean;
  /** The list is one tab stop, and the arrow keys move within it. */
  readonly isTabStop: boolean;
}

const TableLink = memo(function TableLink({ table, isCurrent, isTabStop }: TableLinkProps): ReactElement {
  const { name, active, copies, layout, edits } = table;
  const isGuess = layout?.source === 'inferred';
  const prefix = layout?.source === 'server' ? SERVER_PREFIX : '';
  const tip = joinPresent(
    '\n',
    prefix && name,
    active.path,
    edits && `Edited: ${editCounts(edits)}`,
    layout?.isOtherBuild && `Of another build than the rest: ${layout.buildLabel ?? 'unknown'}`,
    isGuess && 'No definition: its columns are guesses',
    copies.length > 1 && `${copies.length} copies are open`,
  );
  return (
    <li>
      <a
        href={returnHref(name)}
        aria-current={isCurrent ? 'page' : undefined}
        tabIndex={isTabStop ? 0 : -1}
        data-tip={tip}
        data-tip-side="right"
      >
        <span className={isGuess || !layout ? 'truncate muted' : 'truncate'}>
          {prefix && <span className="name-space">{prefix}</span>}
          {name.slice(prefix.length)}
        </span>{' '}
        {edits && <span className="edit-mark" role="img" aria-label="edited" />}
        <span className="spacer" />
        <ProblemMark table={name} />
        {layout?.isOtherBuild && <span className="tag warning">other build</span>}
        {copies.length > 1 && <Layers className="dim" />}{' '}
        <span className="dim small">
          {active.mayHaveFewerRows && '≤'}
          {active.rowCount === undefined ? active.state : formatCount(active.rowCount)}
        </span>
      </a>
    </li>
  );
});

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
  const at = stops.findIndex((stop) => stop === event.target);
  const inLinks = at > 0 ? { Home: 1, End: stops.length - 1 } : {};
  const moves: Record<string, number | undefined> = { ArrowDown: at + 1, ArrowUp: at - 1, ...inLinks };
  const next = stops[moves[event.key] ?? -1];
  if (event.key === 'Enter' && at === 0) stops[1]?.click();
  if (!next) return;
  event.preventDefault();
  next.focus();
}

// The browser skips a block that is off the screen. It looks at each in every frame, so they are not single links.
const LINKS_PER_BLOCK = 50;
const LINK_HEIGHT = 26;

function inBlocks(tables: readonly TableSummary[]): TableSummary[][] {
  return Array.from({ length: Math.ceil(tables.length / LINKS_PER_BLOCK) }, (_, block) =>
    tables.slice(block * LINKS_PER_BLOCK, (block + 1) * LINKS_PER_BLOCK),
  );
}

export function TableList(): ReactElement {
  const tables = useTables();
  const current = useRouter(({ route }) =>
    route.path[0] === 'table' ? route.path[1]?.toLowerCase() : undefined,
  );
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const found = tables.filter(({ name }) => nameContains(name, search));
  const firstOfServer = found.find(({ layout }) => layout?.source === 'server');
  const currentTable = found.find(({ name }) => name.toLowerCase() === current);

  useEffect(() => {
    // An observer is told within the frame's own layout, where scrolling at once would force another.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
    });
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [current, tables.length]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys come from the links inside
    <nav className="table-list" aria-label="Tables" onKeyDown={moveFocus}>
      <input
        type="search"
        className="input"
        aria-label="Find a table"
        placeholder={`Find among ${countOf(tables.length, 'table')}`}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <div ref={list} className="table-links">
        {inBlocks(found).map((block, at) => (
          <ul key={at} style={{ containIntrinsicBlockSize: block.length * LINK_HEIGHT }}>
            {block.map((table) => (
              <Fragment key={table.name}>
                {table === firstOfServer && <li className="table-group">Server database</li>}
                <TableLink
                  table={table}
                  isCurrent={table === currentTable}
                  isTabStop={table === (currentTable ?? found[0])}
                />
              </Fragment>
            ))}
          </ul>
        ))}
      </div>
      {found.length === 0 && <p className="muted">No open table has that in its name.</p>}
    </nav>
  );
}
