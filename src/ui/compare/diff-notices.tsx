import type { ReactElement } from 'react';
import type { DiffInfo } from '../../worker/contract';
import type { Query } from '../work/use-query';
import { countOf, joinPresent } from '../../common/wording';
import { NoticeBar } from '../controls/notice-bar';
import { DownloadDefinitionsButton } from '../files/download-definitions';
import { setParams } from '../routing/router';
import { KeyColumns, LanguageNotice, MatchSelect } from './diff-options';
import type { DiffRows } from './use-diff-grid';

const NAMES_SHOWN = 6;
const MATCHES = {
  position: 'Rows are matched by position, so an inserted row makes all that follow it seem changed.',
  content: 'Rows are matched by content, so an edited row shows as one removed and one added.',
} as const;

function onlyIn({ columns }: DiffInfo, side: 'before' | 'after', owner: string): string | false {
  const names = columns.filter((column) => column.onlyIn === side).map(({ name }) => name);
  const rest = names.length - NAMES_SHOWN;
  return (
    names.length > 0 &&
    `Only ${owner} has ${names.slice(0, NAMES_SHOWN).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}.`
  );
}

function guessOf({ isGuessed: { before, after } }: DiffInfo): string | undefined {
  if (before && after)
    return 'No definition fits this table, so its columns are guessed, and matched by position.';
  if (!before && !after) return undefined;
  return `No definition fits the ${before ? 'baseline’s' : 'open'} file, so its columns have no names to match by.`;
}

function KeyNotice({ info }: { info: DiffInfo }): ReactElement {
  const isUsed = info.matchedBy === 'columns';
  return (
    <NoticeBar severity={isUsed ? 'info' : 'warning'} actions={<KeyColumns info={info} />}>
      {isUsed
        ? 'Rows that agree in these columns count as the same row.'
        : 'The two sides do not both have these columns, so rows are matched as usual.'}
    </NoticeBar>
  );
}

/** Says how the rows and columns were matched, wherever that is not simply by ID and by name. */
export function DiffNotices({ info, view }: { info: DiffInfo; view: Query<DiffRows> }): ReactElement {
  const { spec, matchedBy, repeatedIds } = info;
  // Edits know their rows and columns, so there is nothing to match.
  const hasTwoFiles = spec.before === undefined;
  const unmatched = joinPresent(
    ' ',
    onlyIn(info, 'after', 'the open file'),
    onlyIn(info, 'before', 'the baseline'),
  );
  const leftOut = joinPresent(
    ', ',
    spec.ignoresText && info.hasLocalizedText && 'localized text',
    ...(spec.ignored ?? []),
  );
  const unknown = view.data?.unknownColumns ?? [];
  const guess = guessOf(info);
  const countAll = (
    <button
      type="button"
      className="button compact"
      onClick={() => setParams({ text: undefined, ignore: undefined, row: undefined }, 'push')}
    >
      Compare everything
    </button>
  );
  return (
    <div className="table-notices">
      {view.failure && view.failure.kind !== 'filter' && (
        <NoticeBar severity="error">{view.failure.message}</NoticeBar>
      )}
      {unknown.length > 0 && (
        <NoticeBar severity="warning">This comparison has no column {unknown.join(', ')}.</NoticeBar>
      )}
      {hasTwoFiles && spec.keyColumns && <KeyNotice info={info} />}
      {hasTwoFiles && matchedBy !== 'id' && matchedBy !== 'columns' && (
        <NoticeBar severity="info" actions={<MatchSelect info={info} />}>
          {!info.hasIds && 'This table has no ID column to match by. '}
          {MATCHES[matchedBy]}
        </NoticeBar>
      )}
      {hasTwoFiles && repeatedIds > 0 && (
        <NoticeBar severity="warning">
          {countOf(repeatedIds, 'ID occurs', 'IDs occur')} more than once. Among the rows of such an ID, equal
          rows are matched first and the rest in file order; a row left over counts as added or removed.
        </NoticeBar>
      )}
      {hasTwoFiles && guess && (
        <NoticeBar severity="warning" actions={<DownloadDefinitionsButton />}>
          {guess}
        </NoticeBar>
      )}
      {info.hasUnreadChange && (
        <NoticeBar severity="warning">
          The files also differ in text that no guessed column reads, so rows that count as the same may not
          be. If you know its column, choose Text under Type in the table’s column menu.
        </NoticeBar>
      )}
      {unmatched && (
        <NoticeBar severity="info">
          {unmatched} A column on one side only is shown, but not compared.
        </NoticeBar>
      )}
      <LanguageNotice languages={info.languages} />
      {leftOut && (
        <NoticeBar severity="info" actions={countAll}>
          Not compared: {leftOut}.
        </NoticeBar>
      )}
    </div>
  );
}
