import type { ReactElement } from 'react';
import type { MatrixLayout } from '../../../worker/factions/matrix-methods';
import { useLoad, type Query } from '../../client/use-query';
import { worker } from '../../client/worker';
import { Busy } from '../../controls/busy';
import { legendOf, summaryOf } from './legend';
import { colourOf, css, inkOn, letterOf, usePalette } from './palette';

interface MatrixFooterProps {
  readonly layout: MatrixLayout;
  readonly query: Query<unknown>;
  /** Counting visits every cell, so it waits for the picture. */
  readonly mayCount: boolean;
}

export function MatrixFooter({ layout, query, mayCount }: MatrixFooterProps): ReactElement {
  const palette = usePalette();
  const counting = useLoad(mayCount ? JSON.stringify(layout.spec) : undefined, (options) =>
    worker.call('factions.counts', layout.spec, options),
  );
  const counts = counting.isPending ? undefined : counting.data;
  return (
    <div className="view-footer">
      <span role="status">{summaryOf(layout, counts)}</span>
      {query.isPending && <Busy label="Working" progress={query.progress} />}
      <span className="spacer" />
      <ul className="matrix-legend" aria-label="Legend">
        {legendOf(layout, counts).map(({ kind, text }) => {
          const colour = colourOf(palette, kind);
          const corner = css(colourOf(palette, { ...kind, reaction: kind.before ?? kind.reaction }));
          const background = `linear-gradient(135deg, ${corner} 22%, ${css(colour)} 22%)`;
          return (
            <li key={text}>
              <span
                aria-hidden
                data-letter={letterOf(kind)}
                style={{ background, color: css(inkOn(colour)) }}
              />
              {text}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
