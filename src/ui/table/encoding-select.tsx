import type { ReactElement } from 'react';
import { ENCODINGS } from '../../common/encodings';
import type { FileId, TextEncoding } from '../../worker/contract';
import { Select } from '../controls/inputs';
import { chooseForFile, useWorkspace } from '../work/workspace-store';

export function useEncoding(file: FileId): TextEncoding {
  return useWorkspace(({ choices }) => choices.files[file]?.encoding ?? 'utf-8');
}

export function EncodingSelect({ file }: { file: FileId }): ReactElement {
  return (
    <Select
      label="Encoding"
      value={useEncoding(file)}
      options={ENCODINGS}
      onChange={(encoding) => chooseForFile(file, () => ({ encoding }))}
    />
  );
}
