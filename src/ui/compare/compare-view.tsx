import { GitCompareArrows } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../controls/empty-state';
import { FilePicker } from '../workspace/file-picker';

export function CompareView(): ReactElement {
  return (
    <EmptyState
      icon={GitCompareArrows}
      title="Open a baseline to compare with"
      actions={
        <>
          <FilePicker label="Open baseline files" kind="files" side="baseline" />
          <FilePicker label="Open baseline folder" kind="folder" side="baseline" />
        </>
      }
    />
  );
}
