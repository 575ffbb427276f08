import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DiffRecord, TableSummary } from '../../worker/contract';
import { reportStep, runCommand } from '../editing/run-edit';
import { saveTable } from '../files/copies';

interface RevertProps {
  readonly table: string;
  readonly record: DiffRecord;
}

export function RevertCell({
  table,
  record,
  column,
}: RevertProps & { column: string }): ReactElement | false {
  const { handle, change } = record;
  return (
    change === 'changed' &&
    handle !== undefined && (
      <button
        type="button"
        className="link-button small"
        onClick={() => void runCommand({ kind: 'revert', table, rows: { handles: [handle] }, column })}
      >
        Revert<span className="visually-hidden"> {column}</span>
      </button>
    )
  );
}

const ROW_TIPS = {
  added: 'Takes the row out again',
  removed: 'Brings the row back',
  changed: 'Gives every cell its value from the dropped file',
} as const;

export function RevertRow({ table, record: { handle, change } }: RevertProps): ReactElement | false {
  return (
    handle !== undefined && (
      <button
        type="button"
        className="button compact"
        data-tip={ROW_TIPS[change]}
        onClick={() => void runCommand({ kind: 'revert', table, rows: { handles: [handle] } })}
      >
        Revert row
      </button>
    )
  );
}

/** Reverting is a step like any other, so it asks nothing. */
export function TableActions({ table: { name } }: { table: TableSummary }): ReactElement {
  async function revert(): Promise<void> {
    const { state } = await runCommand({ kind: 'revert', table: name });
    if (state === 'done') reportStep(`${name} is as it was dropped. Undo brings the edits back.`);
  }
  return (
    <>
      <button type="button" className="button compact" onClick={() => void revert()}>
        Revert table
      </button>
      <button type="button" className="button compact" onClick={() => saveTable(name)}>
        <Download /> DBC file
      </button>
    </>
  );
}
