import type { ReactElement } from 'react';
import { NoticeBar } from '../controls/notice-bar';
import { closeDrops, useTables, useWorkspace } from '../workspace/workspace-store';

/** Invented names must not pass for those of a real file. */
export function SampleNotice(): ReactElement | undefined {
  const drops = useWorkspace((state) => state.drops);
  const tables = useTables();
  const sampleTables = tables.filter(({ active }) => drops.find(({ id }) => id === active.dropId)?.isSample);
  if (sampleTables.length === 0 || sampleTables.length === tables.length) return undefined;
  const close = (
    <button
      type="button"
      className="button compact"
      onClick={() => closeDrops((drop) => drop.isSample === true)}
    >
      Close the sample
    </button>
  );
  return (
    <NoticeBar severity="warning" actions={close}>
      Invented sample data is still open beside your files ({sampleTables.map(({ name }) => name).join(', ')}
      ), and keys take their names from it.
    </NoticeBar>
  );
}
