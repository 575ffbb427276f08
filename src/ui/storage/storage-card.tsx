import type { ReactElement } from 'react';
import { countOf, formatSize } from '../controls/format';
import { NoticeBar } from '../controls/notice-bar';
import { forgetEverything } from './forget-everything';
import { REMEDIES } from './remedies';
import { whenSaved } from './saved-time';
import type { SavedDrop } from './saved-work';
import { useStorage, type Obstacle } from './storage-store';

function describeCopies(drops: readonly SavedDrop[]): string {
  const files = drops.flatMap((drop) => drop.files);
  if (files.length === 0) return 'No files are saved.';
  const size = formatSize(files.reduce((sum, file) => sum + file.size, 0));
  return `${countOf(files.length, 'copy', 'copies')}, ${size}, taken ${whenSaved(drops)}.`;
}

function ObstacleNotice({ kind, text }: Obstacle): ReactElement {
  const remedy = REMEDIES[kind];
  const button = remedy && (
    <button type="button" className="button compact" onClick={remedy.run}>
      {remedy.label}
    </button>
  );
  return (
    <NoticeBar severity="warning" actions={button}>
      {text}
    </NoticeBar>
  );
}

export function StorageCard(): ReactElement {
  const { saved, isSaving, obstacle } = useStorage();
  const copies = saved && obstacle?.kind !== 'changed-elsewhere' && describeCopies(saved.drops);
  return (
    <section className="card" aria-labelledby="storage-title">
      <div className="card-header">
        <h2 id="storage-title">Saved in this browser</h2>
        <span className="muted">Copies come back after a reload, and do not follow changes on disk.</span>
      </div>
      {obstacle && <ObstacleNotice {...obstacle} />}
      <div className="card-row">
        <span className="spacer">{isSaving && !obstacle ? 'Saving…' : copies}</span>
        <span className="muted small" id="forget-effect">
          Closes all files, and removes the copies, settings and downloaded definitions.
        </span>
        <button
          type="button"
          className="button compact"
          aria-describedby="forget-effect"
          onClick={() => void forgetEverything()}
        >
          Forget everything
        </button>
      </div>
    </section>
  );
}
