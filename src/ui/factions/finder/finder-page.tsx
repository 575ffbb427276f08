import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { FinderResult, Match, Overview } from '../../../worker/contract';
import { QueryFallback } from '../../controls/empty-state';
import { countOf, formatCount } from '../../../common/wording';
import { IconButton } from '../../controls/icon-button';
import { NoticeBar } from '../../controls/notice-bar';
import { useRoute } from '../../routing/router';
import { pairHref, profileHref, type PageProps } from '../faction-links';
import { DifferenceList, differenceText } from '../parts/difference-list';
import { LongTable, type LongColumn } from '../parts/long-table';
import { ReactionBadge } from '../parts/reaction-badge';
import { TemplateSearch, useFiltered, useSearchFilter } from '../parts/template-filter';
import { CopyIds, copyIds } from '../parts/template-link';
import { NumberReadings } from '../parts/number-readings';
import { criteriaIn, FinderForm, presentAudiences } from './finder-form';
import './finder.css';

const NAME_COLUMNS: readonly LongColumn<Match>[] = [
  {
    title: 'Template ID',
    width: '78px',
    render: ({ template }) => (
      <>
        <IconButton icon={Copy} label={`Copy ${template.id}`} onClick={() => copyIds([template])} />
        <strong>{template.key}</strong>
      </>
    ),
  },
  {
    title: 'Faction',
    width: 'minmax(170px, 2fr)',
    render: ({ template, hasReputation }) => (
      <>
        <a className="truncate" href={profileHref(template)}>
          {template.name}
        </a>
        {hasReputation && (
          <span className="tag" data-tip="Toward real players, their rank with this faction decides.">
            reputation
          </span>
        )}
      </>
    ),
  },
];

const FLAGS_COLUMN: LongColumn<Match> = {
  title: 'Flags',
  width: 'minmax(120px, 2fr)',
  render: ({ flags }) => (
    <span className="truncate muted small" data-tip={flags.join('\n') || undefined}>
      {flags.toReversed().join(', ')}
    </span>
  ),
};

function columnsOf({ targets, like }: FinderResult, overview: Overview): LongColumn<Match>[] {
  const audiences = presentAudiences(overview);
  const reactions = targets.map((target, at): LongColumn<Match> => ({
    title: audiences[at]?.label ?? target.name,
    detail: `template ${target.key}`,
    width: '96px',
    render: ({ template, reactions: found }) => (
      <a href={pairHref(template, target)} data-tip="Why?">
        <ReactionBadge reaction={found[at] ?? 'neutral'} />
      </a>
    ),
  }));
  const differing: LongColumn<Match> = {
    title: `Differs from template ${like?.key} in`,
    width: 'minmax(240px, 4fr)',
    render: ({ differences = [] }) => (
      <span className="truncate" data-tip={differences.map(differenceText).join('\n') || undefined}>
        <DifferenceList differences={differences} />
      </span>
    ),
  };
  return like ? [...NAME_COLUMNS, differing, ...reactions] : [...NAME_COLUMNS, ...reactions, FLAGS_COLUMN];
}

export function FinderPage({ overview, rules }: PageProps): ReactElement {
  const { params } = useRoute();
  const search = params['q'] ?? '';
  const criteria = criteriaIn(params, overview);
  const query = useFiltered('factions.find', { ...criteria, rules, filter: useSearchFilter() });
  const result = query.data;
  const matches = result?.matches ?? [];
  return (
    <div className="view-split">
      <FinderForm overview={overview} criteria={criteria} result={result} />
      <div className="view">
        <div className="toolbar">
          <TemplateSearch />
          <CopyIds templates={matches.map(({ template }) => template)} />
        </div>
        {result?.unknown.map((key) => (
          <NoticeBar key={key} severity="warning">
            No template has the ID {key}, so nothing is asked about it.
          </NoticeBar>
        ))}
        <NumberReadings text={search} />
        {result ? (
          <LongTable
            label="Matches"
            rows={matches}
            columns={columnsOf(result, overview)}
            empty="No template fits all of this. Loosen one of the choices."
          />
        ) : (
          <QueryFallback query={query} subject="the matches" />
        )}
        <div className="view-footer">
          <span role="status">
            {result && `${formatCount(matches.length)} of ${countOf(overview.templateCount, 'template')}`}
          </span>
        </div>
      </div>
    </div>
  );
}
