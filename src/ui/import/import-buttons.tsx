import { FileInput, Languages } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import type { TableInfo } from '../../worker/contract';
import { onDemand } from '../controls/on-demand';
import { pickedFiles } from '../work/dropped-files';
import { useImporting } from '../work/importing';

const LanguagesDialog = onDemand(async () => (await import('./languages-dialog')).LanguagesDialog);

/** `Import`, and `Languages` for a table that has a slot for each. */
export function ImportButtons({ info }: { info: TableInfo }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [showsLanguages, setShowsLanguages] = useState(false);

  function onPick({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = pickedFiles(target.files ?? []).files;
    // The same file is picked again once it is mended.
    target.value = '';
    if (file) useImporting.setState({ current: { table: info.name, file } });
  }

  return (
    <>
      <button
        type="button"
        className="button"
        data-tip="Import rows from a CSV or JSON file, with a preview"
        onClick={() => input.current?.click()}
      >
        <FileInput /> Import
      </button>
      <input ref={input} type="file" accept=".csv,.tsv,.txt,.json,.jsonl" hidden onChange={onPick} />
      {info.columns.some(({ role }) => role === 'slot') && (
        <button
          type="button"
          className="button"
          data-tip="Fill the empty language slots, or take a language from another file"
          onClick={() => setShowsLanguages(true)}
        >
          <Languages /> Languages
        </button>
      )}
      {showsLanguages && <LanguagesDialog table={info.name} onClose={() => setShowsLanguages(false)} />}
    </>
  );
}
