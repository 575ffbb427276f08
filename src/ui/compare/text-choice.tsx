import type { ReactElement } from 'react';
import type { Sides } from '../../query/compare/compare-cells';
import { Checkbox } from '../controls/checkbox';
import { NoticeBar } from '../controls/notice-bar';
import { setParams, useRoute } from '../routing/router';
import { useWorkspace } from '../workspace/workspace-store';
import { ignoresText } from './compare-params';

function setIgnoresText(ignores: boolean): void {
  setParams({ text: ignores ? 'ignore' : undefined, row: undefined, changed: undefined }, 'push');
}

export function IgnoreTextCheckbox(): ReactElement {
  return (
    <Checkbox checked={ignoresText(useRoute().params)} onChange={setIgnoresText}>
      Ignore localized text
    </Checkbox>
  );
}

export function LanguageNotice({
  languages,
}: {
  languages: Sides<number> | undefined;
}): ReactElement | undefined {
  const names = useWorkspace((state) => state.summary?.localeNames) ?? [];
  const { params } = useRoute();
  if (!languages || ignoresText(params)) return undefined;
  const action = (
    <button type="button" className="button compact" onClick={() => setIgnoresText(true)}>
      Leave the text out
    </button>
  );
  return (
    <NoticeBar severity="info" actions={action}>
      The baseline is in {names[languages.before]} and the open files are in {names[languages.after]}, so
      every translated text counts as a change.
    </NoticeBar>
  );
}
