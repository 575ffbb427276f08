import type { Task } from '../../common/task';
import { cellWriter, createNamer, joinCells, type Notation } from '../export/cells';
import { tabSeparated } from '../export/clipboard';
import { BOM, guarded, lines, type CsvColumn } from '../export/csv';
import { fileStem, textBlob, type ExportedFile } from '../export/export-table';
import { FORMS } from '../export/forms';
import { JSON_NOTATION, memberWriters } from '../export/json';
import type { Sides } from './compare-cells';
import { diffRowLabel, ownRow, ownSide, type LinkedDiff } from './diff-cells';
import type { GridSource } from './diff-grid';
import {
  changeOf,
  isChangedIn,
  rowOn,
  shownSide,
  type DiffColumn,
  type DiffIndex,
  type TableDiff,
} from './diff-tables';

export type DiffForm = 'csv' | 'json';

type DiffWriter = (index: DiffIndex) => string;

const CSV_NOTATION: Notation = { text: guarded, badText: () => '' };

/** Writers that give nothing on a side that lacks the row or the column. */
function sideWriters(diff: TableDiff, pair: DiffColumn, notation: Notation): Sides<DiffWriter> {
  function writerOn(side: keyof Sides<unknown>): DiffWriter {
    const column = pair[side];
    const write = column && cellWriter(diff.tables[side], column, notation);
    return (index) => {
      const row = rowOn(diff, side, index);
      return write && row !== undefined ? write(row) : '';
    };
  }
  return { before: writerOn('before'), after: writerOn('after') };
}

function shownWriter(diff: LinkedDiff, source: GridSource, notation: Notation): DiffWriter {
  switch (source.kind) {
    case 'change':
      return (index) => changeOf(diff, index);
    case 'position':
      return (index) => String(ownRow(diff, index));
    case 'label':
      return (index) => notation.text(diffRowLabel(diff, index));
    case 'stored': {
      const writers = sideWriters(diff, source.pair, notation);
      return (index) => writers[shownSide(diff, source.pair, index)](index);
    }
  }
}

function csvColumn(name: string, write: (index: number) => string): CsvColumn {
  return { heading: guarded(name), write };
}

/** The grid's columns. Before each changed one stands `Name_old`, with the baseline's value. */
function diffCsv(diff: LinkedDiff, sources: readonly GridSource[], rows: Uint32Array): Iterable<string> {
  const unique = createNamer();
  for (const { name } of sources) unique(name);
  const columns = sources.flatMap((source) => {
    const shown = csvColumn(source.name, shownWriter(diff, source, CSV_NOTATION));
    if (source.kind !== 'stored' || source.pair.changedRows === 0) return [shown];
    const write = sideWriters(diff, source.pair, CSV_NOTATION).before;
    return [csvColumn(unique(`${source.name}_old`), write), shown];
  });
  return lines(columns, rows, BOM);
}

function* diffJson(diff: LinkedDiff, sources: readonly GridSource[], rows: Uint32Array): Generator<string> {
  const members = {
    before: memberWriters(diff.tables.before, ''),
    after: memberWriters(diff.tables.after, ''),
  };
  const changeable = sources.flatMap((source) =>
    source.kind === 'stored' ? [{ ...source, ...sideWriters(diff, source.pair, JSON_NOTATION) }] : [],
  );
  yield '[';
  for (const [place, index] of rows.entries()) {
    const row = joinCells(members[ownSide(diff, index)], ownRow(diff, index), ',');
    const changes = changeable
      .filter(({ pair }) => isChangedIn(diff, pair, index))
      .map(
        ({ name, before, after }) => `${JSON.stringify(name)}:{"old":${before(index)},"new":${after(index)}}`,
      );
    yield `${place > 0 ? ',' : ''}\n{"change":"${changeOf(diff, index)}","changes":{${changes.join(',')}},"row":{${row}}}`;
  }
  yield '\n]\n';
}

export async function exportDiff(
  diff: LinkedDiff,
  sources: readonly GridSource[],
  rows: Uint32Array,
  form: DiffForm,
  task: Task,
): Promise<ExportedFile> {
  const { ending, mediaType } = FORMS[form];
  const pieces = (form === 'csv' ? diffCsv : diffJson)(diff, sources, rows);
  return {
    fileName: `${fileStem(diff.tables.after)}-changes${ending}`,
    blob: await textBlob(pieces, rows.length, mediaType, task),
  };
}

/** Tab-separated, with a changed cell as `old → new`. */
export function diffForClipboard(
  diff: LinkedDiff,
  sources: readonly GridSource[],
  rows: Uint32Array,
): string {
  const plain: Notation = { text: String, badText: () => '' };
  const writers = sources.map((source): DiffWriter => {
    const shown = shownWriter(diff, source, plain);
    if (source.kind !== 'stored') return (index) => tabSeparated(shown(index));
    const { before } = sideWriters(diff, source.pair, plain);
    return (index) =>
      tabSeparated(
        isChangedIn(diff, source.pair, index) ? `${before(index)} → ${shown(index)}` : shown(index),
      );
  });
  return Array.from(rows, (index) => writers.map((write) => write(index)).join('\t')).join('\n');
}
