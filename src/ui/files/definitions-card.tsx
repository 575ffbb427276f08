import type { ReactElement } from 'react';
import type { OriginKind } from '../../worker/contract';
import { countOf, joinPresent } from '../../common/wording';
import { NoticeBar } from '../controls/notice-bar';
import { useTables, useWorkspace } from '../work/workspace-store';
import { DownloadDefinitionsButton, WowdbdefsCredit } from './download-definitions';

const ORIGINS: Readonly<Record<OriginKind, string>> = {
  dropped: 'WoWDBDefs comes from the copy that you dropped.',
  served: 'WoWDBDefs comes from the folder that is served beside the app.',
  github: 'WoWDBDefs is kept in this browser, and works offline.',
};
const NO_ORIGIN =
  'The community’s WoWDBDefs names the columns of 1,300 more tables. Download it, or drop its folder or zip, or a .dbd of your own.';

export function DefinitionsCard(): ReactElement {
  const status = useWorkspace((state) => state.summary?.definitions);
  const sources = useTables().map(({ layout }) => layout?.source);
  const tally = (source: (typeof sources)[number], label: string): string | false =>
    sources.includes(source) &&
    `${countOf(sources.filter((other) => other === source).length, 'table')} ${label}`;
  return (
    <section className="card">
      <div className="card-header">
        <h2>Definitions</h2>
        <span className="muted spacer">
          {joinPresent(
            ', ',
            tally('builtin', 'built in'),
            tally('wowdbdefs', 'from WoWDBDefs'),
            tally('dropped', 'from your .dbd files'),
            tally('inferred', 'guessed'),
          )}
        </span>
        {sources.length > 0 && <DownloadDefinitionsButton canRefresh />}
      </div>
      <div className="card-row">
        <p className="spacer">
          {status?.origin ? ORIGINS[status.origin] : NO_ORIGIN}
          {status?.fetchedAt !== undefined &&
            ` It was downloaded on ${new Date(status.fetchedAt).toLocaleDateString('en-GB', { dateStyle: 'medium' })}.`}
        </p>
        {status?.origin && <WowdbdefsCredit />}
      </div>
      {status?.notices.map(({ severity, message }) => (
        <NoticeBar key={message} severity={severity}>
          {message}
        </NoticeBar>
      ))}
    </section>
  );
}
