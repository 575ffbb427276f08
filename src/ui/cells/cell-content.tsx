import type { ReactElement, ReactNode } from 'react';
import type { Badge, CellValue } from '../../worker/contract';
import { isServerName } from '../../common/names';
import { hexOf, shorten } from '../../common/wording';
import { onDemand } from '../controls/on-demand';
import { Icon, mayHaveIcon } from '../pictures/icon';
import { rowHref } from '../routing/route';
import { badgeRoom, badgeText, fittingBadges } from './measure';
import { badgeTip, termDetails } from './tips';
import './cells.css';

export type NumberFormat = 'names' | 'decimal' | 'hex';

export interface CellOptions {
  /** Given in a grid, where a cell is one line and its links are no tab stops. */
  readonly width?: number;
  readonly format?: NumberFormat;
  readonly bits?: number;
}

type Of<Kind extends CellValue['kind']> = CellValue & { kind: Kind };

// A grid cell shows one line; the record panel has the whole text.
const GRID_CHARACTERS = 300;

// A bar alone is text: the name filters hold regular expressions.
const ESCAPE_CODE = /\|(?:c[\da-f]{8}|T[^|]*:\d[^|]*\|t|H\w+:[^|]*\|h)/i;

const GameText = onDemand(async () => (await import('./game-text')).GameText);

function gameText(text: string): ReactNode {
  return text.includes('|') && ESCAPE_CODE.test(text) ? <GameText text={text} /> : text;
}

interface BadgeChipProps {
  readonly badge: Badge;
  /** Given in a grid. */
  readonly room?: number;
  /** The only badge that is shown, which ends in an ellipsis if it lacks room. */
  readonly isAlone?: boolean;
}

export function BadgeChip({ badge, room, isAlone }: BadgeChipProps): ReactElement {
  const { flag, link, hex } = badge;
  const Tag = link ? 'a' : 'span';
  return (
    <Tag
      className={flag ? 'badge' : 'badge unnamed'}
      href={link && rowHref(link)}
      tabIndex={link && room !== undefined ? -1 : undefined}
      style={isAlone ? { maxWidth: room } : undefined}
      data-tip={badgeTip(badge)}
      data-bit={hex}
    >
      {badgeText(badge)}
    </Tag>
  );
}

function number(text: string): ReactNode {
  return text === '0' || text === '0x0' ? <span className="zero">{text}</span> : text;
}

function named(name: string, stored: string, tip?: string): ReactNode {
  return (
    <span className={stored === '0' ? 'named zero' : 'named'} data-tip={tip || undefined}>
      <span>{shorten(name)}</span> <span>{stored}</span>
    </span>
  );
}

function flags(value: Of<'flags'>, { width }: CellOptions): ReactNode {
  const { isAll, stored, summary: badges = value.badges } = value;
  if (badges.length === 0)
    return isAll ? named('All', stored, 'In this column, 0 means all') : number(stored);
  if (isAll)
    return (
      <span className="badge" data-tip={`Every bit is set (${stored})`}>
        All
      </span>
    );
  const count = width === undefined ? badges.length : fittingBadges(badges, width);
  const rest = badges.slice(count);
  const room = width === undefined ? undefined : badgeRoom(width, rest.length);
  return (
    <>
      {badges.slice(0, count).map((badge) => (
        <BadgeChip key={badge.hex} badge={badge} room={room} isAlone={count === 1} />
      ))}
      {rest.length > 0 && (
        <span className="badge unnamed" data-tip={rest.map(badgeText).join('\n')}>
          +{rest.length}
        </span>
      )}
    </>
  );
}

function key({ link, label, stored }: Of<'key'>, { width }: CellOptions): ReactNode {
  return (
    <a
      className={label ? 'named' : undefined}
      href={rowHref(link)}
      tabIndex={width === undefined ? undefined : -1}
      data-preview
    >
      {label ? (
        <>
          <span>
            {mayHaveIcon(link) && <Icon of={link} />}
            {gameText(label)}
          </span>{' '}
          <span>{stored}</span>
        </>
      ) : (
        stored
      )}
    </a>
  );
}

function brokenKey({ table, cause, stored }: Of<'broken-key'>): ReactNode {
  if (cause === 'table-closed') {
    return (
      <span
        className="closed-key"
        data-tip={`${table} ${stored}. Drop ${isServerName(table) ? "the server's whole table (.sql)" : `the ${table} file (.dbc or .db2)`} to see its name and follow the link.`}
      >
        {stored}
      </span>
    );
  }
  return (
    <span className="bad-cell" data-tip={`${table} has no row ${stored}.`}>
      {stored} (no row)
    </span>
  );
}

/** What a cell shows: one renderer for each kind of value. */
export function cellContent(value: CellValue, options: CellOptions = {}): ReactNode {
  const { stored } = value;
  if (value.isNull) return <i className="zero">{stored}</i>;
  if (options.format === 'decimal') return number(stored);
  if (options.format === 'hex' && /^-?\d+$/.test(stored)) return number(hexOf(stored, options.bits ?? 32));
  switch (value.kind) {
    case 'number':
      return number(stored);
    case 'text':
      if (value.isPicture && mayHaveIcon({ path: stored }))
        return (
          <>
            <Icon of={{ path: stored }} />
            {shorten(stored)}
          </>
        );
      return gameText(options.width === undefined ? stored : stored.slice(0, GRID_CHARACTERS));
    case 'unit':
      return named(value.label, stored);
    case 'enum':
      return value.term ? named(value.term.name, stored, termDetails(value.term)) : number(stored);
    case 'flags':
      return flags(value, options);
    case 'key':
      return key(value, options);
    case 'broken-key':
      return brokenKey(value);
    case 'color':
      return (
        <>
          <span className="swatch" style={{ background: `#${value.rgb}` }} />#{value.rgb}
        </>
      );
    case 'bad-text':
      return (
        <span className="bad-cell" data-tip="This string offset lies outside the string block.">
          bad offset {stored}
        </span>
      );
  }
}
