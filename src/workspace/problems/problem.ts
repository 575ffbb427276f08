import type { Level, Notice, ProblemKind } from '../../common/problem';
import type { RelatedRows, RowsFilter } from '../../query/checks';
import type { RowAddress } from '../../query/keys';

/** Whether the baseline has the same problem. */
export type Origin = 'introduced' | 'inherited';

export interface ProblemRows extends RowsFilter {
  readonly total: number;
  /** Where the problem is in one row only. */
  readonly address?: RowAddress;
  /** The column to bring into view. */
  readonly column?: string;
  /** A sort that puts the rows that belong together side by side. */
  readonly sort?: string;
}

/** A notice or a finding as the Problems view lists it: ranked, and with its place. */
export interface Problem extends Pick<Notice, 'kind' | 'message'> {
  readonly level: Level;
  /** Undefined where there is nothing to compare it with. */
  readonly origin?: Origin;
  /** An open table's name, or the path of a file that is not one. */
  readonly subject: string;
  readonly isTable: boolean;
  readonly rows?: ProblemRows;
  readonly related?: RelatedRows;
}

// The rest of the notices inform, and are no problem: that columns are guesses, that an archive has no list.
const NOTICE_LEVELS: Readonly<Record<Notice['severity'], Partial<Record<ProblemKind, Level>>>> = {
  warning: {
    damage: 'fault',
    'other-build': 'fault',
    'wrong-size': 'fault',
    layout: 'doubt',
    archive: 'doubt',
    'not-applied': 'doubt',
    definitions: 'doubt',
    encrypted: 'quirk',
  },
  info: { damage: 'doubt', encrypted: 'quirk' },
};

export function noticeProblems(notices: readonly Notice[], subject: string, isTable: boolean): Problem[] {
  return notices.flatMap(({ kind, severity, message }) => {
    const level = NOTICE_LEVELS[severity][kind];
    return level ? [{ kind, level, subject, isTable, message }] : [];
  });
}
