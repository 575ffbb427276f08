import { FolderOutput } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { countOf, nameSome } from '../../common/wording';
import { worker, type CallOptions } from '../client/worker-client';
import { ask } from '../controls/ask';
import { runJob, showMessage } from '../controls/messages';
import { recallFolder, rememberFolder, type ChosenFolder, type FolderKind } from '../storage/folders';
import { shownEditedFiles, savingEdits } from '../work/downloads';
import type { ModSpec } from './download-mod';
import { placeFiles, subfolder, writePlaced, type Placement } from './write-folder';

declare global {
  interface Window {
    showDirectoryPicker?(options: { id: string; mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;
  }
  interface FileSystemHandle {
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

/** `inZip` holds what goes into the folder named `inner`. The user may choose that, or the one around it. */
const KINDS = {
  server: {
    part: 'dbc',
    inZip: 'server/dbc/',
    inner: 'dbc',
    holds: /\.db[c2]$/i,
    next: 'Restart the server.',
  },
  client: {
    part: 'patch',
    inZip: 'client/Data/',
    inner: 'Data',
    holds: /\.mpq$/i,
    next: 'Start the game anew.',
  },
} as const;
const REPLACE = 'Replace, and keep a backup';

async function chooseFolder(kind: FolderKind): Promise<ChosenFolder | undefined> {
  const { inner, holds } = KINDS[kind];
  const picked = await window
    .showDirectoryPicker?.({ id: kind, mode: 'readwrite' })
    .catch((error: unknown) => {
      if (error instanceof DOMException && error.name === 'AbortError') return undefined;
      throw error;
    });
  if (!picked) return undefined;
  const handle = (await subfolder(picked, inner)) ?? picked;
  const chosen = { handle, written: {} };
  if (handle.name.toLowerCase() === inner.toLowerCase()) return chosen;
  for await (const name of handle.keys()) if (holds.test(name)) return chosen;
  throw new Error(`${picked.name} is not the ${kind}’s ${inner} folder, and does not hold one.`);
}

/** A file may be replaced unasked if it is one that was opened here, or that was written from here. */
async function mayReplace(folder: ChosenFolder, placements: readonly Placement[]): Promise<boolean> {
  const replacing = placements.filter(({ old }) => old);
  const read = await worker.call('storage.hashes', { fileNames: replacing.map(({ path }) => path) });
  const changed = replacing
    .filter(({ path, old }) => ![...read, folder.written[path.toLowerCase()]].includes(old?.hash))
    .map(({ path }) => path);
  if (changed.length === 0) return true;
  const answer = await ask({
    title: 'The folder has changed',
    text:
      `${nameSome(changed)} in ${folder.handle.name} differs from what was opened here, or last written from here. ` +
      'Nothing has been written. To keep what is in it, cancel, then drop it here and carry your edits over.',
    answers: [REPLACE],
  });
  return answer === REPLACE;
}

/** Gives the folder as it is afterwards; undefined if the user stopped. */
async function writeMod(
  kind: FolderKind,
  known: ChosenFolder | undefined,
  spec: ModSpec,
  options: CallOptions,
): Promise<ChosenFolder | undefined> {
  // Both need the click, so they come before anything else is awaited.
  if (known && (await known.handle.requestPermission({ mode: 'readwrite' })) !== 'granted') {
    throw new Error(`The browser may not write to ${known.handle.name}.`);
  }
  const folder = known ?? (await chooseFolder(kind));
  if (!folder) return undefined;

  const { part, inZip, next } = KINDS[kind];
  const files = await worker.call('mod.files', { ...spec, part }, options);
  const own = files.map(({ path, blob }) => ({ path: path.slice(inZip.length), blob }));
  const placements = await placeFiles(folder.handle, own);
  if (!(await mayReplace(folder, placements))) return undefined;
  const backup = await writePlaced(folder.handle, placements);

  const hashes = Object.fromEntries(placements.map(({ path, hash }) => [path.toLowerCase(), hash]));
  const updated = { ...folder, written: { ...folder.written, ...hashes } };
  await rememberFolder(kind, updated);
  const wrote = `Wrote ${countOf(placements.length, 'file')} into ${folder.handle.name}.`;
  showMessage({
    severity: 'info',
    isLasting: true,
    text:
      placements.length === 0
        ? `${folder.handle.name} has this mod already.`
        : `${wrote} ${backup ? `What was there is in ${backup}. ` : ''}${next}`,
  });
  return updated;
}

function FolderButtons({ kind, spec }: { kind: FolderKind; spec: ModSpec }): ReactElement {
  const [folder, setFolder] = useState<ChosenFolder>();
  useEffect(() => void recallFolder(kind).then(setFolder), [kind]);

  function write(known: ChosenFolder | undefined): void {
    void savingEdits(shownEditedFiles(), async () => {
      const written = await runJob(`Writing into the ${kind}’s folder`, (options) =>
        writeMod(kind, known, spec, options),
      );
      if (written) setFolder(written);
      return written !== undefined;
    });
  }

  return (
    <li>
      <button type="button" className="button" onClick={() => write(folder)}>
        <FolderOutput /> Write into the {kind}’s folder{folder ? ` (${folder.handle.name})` : '…'}
      </button>
      {folder && (
        <button
          type="button"
          className="button"
          aria-label={`Choose another ${kind} folder`}
          onClick={() => write(undefined)}
        >
          Another…
        </button>
      )}
    </li>
  );
}

/** Shows nothing in a browser that cannot write to folders. */
export function FolderWriter({ spec }: { spec: ModSpec }): ReactElement | undefined {
  if (!window.showDirectoryPicker) return undefined;
  return (
    <ul className="mod-folders" aria-label="Folders">
      <FolderButtons kind="server" spec={spec} />
      <FolderButtons kind="client" spec={spec} />
    </ul>
  );
}
