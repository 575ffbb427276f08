import type { ReactElement } from 'react';
import type { FileId, TextEncoding } from '../../worker/contract';
import { Select, type SelectOption } from '../controls/inputs';
import { chooseForFile, useWorkspace } from '../work/workspace-store';

const ENCODINGS: readonly SelectOption<TextEncoding>[] = [
  { value: 'utf-8', label: 'UTF-8' },
  { value: 'windows-1252', label: 'Windows-1252' },
  { value: 'windows-1251', label: 'Windows-1251 (Cyrillic)' },
  { value: 'windows-1250', label: 'Windows-1250 (Central European)' },
  { value: 'gbk', label: 'GBK (Simplified Chinese)' },
  { value: 'big5', label: 'Big5 (Traditional Chinese)' },
  { value: 'euc-kr', label: 'EUC-KR (Korean)' },
];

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
