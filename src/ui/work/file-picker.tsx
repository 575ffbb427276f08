import { FilePlus2, FolderOpen } from 'lucide-react';
import type { ChangeEvent, ReactElement } from 'react';
import type { Side } from '../../worker/contract';
import { pickedFiles, type GatheredFiles } from './dropped-files';
import { openFiles } from './open-files';

interface FilePickerProps {
  readonly label: string;
  readonly kind: 'files' | 'folder';
  readonly side?: Side;
  /** Takes the files, which are otherwise opened. */
  readonly onPick?: (files: GatheredFiles) => void;
}

// React's types do not know this attribute.
const FOLDER_INPUT = { webkitdirectory: '' };

export function FilePicker({ label, kind, side = 'main', onPick }: FilePickerProps): ReactElement {
  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const picked = pickedFiles(target.files ?? []);
    // Otherwise picking the same file again, after editing it, would go unnoticed.
    target.value = '';
    if (picked.files.length === 0) return;
    if (onPick) onPick(picked);
    else void openFiles(picked, side);
  }

  return (
    <label className="button">
      {kind === 'files' ? <FilePlus2 /> : <FolderOpen />}
      <span>{label}</span>
      <input
        id={onPick ? undefined : `pick-${side}-${kind}`}
        type="file"
        className="visually-hidden"
        multiple
        onChange={onChange}
        {...(kind === 'folder' && FOLDER_INPUT)}
      />
    </label>
  );
}

/** Opens the picker that is already there, so that the page has one input of each name. */
export function browseFor(kind: FilePickerProps['kind'], side: Side = 'main'): void {
  document.getElementById(`pick-${side}-${kind}`)?.click();
}
