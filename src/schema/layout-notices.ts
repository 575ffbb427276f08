import type { Notice } from '../common/problem';
import { joinPresent } from '../common/wording';
import { listsFields } from '../formats/stored-fields';
import type { TableHeader } from '../formats/table-file';
import { covers, describeBuild, describeRanges } from './build';
import { unmatchedBuild, type ChosenLayout, type MatchOptions } from './choose-layout';
import type { Candidate } from './fit-layouts';
import { expansionOf } from './releases';

/** How a file came by its layout. */
export interface Outcome {
  readonly table: string;
  readonly header: TableHeader;
  readonly candidates: readonly Candidate[];
  /** Undefined when the columns are inferred. */
  readonly layout: ChosenLayout | undefined;
  readonly options: MatchOptions;
}

function warning(message: string): Notice {
  return { kind: 'layout', severity: 'warning', message };
}

function info(message: string): Notice {
  return { kind: 'layout', severity: 'info', message };
}

function wrongSize(message: string): Notice {
  return {
    kind: 'wrong-size',
    severity: 'warning',
    message: `${message} A stock client or server refuses this file.`,
  };
}

function bothSizes(candidate: Candidate, header: TableHeader): string {
  if (listsFields(header)) {
    const expected = `${candidate.fieldCount} fields (layout ${candidate.hashes[0] ?? 'unknown'})`;
    return `has ${expected}, but this file has ${header.fieldCount} (layout ${header.layoutHash ?? 'unknown'})`;
  }
  const expected = `${candidate.fieldCount} columns in ${candidate.recordSize} bytes`;
  return `has ${expected}, but this file has ${header.fieldCount} in ${header.recordSize} bytes`;
}

function layoutName(layout: Candidate): string {
  const builds = describeRanges(layout.builds);
  return builds === undefined || layout.source === 'dropped'
    ? 'the dropped definition'
    : `the layout of ${builds}`;
}

function chosenBuildNotice({ table, header, candidates, layout, options }: Outcome): Notice | undefined {
  const { chosenBuild } = options;
  if (chosenBuild === undefined || layout?.buildMatch === 'chosen') return undefined;
  const chosen = describeBuild(chosenBuild);
  const wanted = candidates.find((candidate) => covers(candidate.builds, chosenBuild));
  if (wanted?.fits || (!wanted && !layout)) return undefined;
  const problem = wanted
    ? `In ${chosen}, ${table} ${bothSizes(wanted, header)}.`
    : `No ${header.format} layout of ${table} is known for ${chosen}.`;
  return warning(`${problem} It is shown with ${layout ? layoutName(layout) : 'guessed columns'} instead.`);
}

function droppedNotice({ table, header, candidates, layout, options }: Outcome): Notice | undefined {
  if (layout?.source === 'dropped' || !options.definitions.dropped.has(table.toLowerCase())) return undefined;
  const distance = (candidate: Candidate): number => Math.abs(candidate.fieldCount - header.fieldCount);
  const [nearest] = candidates
    .filter((candidate) => candidate.source === 'dropped')
    .toSorted((a, b) => distance(a) - distance(b));
  const problem = nearest ? bothSizes(nearest, header) : `has no layout for this ${header.format} file`;
  return warning(`The dropped definition of ${table} is not used: it ${problem}.`);
}

/** Both sizes, where the folder's build has a layout that the file does not fit. */
function sizeMismatch({ table, header, candidates, options: { folder } }: Outcome): string | undefined {
  const { build } = folder;
  if (build === undefined) return undefined;
  const expected = candidates.filter((candidate) => covers(candidate.builds, build));
  const [first] = expected;
  if (!first || expected.some(({ fits }) => fits)) return undefined;
  return `In ${describeBuild(build)}, ${table} ${bothSizes(first, header)}.`;
}

function otherBuildNotice(outcome: Outcome): Notice | undefined {
  const { header, layout, options } = outcome;
  const isOtherBuild = layout
    ? layout.buildMatch === 'other-build'
    : unmatchedBuild(header, options).isOtherBuild;
  if (!isOtherBuild) return undefined;
  const evidence = layout ? `fits ${layout.buildLabel}` : `is in the ${header.format} format`;
  const message = `This file is of another build: it ${evidence}, while the other open files are of ${options.folder.label}.`;
  return {
    kind: 'other-build',
    severity: 'warning',
    message: joinPresent(' ', message, sizeMismatch(outcome)),
  };
}

function borrowedNotice({ table, header, layout }: Outcome): Notice | undefined {
  if (layout?.buildMatch !== 'borrowed' || layout.source === 'dropped') return undefined;
  if (layout.hashes.includes(header.layoutHash ?? '')) return undefined;
  return info(
    `No layout of ${table} that is known for ${layout.buildLabel} suits this file. It is shown with ${layoutName(layout)}, which has the same size, so some names may be wrong.`,
  );
}

function extraCellsNotice({ table, header, layout }: Outcome): Notice | undefined {
  if (!layout || layout.extraCells === 0) return undefined;
  const extra =
    layout.extraCells === 1 ? 'the extra column is' : `the ${layout.extraCells} extra columns are`;
  // The user's own definition says nothing of what their client reads.
  return (layout.source === 'dropped' ? warning : wrongSize)(
    `This layout is a guess: ${table} ${bothSizes(layout, header)}. The known columns are taken to come first, and ${extra} unnamed.`,
  );
}

function stringsNotice({ table, layout }: Outcome): Notice | undefined {
  if (!layout || layout.strings.strayFields.length === 0) return undefined;
  const { stray, checked, strayFields } = layout.strings;
  return warning(
    `This file has the size of ${table}, but its strings do not fit: ${stray} of ${checked} sampled text cells (${strayFields.join(', ')}) do not point at the start of a string. It may be another table under this name, or damaged.`,
  );
}

function inferredNotice(outcome: Outcome): Notice | undefined {
  const { table, candidates, layout, options } = outcome;
  if (layout) return undefined;
  const guessed = 'The columns are guesses from the data.';
  const mismatch = sizeMismatch(outcome);
  if (mismatch !== undefined) {
    const { build = 0, ties } = options.folder;
    const isBuildKnown = ties.every(({ from, to }) =>
      [from, to].every((end) => covers(expansionOf(build), end)),
    );
    return (isBuildKnown && options.chosenBuild === undefined ? wrongSize : warning)(
      `${mismatch} ${guessed}`,
    );
  }
  if (candidates.length === 0) return info(`No definition of ${table} is loaded for this file. ${guessed}`);
  return info(`No known layout of ${table} suits this file. ${guessed}`);
}

const CHECKS: readonly ((outcome: Outcome) => Notice | undefined)[] = [
  chosenBuildNotice,
  droppedNotice,
  otherBuildNotice,
  borrowedNotice,
  extraCellsNotice,
  stringsNotice,
  inferredNotice,
];

export function layoutNotices(outcome: Outcome): Notice[] {
  return CHECKS.flatMap((check) => check(outcome) ?? []);
}
