import type { Standing } from '../../../factions/reputation';
import { formatCount } from '../../controls/format';
import type { LongColumn } from '../parts/long-table';

function slotText({ slot }: Standing): string {
  return slot === undefined ? 'no slot fits' : `slot ${slot}`;
}

/** Rank and slot, for any row that may have a standing. */
export function standingColumns<Row>(standingOf: (row: Row) => Standing | undefined): LongColumn<Row>[] {
  return [
    {
      title: 'Rank',
      width: '176px',
      render(row) {
        const standing = standingOf(row);
        if (!standing) return <span className="dim small">no reputation</span>;
        return (
          <>
            {standing.rank} <span className="dim small">{formatCount(standing.value)}</span>{' '}
            {standing.isAtWar && <span className="tag">at war</span>}
          </>
        );
      },
    },
    {
      title: 'From',
      width: '84px',
      render(row) {
        const standing = standingOf(row);
        return standing && <span className="muted small">{slotText(standing)}</span>;
      },
    },
  ];
}
